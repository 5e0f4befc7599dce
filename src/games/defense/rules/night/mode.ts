import { LAST_DAY } from '../../../../kernel/days';
import { tableOf } from '../../content/ids';
import { TALLIES } from '../../content/night/feats';
import { DIFFICULTIES } from '../../content/night/ids';
import { ACTS } from '../command';
import { idsOf, type Mode } from '../ruleSet';
import { choices, choose } from './dealing';
import { Ghost } from './Ghost';
import type { NightRun } from './run';
import { conditionsOf, dailyUnder, type NightSetup } from './setup';
import { nightHudOf, nightSnapshotOf } from './view';

export const NIGHT_MODE: Mode<NightRun, Partial<NightSetup>> = {
  id: 'night',
  acts: ACTS,
  createEnemy: (ids) => new Ghost(ids),
  begin(run, setup) {
    run.night = {
      setup: { mask: run.rules.masks[0]!.id, difficulty: 1, day: null, ...setup },
      twist: null,
      nextTwist: null,
      rerolls: run.rules.dealing.rerolls,
      dawned: false,
      charge: 1,
      movedAtTick: 0,
      lastDish: null,
      tally: tableOf(TALLIES, () => 0),
    };
  },
  conditions: ({ rules, seed, night }, wave) => conditionsOf(rules, seed, night.setup, wave),
  choices,
  choose,
  hud: nightHudOf,
  snapshot: nightSnapshotOf,
  score: ({ night }, score) => ({ ...score, night: { ...night.setup, dawn: night.dawned } }),
  packSetup: ({ rules, night: { setup } }) => ({
    mask: idsOf(rules.masks).indexOf(setup.mask),
    difficulty: setup.difficulty,
    day: setup.day,
  }),
  unpackSetup(rules, seed, packed) {
    if (!packed) return 'damaged';
    const [mask, difficulty] = [rules.masks[packed.mask]?.id, DIFFICULTIES[packed.difficulty - 1]];
    if (!mask || !difficulty) return 'newer';
    if (packed.day === null) return { mask, difficulty, day: null };
    if (packed.day < 0 || packed.day > LAST_DAY) return 'damaged';
    // A replay cannot claim a daily night that it did not play.
    const { setup, seed: dailySeed } = dailyUnder(rules, packed.day);
    return seed === dailySeed && setup.mask === mask && setup.difficulty === difficulty ? setup : 'damaged';
  },
};
