import type { Vector } from '../../../kernel/Vector';
import type { DishId, EnemyKind, FoodId, ShotKind, UpgradeId } from '../content/ids';

type Nothing = Record<string, never>;

interface AboutEnemy {
  enemyId: string;
  kind: EnemyKind;
  position: Vector;
}

export interface GameEvents {
  // The systems talk to each other through these.
  WaveStart: { waveNumber: number };
  WaveComplete: { waveNumber: number };
  UpgradeSelected: { upgradeId: UpgradeId };
  ReloadComplete: Nothing;
  SynthesisTriggered: { recipeId: DishId };
  BuffExpired: { buffType: DishId };
  EnemyDeath: AboutEnemy;
  EnemyReachedEnd: AboutEnemy;
  EnemyBlocked: AboutEnemy;
  PlayerDeath: Nothing;
  FoodStored: { boothId: string; foodType: FoodId; from: Vector | null };
  FoodConsumed: { boothId: string; foodType: FoodId; amount: number; cause: 'dish' | 'block' | 'theft' };

  // Only picture, sound and HUD listen to these.
  EnemySpawned: AboutEnemy;
  EnemyHit: { shot: ShotKind; damage: number; position: Vector; point: Vector; jumpedFrom: Vector | null };
  OmeletteBurst: { position: Vector };
  ShotFired: { shot: ShotKind };
  ReloadStart: Nothing;
  DishRefused: { recipeId: DishId };
  FoodSpilled: { foodType: FoodId; from: Vector | null };
  BoxChanged: { standing: boolean };
}
