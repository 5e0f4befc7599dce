import { COMBAT, type Move } from '../content/combat';
import type { Fighter } from '../state';
import type { Blow } from './news';

type Outcome = Pick<Blow, 'result' | 'amount' | 'was'>;
/** From 0 up to 1. */
export type Dice = () => number;

/** In percentage points. */
export const hitChance = (by: Fighter, on: Fighter): number =>
  COMBAT.hit + (by.dexterity - on.dexterity) / 10;
export const critChance = (by: Fighter): number => COMBAT.crit + by.strength / 100;

/** A plain hit, with `luck` from 0 to 10. */
export function damageOf(by: Fighter, on: Fighter, luck: number): number {
  return Math.max(1, by.strength - on.physique / 2 + luck);
}

export function strike(dice: Dice, by: Fighter, on: Fighter, move: Partial<Move> = {}): Outcome {
  const was = on.life;
  if (!move.sure && dice() * 100 >= hitChance(by, on)) return { result: 'miss', amount: 0, was };
  const crit = dice() * 100 < critChance(by);
  const times = (move.times ?? 1) * (crit ? COMBAT.critTimes : 1) * (on.guarding ? COMBAT.guardTimes : 1);
  const amount = Math.max(1, Math.round(damageOf(by, on, Math.floor(dice() * (COMBAT.luck + 1))) * times));
  on.life = Math.max(0, on.life - amount);
  on.dazed ||= move.dazes ?? false;
  return { result: crit ? 'crit' : 'hit', amount, was };
}

export function heal(fighter: Fighter, share: number): Outcome {
  const was = fighter.life;
  const amount = Math.min(fighter.fullLife - fighter.life, Math.round(fighter.fullLife * share));
  fighter.life += amount;
  return { result: 'healed', amount, was };
}
