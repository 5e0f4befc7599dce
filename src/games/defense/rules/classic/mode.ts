import { Enemy } from '../entities';
import type { Mode } from '../ruleSet';
import { offerChoices, pickUpgrade } from '../upgrades';

/** Classic is the shared rules as they are. */
export const CLASSIC_MODE: Mode = {
  id: 'classic',
  acts: [],
  createEnemy: (ids) => new Enemy(ids),
  begin: (run) => {
    for (const { id } of run.rules.upgrades) run.stacks[id] = 0;
  },
  conditions: () => [],
  choices: offerChoices,
  choose: pickUpgrade,
  hud: (_, hud) => hud,
  snapshot: (_, snapshot) => snapshot,
  score: (_, score) => score,
  packSetup: () => undefined,
  unpackSetup: (_rules, _seed, packed) => packed && 'damaged',
};
