import { add, multiply, type Effect } from '../effects';
import type { MaskId } from './ids';

export interface Mask {
  readonly rule: readonly Effect[];
  readonly drawback: readonly Effect[];
  /** `might` is its damage, in ghosts' worth of HP, so that it keeps up with the waves. */
  readonly move: { readonly everySeconds: number; readonly might: number };
}

export const MASKS: Readonly<Record<MaskId, Mask>> = {
  prince: {
    rule: [add('roundsPerStreet', 12), add('footSpeed', 0.2)],
    drawback: [add('magazine', -4)],
    move: { everySeconds: 12, might: 1 },
  },
  tiger: {
    rule: [add('closeBonus', 70)],
    drawback: [add('shotRange', -9100)],
    move: { everySeconds: 12, might: 0.5 },
  },
  earthGod: {
    rule: [add('growSeconds', 5)],
    drawback: [multiply('plainPower', 0.7)],
    move: { everySeconds: 15, might: 1.5 },
  },
  granny: {
    rule: [add('blockBonus', 10), add('keepChance', 25)],
    drawback: [add('portion', 1)],
    move: { everySeconds: 18, might: 0 },
  },
  farSight: {
    rule: [add('farBonus', 70), add('pierce', 1)],
    drawback: [multiply('fireRate', 0.6)],
    move: { everySeconds: 14, might: 3 },
  },
  zhongKui: {
    rule: [add('swallowBelow', 35)],
    drawback: [add('dropLoss', 30)],
    move: { everySeconds: 14, might: 1 },
  },
};

/** The reach of each mask's move, in pixels and seconds. */
export const MOVES = {
  ring: { speed: 1500, outSeconds: 1.1, half: 80 },
  roar: { range: 700, push: 320 },
  ingots: { count: 6, stunSeconds: 1.5 },
  umbrellas: { ahead: 220, seconds: 4 },
  gaze: { half: 80 },
  bats: { count: 8 },
};
