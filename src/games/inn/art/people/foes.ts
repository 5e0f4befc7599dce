import { frames, RAMPS, type Pixels, type Point, type Sprite } from '../../../../artkit/pixels';
import { BEASTS, drawBeast, type BeastPose } from './beasts';
import { EYE_PATCH, EYES, FULL_BEARD, LONG_BROWS, MASK, MOUSTACHE, MOUTHS, SCAR, WHITE_BEARD } from './faces';
import { drawFigure } from './figure';
import { ARMOUR, BARE_CHEST, PENDANT, SASH, STUDS } from './garb';
import { HAIRPIN, LONG_HAIR, PONYTAIL, SWEPT_FRINGE, TOPKNOT, WILD_HAIR } from './hair';
import { BANDANA, HEADBAND, HELMET, PLUME } from './hats';
import { BLACK_HAIR, BROWN_HAIR, deep, pale, TANNED, WHITE, type Look } from './look';
import type { Pose } from './pose';
import { streak } from './things';
import { axe, blade, bow, bowstring, club, spear, type Weapon } from './weapons';

const SIZE = 40;
const ANCHOR: Point = [20, 37];
const IDLE_FRAMES = 2;
const STRIKE_FRAMES = 4;

/** Like every list of poses here: the idle frames, then the strike. */
const swinging = (weapon: Weapon): Pose[] => [
  { far: [-9, 2], held: weapon([-0.3, -1]) },
  { lean: [0, 1], far: [-9, 2], sway: 1, held: weapon([-0.3, -1]) },
  { lean: [2, 0], far: [-9, -2], held: weapon([0, -1]) },
  { lean: [1, 0], far: [-8, -2], mouth: MOUTHS.open, held: weapon([-0.7, -0.8]) },
  {
    lean: [-1, 1],
    far: [-6, 3],
    near: [8, 1],
    sway: 1,
    mouth: MOUTHS.open,
    held: weapon([-1, 0]),
    effect: streak,
  },
  { lean: [-1, 2], far: [-6, 3], sway: 1, held: weapon([-1, 0.4]) },
];

const SHOOTING: Pose[] = [
  { far: [-10, 2], held: bow, effect: bowstring(0) },
  { lean: [0, 1], far: [-10, 1], sway: 1, held: bow, effect: bowstring(0) },
  { far: [-11, 1], near: [-6, 2], held: bow, effect: bowstring(4) },
  { lean: [2, 0], far: [-11, 1], near: [-1, 2], held: bow, effect: bowstring(9) },
  { far: [-12, 1], near: [8, 0], sway: 1, mouth: MOUTHS.open, held: bow, effect: bowstring(0) },
  { far: [-11, 2], near: [7, 3], held: bow, effect: bowstring(0) },
];

const POUNCING: BeastPose[] = [
  { shift: [0, 0], nod: 0, stretch: 0 },
  { shift: [0, 0], nod: 1, stretch: 0 },
  { shift: [2, 2], nod: 2, stretch: -1 },
  { shift: [0, -4], nod: -1, stretch: 4, bites: true },
  { shift: [-3, -1], nod: 1, stretch: 5, bites: true },
  { shift: [-2, 1], nod: 1, stretch: 1 },
];

const { earth, gold, indigo, leaf, plaster, red, stone, tile, wood } = RAMPS;
const ROUGH = { cut: 'coat', stature: 1, eyes: EYES.fierce } as const;

const FIGHTERS: Readonly<Record<string, Look & { readonly poses: readonly Pose[] }>> = {
  thug: {
    ...ROUGH,
    cloth: pale(stone),
    accent: deep(earth),
    girth: 1,
    bareArms: true,
    mouth: MOUTHS.grin,
    head: [WILD_HAIR],
    body: [BARE_CHEST],
    poses: swinging(club),
  },
  bandit: {
    ...ROUGH,
    cloth: deep(wood),
    accent: deep(red),
    skin: TANNED,
    head: [BANDANA, MOUSTACHE],
    body: [SASH],
    poses: swinging(blade(10, true)),
  },
  archer: {
    ...ROUGH,
    cloth: deep(leaf),
    accent: pale(earth),
    hair: BROWN_HAIR,
    eyes: EYES.keen,
    head: [TOPKNOT, HEADBAND],
    body: [SASH],
    poses: SHOOTING,
  },
  chief: {
    ...ROUGH,
    cloth: deep(red),
    accent: deep(gold),
    sleeve: pale(earth),
    skin: TANNED,
    girth: 3,
    stature: 4,
    head: [WILD_HAIR, PLUME, HEADBAND, FULL_BEARD, SCAR],
    body: [STUDS],
    poses: swinging(axe),
  },
  pirate: {
    ...ROUGH,
    cloth: pale(tile),
    accent: deep(indigo),
    lower: deep(plaster),
    skin: TANNED,
    girth: 1,
    bareArms: true,
    mouth: MOUTHS.grin,
    head: [BANDANA, EYE_PATCH],
    body: [BARE_CHEST, SASH],
    poses: swinging(blade(8, true)),
  },
  assassin: {
    ...ROUGH,
    cloth: deep(tile),
    accent: deep(red),
    lower: BLACK_HAIR,
    collar: red[1],
    head: [SWEPT_FRINGE, PONYTAIL, MASK],
    body: [SASH],
    poses: swinging(blade(7)),
  },
  soldier: {
    ...ROUGH,
    cloth: deep(red),
    accent: deep(wood),
    girth: 1,
    stature: 2,
    eyes: EYES.keen,
    head: [HELMET],
    body: [ARMOUR],
    poses: swinging(spear),
  },
  master: {
    cut: 'robe',
    cloth: deep(indigo),
    accent: pale(gold),
    sleeve: WHITE,
    hair: WHITE,
    stature: 3,
    eyes: EYES.keen,
    head: [LONG_HAIR, HAIRPIN, LONG_BROWS, WHITE_BEARD],
    body: [PENDANT],
    poses: swinging(blade(11)),
  },
};

const foe = (kind: string, draw: (pose: number) => Pixels): Sprite[] => [
  ...frames(`foe/${kind}/idle`, IDLE_FRAMES, draw, ANCHOR),
  ...frames(`foe/${kind}/strike`, STRIKE_FRAMES, (frame) => draw(IDLE_FRAMES + frame), ANCHOR),
];

export const sprites: Sprite[] = [
  ...Object.entries(FIGHTERS).flatMap(([kind, fighter]) =>
    foe(kind, (pose) => drawFigure(fighter, { stride: 2, ...fighter.poses[pose] }, SIZE, ANCHOR)),
  ),
  ...Object.entries(BEASTS).flatMap(([kind, beast]) =>
    foe(kind, (pose) => drawBeast(beast, POUNCING[pose]!, SIZE, ANCHOR)),
  ),
];
