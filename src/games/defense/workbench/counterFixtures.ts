import { IDLE, pickCommand } from '../rules/command';
import { hudOf } from '../rules/hud';
import type { ServiceRuleSet } from '../rules/night/service/run';
import type { Run } from '../rules/run';
import { createScenario, type Scenario } from '../rules/scenario';
import { step } from '../rules/step';
import type { CounterProps } from '../screens/counter/Counter';

export const COUNTER_FIXTURES = {
  firstCounter: { wave: 1, stock: { tofu: 3 }, setup: { tips: 12 } },
  lateCounter: {
    wave: 14,
    stock: { pearl: 6, tofu: 2, bloodCake: 4 },
    setup: {
      tips: 12_480,
      market: 'pingxi',
      charms: ['ladder', 'thrift'],
      carts: [{ id: 'iceCart', level: 2 }, { id: 'grill', level: 1 }, null, { id: 'till', level: 1 }],
    },
  },
} as const satisfies Record<string, Scenario>;

/** It falls to the first shot, and so ends the wave. */
const LAST_GHOST = { kind: 'ghost', x: 1300, y: 520, hp: 0.1 };

/** A run at the counter that follows a fixture's wave, with the first card taken. */
export function runAtCounter(fixture: Scenario, rules: ServiceRuleSet): Run {
  const run = createScenario(rules, 1, { ...fixture, enemies: [LAST_GHOST], player: { y: LAST_GHOST.y } });
  while (run.phase === 'playing') step(run, { ...IDLE, fire: true });
  step(run, pickCommand(0));
  return run;
}

export function counterFrom(fixture: Scenario, rules: ServiceRuleSet): CounterProps {
  const run = runAtCounter(fixture, rules);
  const { counter, dishes, night, tour } = hudOf(run);
  return {
    counter: counter!,
    dishes,
    rules,
    wave: run.wave + 1,
    twist: night!.nextTwist,
    market: tour!.route.at(-1)!,
  };
}
