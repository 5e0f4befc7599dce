import type { Translate } from '../../platform/language';
import { WHOLE_SAVE } from '../../platform/save/SaveKeeper';
import type { APP_TEXT } from '../text';

const MOST_NAMED = 3;

/** The more exact ones first. */
const PARTS = [
  'defense.history',
  'defense.unfinished',
  'defense.records',
  'defense.night',
  'defense',
  'settings',
  'sprout',
  'cards',
  'inn',
] as const;

/** Names what could not be read: in words, and by its path for whoever would mend the file. */
export function describeDamage(paths: readonly string[], t: Translate<typeof APP_TEXT>): string {
  if (paths.length === 0 || paths.includes(WHOLE_SAVE)) return t('damage.whole');
  const names = paths.slice(0, MOST_NAMED).map((path) => {
    const part = PARTS.find((each) => `${path}.`.startsWith(`${each}.`)) ?? 'label';
    return t('damage.at', { part: t(`part.${part}`), path: path.slice(0, 60) });
  });
  const more = paths.length - MOST_NAMED;
  return [...names, ...(more > 0 ? [t('damage.more', { count: more })] : [])].join(t('damage.separator'));
}
