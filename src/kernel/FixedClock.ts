export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Time beyond this in one frame is dropped: a stall slows the game, and never fast-forwards it. */
export const LONGEST_FRAME_MS = 100;

export function ticksIn(milliseconds: number): number {
  return Math.round(milliseconds / TICK_MS);
}

/** Turns frames of any length into whole ticks. */
export class FixedClock {
  /** How far the picture is between the last tick and the next, from 0 to 1. */
  progress = 0;

  ticksFor(frameMs: number, speed = 1): number {
    const ticks = this.progress + (Math.min(Math.max(frameMs, 0), LONGEST_FRAME_MS) * speed) / TICK_MS;
    // Without the allowance, rounding would hold back a tick that is exactly due.
    const whole = Math.floor(ticks + 1e-9);
    this.progress = Math.max(0, ticks - whole);
    return whole;
  }
}
