// What more than one boss does.
import { clamp } from '../../../../../kernel/numbers';
import type { Ghost } from '../Ghost';
import type { BossMove } from '../hooks';
import type { small } from '../ghosts/build';
import { build } from '../service/build';
import { mark } from '../service/dangers';
import type { ServiceRun } from '../service/run';

const BOSS_HALF = 165;

export function huge(speed: number, base: number): ReturnType<typeof small> {
  return { ...build('boss', speed, base), half: BOSS_HALF };
}

interface Volley {
  readonly everySeconds: number;
  readonly warningSeconds: number;
  readonly radius: number;
  /** After the first, each falls this far to one side of the vendor. */
  readonly spread: number;
}

const SIDES = [0, -1, 1];
const THROW_SECONDS = 0.4;

/** Marks where the vendor stands and, with more than one, beside him. */
export function lob(run: ServiceRun, from: Ghost, kind: string, count: number, volley: Volley): void {
  const { player, rules } = run;
  const { top, bottom } = rules.street.reach;
  const size = { width: 2 * volley.radius, height: 2 * volley.radius, round: true };
  for (const side of SIDES.slice(0, count)) {
    const y = clamp(player.y + side * volley.spread, top, bottom);
    mark(run, { kind, x: player.x, y, ...size, from: from.position }, volley.warningSeconds);
  }
}

export function lobbing(run: ServiceRun, kind: string, count: number, volley: Volley): BossMove {
  return {
    everySeconds: volley.everySeconds,
    windupSeconds: THROW_SECONDS,
    aim: () => [],
    release: (boss) => lob(run, boss, kind, count, volley),
  };
}

/** The heights at which a boss has room to stand. */
export function postsOf({ rules }: ServiceRun): number[] {
  const { top, bottom } = rules.street.reach;
  return [top + BOSS_HALF / 3, (top + bottom) / 2, bottom - BOSS_HALF / 3];
}
