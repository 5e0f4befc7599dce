import type { Vector } from '../../../kernel/Vector';
import type { DishId, EnemyKind, FoodId, ShotKind, UpgradeId } from '../content/ids';
import type { MaskId, MissileKind } from '../content/night/ids';

/** What hurts a ghost in Mask Night, beside the cannon's shots. */
export type Harm = MissileKind | 'burn' | 'blast' | 'zap' | 'bite' | 'lantern' | 'move';

type Nothing = Record<string, never>;

export interface AboutEnemy {
  enemyId: string;
  kind: EnemyKind;
  position: Vector;
}

interface NightEvents {
  EnemyHarmed: { cause: Harm; damage: number; position: Vector };
  Blast: { kind: 'pop' | 'oil' | 'wok'; position: Vector; radius: number; damage: number };
  EnemyUnmasked: AboutEnemy;
  EnemyEscaped: AboutEnemy;
  EnemyDodged: AboutEnemy;
  EnemyFrozen: AboutEnemy;
  FoodSnatched: AboutEnemy;
  ShotGlanced: { position: Vector };
  LuckyHit: { position: Vector };
  MissilesThrown: { kind: MissileKind };
  Zapped: { from: Vector; to: Vector };
  MoveUsed: { mask: MaskId; targets: Vector[] };
  MoveReady: Nothing;
  BossWindup: AboutEnemy;
  BossMove: AboutEnemy;
  BossFoiled: AboutEnemy;
  BossRaged: AboutEnemy;
  BossBit: AboutEnemy;
  BossBrokeIn: AboutEnemy;
  VendorStunned: Nothing;
  Rerolled: Nothing;
  Dawn: Nothing;
}

export interface GameEvents extends NightEvents {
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
  ReloadStart: { spent: number };
  DishRefused: { recipeId: DishId };
  FoodSpilled: { foodType: FoodId; from: Vector | null };
  BoxChanged: { standing: boolean };
}
