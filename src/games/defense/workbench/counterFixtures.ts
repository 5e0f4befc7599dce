import { IDLE, pickCommand } from '../rules/command';
import { hudOf } from '../rules/hud';
import type { ServiceRuleSet } from '../rules/night/service/run';
import { createScenario, type Scenario } from '../rules/scenario';
import { step } from '../rules/step';
import type { CounterProps } from '../screens/counter/Counter';

/** Each is a wave with no ghosts left, so the counter is the next thing to come. */
export const COUNTER_FIXTURES = {
  firstCounter: { wave: 1, stock: { tofu: 3 }, setup: { tips: 12 } },
  lateCounter: {
    wave: 14,
    stock: { pearl: 6, tofu: 2, bloodCake: 4 },
    setup: {
      tips: 12_480,
      carts: [{ id: 'iceCart', level: 2 }, { id: 'grill', level: 1 }, null, { id: 'till', level: 1 }],
    },
  },
} as const satisfies Record<string, Scenario>;

/** The counter that the real rules open after a fixture's wave, once its first card has been taken. */
export function counterFrom(fixture: Scenario, rules: ServiceRuleSet): CounterProps {
  const run = createScenario(rules, 1, fixture);
  while (run.phase === 'playing') step(run, IDLE);
  step(run, pickCommand(0));
  const { counter, dishes, night } = hudOf(run);
  return { counter: counter!, dishes, rules, wave: run.wave + 1, twist: night!.nextTwist };
}
