import type { Point } from '../../../../artkit/ink';
import { clamp } from '../../../../kernel/numbers';

export interface Pose {
  mood: 'walk' | 'hit' | 'death';
  /** How far through its gait the figure is, from 0 to 1. */
  phase: number;
}

/** Moves every point of a path that is written in absolute x y pairs (M, L, Q and C). */
export function warp(d: string, move: (point: Point) => Point): string {
  return d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) =>
    move([Number(x), Number(y)])
      .map((value) => value.toFixed(1))
      .join(' '),
  );
}

/** 0 at `from` and 1 at `to`, level beyond both: how much of a wave reaches a point. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** A scale that flattens by `amount`, or stretches if it is negative, and keeps the volume. */
export function squash(amount: number): Point {
  return [1 + amount, 1 - amount];
}
