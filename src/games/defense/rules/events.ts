import type { Vector } from '../../../kernel/Vector';
import type { DishId, EnemyKind, FoodId, ShotKind, UpgradeId } from '../content/ids';

export type Nothing = Record<string, never>;

export interface AboutEnemy {
  enemyId: string;
  kind: EnemyKind;
  position: Vector;
}

/** Systems, picture, sound and HUD may all listen to any of these. A mode adds its own. */
export interface GameEvents {
  WaveStart: { waveNumber: number };
  WaveComplete: { waveNumber: number };
  UpgradeSelected: { upgradeId: UpgradeId };
  ReloadComplete: Nothing;
  SynthesisTriggered: { recipeId: DishId };
  BuffExpired: { buffType: DishId };
  /** One that was `served` leaves as a beaten one does. */
  EnemyDeath: AboutEnemy & { served?: ShotKind };
  EnemyReachedEnd: AboutEnemy;
  EnemyBlocked: AboutEnemy;
  PlayerDeath: Nothing;
  FoodStored: { boothId: string; foodType: FoodId; from: Vector | null };
  FoodConsumed: { boothId: string; foodType: FoodId; amount: number; cause: 'dish' | 'block' | 'theft' };
  EnemyEscaped: AboutEnemy;
  EnemySpawned: AboutEnemy;
  EnemyHit: { shot: ShotKind; damage: number; position: Vector; point: Vector; jumpedFrom: Vector | null };
  OmeletteBurst: { position: Vector };
  ShotFired: { shot: ShotKind };
  ReloadStart: { spent: number };
  DishRefused: { recipeId: DishId };
  FoodSpilled: { foodType: FoodId; from: Vector | null };
  BoxChanged: { standing: boolean };
}
