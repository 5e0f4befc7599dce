import { MAX_SEED } from '../../../kernel/Random';
import { prefersReducedMotion } from '../../../platform/settings';
import { sightOf } from '../bots/bot';
import { expertBot } from '../bots/expert';
import { createScenario } from '../rules/scenario';
import { loop, useRules } from '../store';

/** Busy enough to watch, and no boss art is needed yet. */
const FIRST_WAVE = 6;

/** A bot's run, as the backdrop of the title. Returns a function that ends it. */
export function startDemo(): () => void {
  const seed = Math.floor(Math.random() * MAX_SEED);
  const run = createScenario(useRules.getState().classic, seed, { wave: FIRST_WAVE, spawns: true });
  const bot = expertBot();
  loop.start(run, {
    mode: 'demo',
    speed: () => (prefersReducedMotion() ? 0 : 1),
    nextCommand: () => {
      if (run.phase !== 'over') return bot(() => sightOf(run));
      startDemo();
      return undefined;
    },
  });
  return () => loop.release('demo');
}
