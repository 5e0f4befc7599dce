import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { pollPads } from '../../../platform/input/gamepad';
import { between } from '../../../kernel/fields';
import { FOODS } from '../content/ids';
import { DIFFICULTIES } from '../content/night/ids';
import { ORDERS } from '../content/night/service';
import { pickCommand } from '../rules/command';
import { waresIn } from '../rules/night/wares';
import { idsOf, type RuleSet } from '../rules/ruleSet';
import { useRules } from '../rulesStore';
import { topUpCrowd, type Scenario } from '../rules/scenario';
import { snapshotOf, type Snapshot } from '../rules/snapshot';
import { loop } from './loop';
import { usePlayfield } from '../playfieldStore';
import type { Phase } from '../store';
import { useThreshold } from './reopening';
import { liveRun, showLiveRun, startScenario } from './runs';

export type DebugSnapshot = Omit<Snapshot, 'phase'> & { phase: Phase };

export interface NightMarket {
  snapshot: () => DebugSnapshot;
  hold: (on: boolean) => void;
  step: (ticks: number) => DebugSnapshot;
  choose: (id: string) => DebugSnapshot;
  scenario: (situation?: Situation) => DebugSnapshot;
  crowd: (enemies: number, bullets: number) => void;
}

declare global {
  interface Window {
    nightMarket?: NightMarket;
  }
}

const Ticks = between(0, 1_000_000);
const CrowdSize = between(0, 20_000);
const Spot = z.strictObject({ x: z.number(), y: z.number() });
/** A scenario as the automation interface names it. */
export type Situation = Omit<Scenario, 'setup'> & { night?: object };

function situationSchema(rules: RuleSet, lastWave: number): z.ZodMiniType<Situation> {
  const { masks, twists, carts, charms, markets, service } = useRules.getState().night;
  const night = z.strictObject({
    challenge: z.enum(idsOf(useRules.getState().night.challenges ?? [])),
    locked: z.array(z.enum(idsOf(waresIn(useRules.getState().night)))),
    mask: z.enum(idsOf(masks)),
    difficulty: z.literal(DIFFICULTIES),
    twist: z.nullable(z.enum(idsOf(twists))),
    tips: between(0, 1_000_000),
    streak: between(1, service.tips.streak.most),
    market: z.enum(idsOf(markets)),
    charms: z.array(z.enum(idsOf(charms))).check(z.maxLength(service.charms.slots)),
    carts: z
      .array(z.nullable(z.strictObject({ id: z.enum(idsOf(carts)), level: z.literal([1, 2]) })))
      .check(z.maxLength(service.counter.spots.length)),
  });
  const enemy = {
    kind: z.enum(idsOf(rules.enemies)),
    hp: z.optional(z.number().check(z.positive())),
    order: z.nullish(z.enum(ORDERS)),
  };
  return z.partial(
    z.strictObject({
      wave: between(1, lastWave),
      lives: between(1, 1_000_000),
      stock: z.partialRecord(z.enum(FOODS), between(0, rules.street.boothSlots)),
      spendableKills: between(0, 1_000_000),
      upgrades: z.partialRecord(z.enum(idsOf(rules.upgrades)), between(0, 1000)),
      player: z.partial(Spot),
      // Not strict, so that a snapshot's enemies, which have ids, can be given back.
      enemies: z.array(z.object({ ...Spot.shape, ...enemy })),
      spawns: z.boolean(),
      night: z.partial(night),
    }),
  );
}

/** A night's HP compounds, and would overflow. */
const LAST_WAVE = { classic: 10_000, night: 999 };

const IN_ENGLISH = { error: en().localeError };

function checked<Value>(call: string, schema: z.ZodMiniType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, IN_ENGLISH);
  if (!result.success) throw new TypeError(`nightMarket.${call}: ${z.prettifyError(result.error)}`);
  return result.data;
}

function snapshot(): DebugSnapshot {
  return { ...snapshotOf(loop.run), phase: loop.phase };
}

function choose(id: string): DebugSnapshot {
  const choices = loop.run.rules.mode.choices(loop.run);
  const choice = choices.find((each) => each.id === id);
  if (!choice || !liveRun()) {
    const legal = liveRun() ? idsOf(choices).join(', ') : '';
    throw new TypeError(`nightMarket.choose: "${id}" is not on offer. The choices are: ${legal || 'none'}.`);
  }
  loop.apply(pickCommand(choice.pick));
  return snapshot();
}

function scenario(situation: Situation = {}): DebugSnapshot {
  const mode = situation?.night !== undefined || location.hash === '#/masks' ? 'night' : 'classic';
  const rules = useRules.getState()[mode];
  const { night: setup, ...rest } = checked('scenario', situationSchema(rules, LAST_WAVE[mode]), situation);
  startScenario({ ...rest, setup }, rules);
  if (!location.hash.startsWith('#/workbench')) showLiveRun();
  return snapshot();
}

/** A saved run that is opening is waited for, so that the first snapshot shows it. */
export function exposeAutomation(): void {
  if (useThreshold.getState()?.is === 'opening') {
    const stop = useThreshold.subscribe((threshold) => {
      if (threshold?.is === 'opening') return;
      stop();
      exposeAutomation();
    });
    return;
  }
  window.nightMarket = {
    snapshot,
    choose,
    scenario,
    hold: (on) => usePlayfield.setState({ held: on }),
    step: (ticks) => {
      pollPads();
      for (let left = checked('step', Ticks, ticks); left > 0 && !loop.paused; left--) loop.tick();
      loop.publish();
      return snapshot();
    },
    crowd: (enemies, bullets) => {
      if (!liveRun()) scenario();
      liveRun()?.disqualify();
      topUpCrowd(loop.run, checked('crowd', CrowdSize, enemies), checked('crowd', CrowdSize, bullets));
    },
  };
}
