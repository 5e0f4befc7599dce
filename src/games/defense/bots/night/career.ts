import type { FeatId } from '../../content/night/feats';
import type { MaskId } from '../../content/night/ids';
import { createRun } from '../../rules/createRun';
import { countsOf, isMaskOpen, progressAfter, sumOf, type Progress } from '../../rules/night/progress';
import type { NightRuleSet, NightRun } from '../../rules/night/run';
import { nextUnlock, ownNight, prizesOf } from '../../rules/night/unlocks';
import { idsOf } from '../../rules/ruleSet';
import { wavesCompleted } from '../../rules/waves';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../simulate';
import { NIGHT_BOTS, type NightBotName } from './simulate';

export interface CareerNight {
  night: number;
  mask: MaskId;
  waves: number;
  dawn: boolean;
  feats: FeatId[];
  /** The ids of the masks, cards, carts and charms. */
  opened: string[];
  /** Whether this left nothing locked. */
  allOpen: boolean;
}

/** A new player's nights, one a seed, until all is open. It wears each mask that it has in turn, at difficulty 1. */
export function* careerOf(
  rules: NightRuleSet,
  bot: NightBotName,
  seeds: readonly number[],
): Generator<CareerNight> {
  let progress: Progress = { dawns: {}, feats: [] };
  for (const [index, seed] of seeds.entries()) {
    const before = progress;
    const masks = idsOf(rules.masks.filter((each) => isMaskOpen(before, each)));
    const mask = masks[index % masks.length]!;
    const run = createRun(rules, seed, 1, ownNight(rules, before, { mask, difficulty: 1 })) as NightRun;
    playWithBot(run, NIGHT_BOTS[bot](seed, rules), LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
    progress = { ...progressAfter(before, run), career: sumOf(before.career, countsOf(run)) };

    const feats = progress.feats.slice(before.feats.length);
    const opened = idsOf(feats.flatMap((feat) => prizesOf(rules, before, feat)));
    const allOpen = !nextUnlock(rules, progress);
    yield {
      night: index + 1,
      mask,
      waves: wavesCompleted(run),
      dawn: run.night.dawned,
      feats,
      opened,
      allOpen,
    };
    if (allOpen) return;
  }
}
