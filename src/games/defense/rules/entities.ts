import { Entity } from '../../../kernel/Entity';
import { Vector } from '../../../kernel/Vector';
import type { EnemyType } from '../content/enemies';
import type { EnemyKind, FoodId } from '../content/ids';

export interface Spot {
  x: number;
  y: number;
}

/** Positions are centres, and keep their fractions; `position` rounds them for events and queries. */
export abstract class Body extends Entity {
  x = 0;
  y = 0;
  /** Where it was a tick ago, so the picture can move smoothly between ticks. */
  lastX = 0;
  lastY = 0;

  get position(): Vector {
    return new Vector(this.x, this.y);
  }

  placeAt(x: number, y: number): void {
    this.x = this.lastX = x;
    this.y = this.lastY = y;
  }

  moveTo(x: number, y: number): void {
    this.lastX = this.x;
    this.lastY = this.y;
    this.x = x;
    this.y = y;
  }

  squaredDistanceTo(other: Spot): number {
    return (this.x - other.x) * (this.x - other.x) + (this.y - other.y) * (this.y - other.y);
  }
}

export class Player extends Body {}

export class Enemy extends Body {
  kind: EnemyKind = '';
  type!: EnemyType;
  /** Its place in the run's order of spawns. An id comes back with a pooled entity; a serial never does. */
  serial = 0;
  // Copied from its type: types differ in shape, which makes them slow to read for every enemy in every tick.
  half = 0;
  speed = 0;
  isBoss = false;
  hp = 0;
  maxHp = 0;
  /** The share of its base speed that it still has. */
  pace = 1;
  /** 1 down, -1 up, 0 for those that walk straight. */
  climb = 0;
  spawnedAtTick = 0;
  hitAtTick = -Infinity;
  /** It is on its way out again, and threatens nothing. */
  retreating = false;
  /** Nothing touches it, or aims at it. */
  veiled = false;

  protected override clear(): void {
    this.pace = 1;
    this.retreating = this.veiled = false;
    this.hitAtTick = -Infinity;
  }
}

/** A `ShotKind`, or the name of a missile that a card or a mask throws. */
export type BulletKind = string;

export class Bullet extends Body {
  kind: BulletKind = 'normal';
  half = 0;
  /** Multiplies a shot's damage, and is a missile's. */
  power = 1;
  bounced = 0;
  startX = 0;
  firedAtTick = 0;
  /** Pixels a tick. */
  velocityX = 0;
  velocityY = 0;
  /** Serials of the enemies it has passed through. */
  readonly pierced: number[] = [];
  /** It finds a target anywhere in the street. */
  seeks = false;
  /** No hit stops it. */
  unstoppable = false;
  target: Enemy | null = null;
  targetSerial = 0;

  protected override clear(): void {
    this.pierced.length = 0;
    this.seeks = this.unstoppable = false;
    this.target = null;
  }
}

export class Food extends Entity {
  kind: FoodId = 'pearl';
}
