import type { Body } from '../rules/entities';
import type { Run } from '../rules/run';
import type { Layer } from './layers';
import type { Scenery } from './scenery';

export const CHARACTER_FPS = 12;
export const EFFECT_FPS = 24;

export const LAYER_NAMES = [
  'backdrop',
  'street',
  'ground',
  'booths',
  'foodDrops',
  'player',
  'enemies',
  'flashes',
  'bullets',
  'effects',
  'marks',
  'front',
  'particles',
] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

/** What the player's settings and the machine allow. */
export interface Looks {
  motion: boolean;
  shake: boolean;
  flashing: boolean;
  damageNumbers: boolean;
  /** False on a weak GPU: fewer glows and particles. */
  rich: boolean;
}

/** All that a painter needs to draw one frame. */
export interface Frame {
  run: Run;
  scenery: Scenery;
  layers: Record<LayerName, Layer>;
  looks: Looks;
  /** So many enemies that glows, shadows, trails, sparks and flashes would only be noise. */
  throng: boolean;
  /** How far the picture is between the last two ticks. */
  blend: number;
  /** The scene's clock in seconds. It stops in a pause, but runs on behind the picker and results. */
  time: number;
}

export function drawnX(body: Body, { blend }: Frame): number {
  return body.lastX + (body.x - body.lastX) * blend;
}

export function drawnY(body: Body, { blend }: Frame): number {
  return body.lastY + (body.y - body.lastY) * blend;
}

/** The cannon sits this far below the vendor's centre, so shots are drawn this far below theirs. */
export const MUZZLE_DROP = 20;
export const FEET_DROP = 116;
