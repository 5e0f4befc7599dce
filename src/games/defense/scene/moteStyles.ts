import { EFFECT_FPS } from './frame';
import { moteStyle, type MoteStyle } from './Motes';

export const MOTES = {
  impact: moteStyle({ layer: 'effects', seconds: 6 / EFFECT_FPS, size: [0.85, 0.85] }),
  zap: moteStyle({ layer: 'effects', seconds: 6 / EFFECT_FPS, size: [0.55, 0.55] }),
  blast: moteStyle({ layer: 'effects', seconds: 12 / EFFECT_FPS, size: [1.1, 1.7], fadeFrom: 0.7 }),
  shockwave: moteStyle({ layer: 'marks', seconds: 0.5, size: [0.5, 6], fadeFrom: 0.2 }),
  ripple: moteStyle({ layer: 'marks', seconds: 0.4, size: [0.5, 1.9], fadeFrom: 0.2 }),
  puff: moteStyle({ layer: 'marks', seconds: 9 / EFFECT_FPS, size: [0.8, 1.1], fadeFrom: 0.6 }),
  smallPuff: moteStyle({ layer: 'marks', seconds: 6 / EFFECT_FPS, size: [0.25, 0.4], fadeFrom: 0.4 }),
  soul: moteStyle({ layer: 'marks', seconds: 1, size: [0.3, 1], fadeFrom: 0.5 }),
  spark: moteStyle({ layer: 'particles', seconds: 0.4, gravity: 900, size: [1.1, 0.3], spin: 6 }),
  plank: moteStyle({ layer: 'particles', seconds: 0.7, gravity: 1500, spin: 9, fadeFrom: 0.7 }),
  lostFood: moteStyle({ layer: 'marks', seconds: 0.7, gravity: 1300, spin: -5, fadeFrom: 0.6 }),
  damage: moteStyle({
    layer: 'marks',
    seconds: 0.55,
    gravity: 700,
    size: [1.5, 0.95],
    fadeFrom: 0.65,
    number: true,
  }),
  bigDamage: moteStyle({
    layer: 'marks',
    seconds: 0.65,
    gravity: 600,
    size: [2.1, 1.25],
    fadeFrom: 0.65,
    number: true,
  }),
  tally: moteStyle({ layer: 'marks', seconds: 0.8, size: [1.2, 0.8], fadeFrom: 0.6, number: true }),
  bounced: moteStyle({
    layer: 'effects',
    seconds: 0.45,
    gravity: 900,
    size: [1, 0.4],
    spin: 6,
    fadeFrom: 0.4,
  }),
  intruder: moteStyle({ layer: 'effects', seconds: 0.4, size: [1, 0.3], fadeFrom: 0.3 }),
  alarm: moteStyle({ layer: 'ground', seconds: 0.7, size: [11, 13], fadeFrom: 0.1, opacity: 0.8 }),
};

export interface Death {
  style: MoteStyle;
  velocity: readonly [x: number, y: number];
}

export function death(style: Partial<MoteStyle>, x: number, y: number): Death {
  return { style: moteStyle({ layer: 'enemies', seconds: 0.6, fadeFrom: 0.5, ...style }), velocity: [x, y] };
}
