import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { pollPads } from '../../../platform/input/gamepad';
import { between } from '../../../platform/save/fields';
import { BOOTH_SLOTS } from '../content/field';
import {
  ALL_ENEMY_KINDS,
  ALL_UPGRADE_IDS,
  ENEMY_KINDS,
  FOODS,
  UPGRADE_IDS,
  type EnemyKind,
  type UpgradeId,
} from '../content/ids';
import { DIFFICULTIES, MASK_IDS, TWIST_IDS } from '../content/night/ids';
import { topUpCrowd, type Scenario } from '../rules/scenario';
import { snapshotOf, type Snapshot } from '../rules/snapshot';
import { loop, usePlayfield, type Phase } from '../store';
import { useThreshold } from './reopening';
import { liveRun, showLiveRun, startScenario } from './runs';

export type DebugSnapshot = Omit<Snapshot, 'phase'> & { phase: Phase };

export interface NightMarket {
  snapshot: () => DebugSnapshot;
  hold: (on: boolean) => void;
  step: (ticks: number) => DebugSnapshot;
  scenario: (scenario?: Scenario) => DebugSnapshot;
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
const NightSchema = z.partial(
  z.strictObject({
    mask: z.enum(MASK_IDS),
    difficulty: z.literal(DIFFICULTIES),
    twist: z.nullable(z.enum(TWIST_IDS)),
  }),
);
const scenarioSchema = (
  kinds: readonly EnemyKind[],
  upgrades: readonly UpgradeId[],
  lastWave: number,
): z.ZodMiniType<Scenario> =>
  z.partial(
    z.strictObject({
      wave: between(1, lastWave),
      lives: between(1, 1_000_000),
      stock: z.partialRecord(z.enum(FOODS), between(0, BOOTH_SLOTS)),
      spendableKills: between(0, 1_000_000),
      upgrades: z.partialRecord(z.enum(upgrades), between(0, 1000)),
      player: z.partial(Spot),
      // Not strict, so that a snapshot's enemies, which have ids, can be given back.
      enemies: z.array(
        z.object({ ...Spot.shape, kind: z.enum(kinds), hp: z.optional(z.number().check(z.positive())) }),
      ),
      spawns: z.boolean(),
      night: NightSchema,
    }),
  );
const CLASSIC_SCENARIO = scenarioSchema(ENEMY_KINDS, UPGRADE_IDS, 10_000);
// A night's HP compounds, and would overflow.
const NIGHT_SCENARIO = scenarioSchema(ALL_ENEMY_KINDS, ALL_UPGRADE_IDS, 999);

const IN_ENGLISH = { error: en().localeError };

function checked<Value>(call: string, schema: z.ZodMiniType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, IN_ENGLISH);
  if (!result.success) throw new TypeError(`nightMarket.${call}: ${z.prettifyError(result.error)}`);
  return result.data;
}

function snapshot(): DebugSnapshot {
  return { ...snapshotOf(loop.run), phase: loop.phase };
}

function scenario(situation: Scenario = {}): DebugSnapshot {
  const atNight = situation?.night !== undefined || location.hash === '#/masks';
  const valid = checked('scenario', atNight ? NIGHT_SCENARIO : CLASSIC_SCENARIO, situation);
  startScenario(atNight ? { ...valid, night: valid.night ?? {} } : valid);
  if (!location.hash.startsWith('#/workbench')) showLiveRun();
  return snapshot();
}

/** A saved run that is opening is waited for, so that the first snapshot shows it. */
export function exposeAutomation(): void {
  if (useThreshold.getState()?.is === 'opening') {
    const stop = useThreshold.subscribe(() => {
      stop();
      exposeAutomation();
    });
    return;
  }
  window.nightMarket = {
    snapshot,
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
