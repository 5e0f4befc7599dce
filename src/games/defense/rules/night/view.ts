import type { EnemyKind } from '../../content/ids';
import type { Difficulty, MaskId, TwistId } from '../../content/night/ids';
import type { NightRun } from '../run';

/** The move's ring fills in this many steps. */
const CHARGE_STEPS = 24;

/** What the HUD and the picker show of a night. */
export interface NightHud {
  mask: MaskId;
  difficulty: Difficulty;
  day: number | null;
  /** From 0 to 1, when the move is ready. */
  charge: number;
  rerolls: number;
  twist: TwistId | null;
  nextTwist: TwistId | null;
}

export function nightHudOf({ night }: NightRun): NightHud {
  const {
    setup: { mask, difficulty, day },
    rerolls,
    twist,
    nextTwist,
  } = night;
  return {
    mask,
    difficulty,
    day,
    charge: Math.floor(night.charge * CHARGE_STEPS) / CHARGE_STEPS,
    rerolls,
    twist,
    nextTwist,
  };
}

export interface NightView extends NightHud {
  stunned: boolean;
  /** The heights marked by a boss's wind-up, or by a cleaver in the air. */
  warnings: { boss: EnemyKind; y: number }[];
}

export function nightViewOf(run: NightRun): NightView {
  const { cleavers, stunnedUntilTick } = run.night;
  const warnings = [
    ...run.enemies.items.flatMap(
      ({ kind, status }) => status.windup?.rows.map((y) => ({ boss: kind, y })) ?? [],
    ),
    ...cleavers.map(({ y }) => ({ boss: 'frenzied' as const, y })),
  ];
  return { ...nightHudOf(run), stunned: stunnedUntilTick > run.tick, warnings };
}
