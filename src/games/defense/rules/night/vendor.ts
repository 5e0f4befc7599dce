import { IDLE, type Command } from '../command';
import { stateOf } from '../parts';
import { system } from './definitions';
import type { NightRun } from './run';
import { tickAfter, ticksOf } from './time';

const fresh = (): { untilTick: number } => ({ untilTick: 0 });

export const stun = system({ id: 'stun', waveState: fresh });

const stunOf = (run: NightRun): ReturnType<typeof fresh> => stateOf(run, stun.id)!;

export function isStunned(run: NightRun): boolean {
  return stunOf(run).untilTick > run.tick;
}

export function stunVendor(run: NightRun, seconds: number): void {
  stunOf(run).untilTick = tickAfter(run, seconds);
  run.events.publish('VendorStunned', {});
}

export function heedStun(run: NightRun, command: Command): Command {
  return isStunned(run) ? IDLE : command;
}

/** How far he has walked in this tick. */
export function strideOf({ player }: NightRun): number {
  return Math.sqrt(player.squaredDistanceTo({ x: player.lastX, y: player.lastY }));
}

export function noteWalking(run: NightRun): void {
  if (strideOf(run) > 0) run.night.movedAtTick = run.tick;
}

export function isStill(run: NightRun, forSeconds: number): boolean {
  return run.tick - run.night.movedAtTick >= ticksOf(forSeconds);
}
