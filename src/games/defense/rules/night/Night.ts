import type { IdCounter } from '../../../../kernel/Entity';
import { BOX_FRONT, PLAYER_START } from '../../content/field';
import { tableOf, type DishId, type EnemyKind } from '../../content/ids';
import { TALLIES } from '../../content/night/feats';
import type { TwistId } from '../../content/night/ids';
import type { NightRules } from '../../content/night/nightRules';
import { Body, type Spot } from '../entities';
import type { NightSetup } from './setup';

export interface Arrival {
  tick: number;
  kind: EnemyKind;
  y: number;
}

class Dog extends Body {}

/** The state that a Mask Night run has beyond a Classic one. */
export class Night {
  /** The rest of this wave, last first. */
  arrivals: Arrival[] = [];
  twist: TwistId | null = null;
  nextTwist: TwistId | null = null;
  rerolls: number;
  dawned = false;
  /** The player went home at dawn. */
  closedUp = false;

  /** From 0 to 1, when the mask's move is ready. */
  charge = 1;
  stunnedUntilTick = 0;
  movedAtTick = 0;
  tapWaiting = false;
  /** Rounds fired since the last reload. */
  fired = 0;
  /** Rounds that a dish has paid for. */
  freeRounds = 0;
  /** Parts of a round that walking has loaded. */
  walkedRounds = 0;
  blocksThisWave = 0;
  leaked = false;
  /** A life was lost before dawn. */
  harmed = false;
  lastDish: DishId | null = null;
  /** How often in this wave a dish differed from the one before. */
  courses = 0;

  umbrellas: { x: number; untilTick: number } | null = null;
  cleavers: Spot[] = [];
  readonly dog: Dog;
  /** When each helper is next ready. */
  readonly readyAt = { dog: 0, zap: 0, bun: 0, lantern: 0 };
  /** Which apprentice threw last. */
  thrower = 0;

  readonly tally = tableOf(TALLIES, () => 0);

  constructor(
    readonly setup: NightSetup,
    rules: NightRules,
    ids: IdCounter,
  ) {
    this.rerolls = rules.dealing.rerolls;
    this.dog = new Dog(ids);
    this.dog.placeAt(BOX_FRONT, PLAYER_START.y);
  }
}
