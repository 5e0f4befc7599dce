import type { EnemyKind } from '../../content/ids';
import type { Difficulty, MaskId, TwistId } from '../../content/night/ids';
import { latestBoss, type Hud } from '../hud';
import { hooksOf } from '../parts';
import type { Snapshot } from '../snapshot';
import { isDisguised } from './bosses';
import type { NightRun } from './run';
import type { ServiceScore, ServiceView } from './service/view';
import type { NightSetup } from './setup';
import type { TourView } from './tour/view';
import { isStunned } from './vendor';

/** The move's ring fills in this many steps. */
const CHARGE_STEPS = 24;

/** What the HUD and the picker show of a night. */
export interface NightHud {
  mask: MaskId;
  difficulty: Difficulty;
  day: number | null;
  challenge?: string;
  /** From 0 to 1, when the move is ready. */
  charge: number;
  rerolls: number;
  twist: TwistId | null;
  nextTwist: TwistId | null;
}

interface NightView extends NightHud, Partial<ServiceView>, Partial<TourView> {
  stunned: boolean;
  locked?: readonly string[];
  /** The heights marked by a boss's wind-up, or by what it has thrown. */
  warnings: { boss: EnemyKind; y: number }[];
}

declare module '../hud' {
  interface Hud {
    night?: NightHud;
  }
}

declare module '../snapshot' {
  interface Snapshot {
    night?: NightView;
  }
  interface Score {
    night?: NightSetup & { dawn: boolean; byWave?: number[] };
    service?: ServiceScore;
  }
}

function shownOf({ night }: NightRun): NightHud {
  const { setup, rerolls, twist, nextTwist } = night;
  const charge = Math.floor(night.charge * CHARGE_STEPS) / CHARGE_STEPS;
  return {
    mask: setup.mask,
    difficulty: setup.difficulty,
    day: setup.day,
    charge,
    rerolls,
    twist,
    nextTwist,
    // Last, since whatever follows a spread is added one key at a time.
    ...(setup.challenge !== undefined && { challenge: setup.challenge }),
  };
}

export function nightHudOf(run: NightRun, hud: Hud): Hud {
  const { dawnWave } = run.rules.march;
  if (run.wave <= dawnWave) hud.wave.last = dawnWave;
  const boss = hud.boss && latestBoss(run);
  if (boss)
    hud.boss = { kind: boss.kind, hp: Math.ceil(boss.hp), maxHp: boss.maxHp, disguised: isDisguised(boss) };
  hud.night = shownOf(run);
  return hud;
}

export function nightSnapshotOf(run: NightRun, snapshot: Snapshot): Snapshot {
  const warnings = [
    ...run.enemies.items.flatMap(
      ({ kind, status }) => status.windup?.rows.map((y) => ({ boss: kind, y })) ?? [],
    ),
    ...hooksOf(run, 'warnings').flatMap((hook) => hook()),
  ];
  const { locked } = run.night.setup;
  snapshot.night = { ...shownOf(run), stunned: isStunned(run), warnings, ...(locked && { locked }) };
  return snapshot;
}
