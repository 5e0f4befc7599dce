import { tableOf } from '../../content/ids';
import { TALLIES } from '../../content/night/feats';
import { ACTS } from '../command';
import type { Mode } from '../ruleSet';
import { choices, choose } from './dealing';
import { Ghost } from './Ghost';
import { takingsByWave } from './ledger';
import { packNight, unpackNight } from './packing';
import type { NightRun } from './run';
import { conditionsOf, type NightSetup } from './setup';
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
  score(run, score) {
    const byWave = takingsByWave(run);
    return { ...score, night: { ...run.night.setup, dawn: run.night.dawned, ...(byWave && { byWave }) } };
  },
  packSetup: ({ rules, night }) => packNight(rules, night.setup),
  unpackSetup: unpackNight,
};
