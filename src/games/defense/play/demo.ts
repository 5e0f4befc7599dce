import { randomSeed } from '../../../platform/seeds';
import { prefersReducedMotion } from '../../../platform/settings';
import { sightOf } from '../bots/bot';
import { expertBot } from '../bots/expert';
import { createScenario, type Scenario } from '../rules/scenario';
import { loop } from './loop';
import { useRules } from '../rulesStore';

/** It opens in mid-fight, with stocked stalls and no boss. */
const OPENING: Scenario = {
  wave: 6,
  spawns: true,
  stock: { pearl: 4, tofu: 5, bloodCake: 4 },
  player: { x: 660, y: 520 },
  enemies: [
    { kind: 'red', x: 1560, y: 500 },
    { kind: 'green', x: 1760, y: 640 },
    { kind: 'blue', x: 1800, y: 380 },
  ],
};
/** The dishes' art arrives a little later, and cooking sooner would make the title wait for it. */
const FIRST_DISH_TICK = 300;

/** A bot's run, as the backdrop of the title. Returns a function that ends it. */
export function startDemo(): () => void {
  const seed = randomSeed();
  const run = createScenario(useRules.getState().classic, seed, OPENING);
  const bot = expertBot();
  loop.start(run, {
    kind: 'demo',
    speed: () => (prefersReducedMotion() ? 0 : 1),
    nextCommand: () => {
      if (run.phase === 'over') return void startDemo();
      const command = bot(() => sightOf(run));
      return run.tick < FIRST_DISH_TICK ? { ...command, dish: null } : command;
    },
  });
  return () => loop.release('demo');
}
