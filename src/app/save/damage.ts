import type { Phrase } from '../../kernel/text';
import type { Say } from '../../platform/language';
import { WHOLE_SAVE } from '../../platform/save/SaveKeeper';
import { SAVE_OWNERS } from './owners';
import { SAVE_TEXT } from './text';

const MOST_NAMED = 3;

function partAt(path: string): Phrase {
  const [name, field] = path.split('.');
  const damage = SAVE_OWNERS.find(({ section }) => section.name === name)?.damage;
  const exact = Object.entries(damage?.fields ?? {}).find(([key]) => key === field)?.[1];
  return exact ?? damage?.name ?? SAVE_TEXT['part.label'];
}

/** Names what could not be read: in words, and by its path for whoever would mend the file. */
export function describeDamage(paths: readonly string[], say: Say): string {
  if (paths.length === 0 || paths.includes(WHOLE_SAVE)) return say(SAVE_TEXT['damage.whole']);
  const names = paths
    .slice(0, MOST_NAMED)
    .map((path) => say(SAVE_TEXT['damage.at'], { part: say(partAt(path)), path: path.slice(0, 60) }));
  const more = paths.length - MOST_NAMED;
  if (more > 0) names.push(say(SAVE_TEXT['damage.more'], { count: more }));
  return names.join(say(SAVE_TEXT['damage.separator']));
}
