import { DAY_MS } from '../../../../kernel/days';
import type { Counts } from '../../content/night/feats';
import { isDifficultyOpen, isMaskOpen } from '../../rules/night/progress';
import type { NightRuleSet } from '../../rules/night/run';
import type { NightSetup } from '../../rules/night/setup';
import { ownNight } from '../../rules/night/unlocks';
import { entryOf } from '../../rules/ruleSet';
import type { DefenseSave } from '../../saveSection';

export const utcDay = (): number => Math.floor(Date.now() / DAY_MS);

/** What the unfinished nights have counted. It joins the career as each is closed. */
export function openCounts({ unfinished }: DefenseSave, except?: string): Counts[] {
  return unfinished.flatMap(({ id, counts }) => (counts && id !== except ? counts : []));
}

/** A mask or a difficulty that was only lent gives way to the lobby's last choice. */
export function earnedNight(
  rules: NightRuleSet,
  { night }: DefenseSave,
  { mask, difficulty }: Pick<NightSetup, 'mask' | 'difficulty'>,
): NightSetup {
  return ownNight(rules, night, {
    mask: isMaskOpen(night, entryOf(rules.masks, mask)) ? mask : night.choice.mask,
    difficulty: isDifficultyOpen(night, difficulty) ? difficulty : night.choice.difficulty,
  });
}
