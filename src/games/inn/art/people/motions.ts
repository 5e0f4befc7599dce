import { RAMPS, type Point } from '../../../../artkit/pixels';
import { EYES, MOUTHS } from './faces';
import type { Pose } from './pose';
import { beside, holding, shaft, THINGS, tool, TOOL_HEADS } from './things';

export const IDLE: readonly Pose[] = [{}, { nod: [0, 1] }, { lean: [0, 1], sway: 1 }, { eyes: EYES.shut }];

export const WALK: readonly Pose[] = [
  { stride: 1, lean: [0, 1], sway: 1 },
  {},
  { stride: -1, lean: [0, 1], sway: -1 },
  {},
];

/** The hands stay at shoulder height, clear of the stove. */
export const COOK = (
  [
    [-8, -2],
    [-10, -1],
    [-9, 0],
    [-7, -1],
  ] as const
).map((far: Point, frame): Pose => ({
  far,
  near: [1, 2],
  nod: [frame === 1 || frame === 2 ? -1 : 0, 0],
  held: tool(TOOL_HEADS.ladle, [-2, 3], [1, -3]),
  effect: beside(THINGS.steam, -4, -4 - frame * 2),
}));

export const SWEEP = [0, -2, -3, -1].map((reach, frame): Pose => ({
  lean: [reach < -2 ? -1 : 0, frame === 2 ? 1 : 0],
  far: [-5, 3],
  near: [-2, 2],
  sway: frame % 2,
  held: tool(TOOL_HEADS.broom, [reach - 2, frame === 2 ? 3 : 4], [3, -2]),
  effect: frame > 1 ? beside(THINGS.dust, -10, 5 - frame) : undefined,
}));

export const HAMMER: readonly Pose[] = [
  { far: [-8, 0], near: [-3, 3], held: tool(TOOL_HEADS.mallet, [-3, -5]) },
  { lean: [1, 0], far: [-9, -3], near: [-2, 2], held: tool(TOOL_HEADS.mallet, [-1, -8]) },
  {
    lean: [-1, 1],
    nod: [0, 1],
    far: [-6, 4],
    near: [-3, 4],
    stride: 1,
    sway: 1,
    eyes: EYES.shut,
    held: tool(TOOL_HEADS.malletDown, [-5, 2]),
    effect: beside(THINGS.spark, -7, -3),
  },
  { lean: [0, 1], far: [-6, 3], near: [-3, 4], stride: 1, held: tool(TOOL_HEADS.malletDown, [-5, -1]) },
];

export const STRIKE: readonly Pose[] = [
  { stride: 2, lean: [0, 1], far: [-8, 1], near: [2, 4] },
  { stride: 2, lean: [2, 1], far: [-7, 2], near: [8, 0], eyes: EYES.fierce },
  {
    stride: 2,
    lean: [-2, 1],
    far: [-11, 0],
    near: [5, 4],
    sway: 1,
    eyes: EYES.fierce,
    mouth: MOUTHS.open,
    effect: beside(THINGS.spark, -1, -4),
  },
  { stride: 2, lean: [-1, 1], far: [-9, 2], near: [4, 4], sway: 1, eyes: EYES.fierce },
];

export const TEA_BREAK: readonly Pose[] = [
  {
    seat: 'ground',
    far: [-6, 4],
    near: [3, 5],
    held: holding(THINGS.cup),
    effect: beside(THINGS.steam, -4, -7),
  },
  { seat: 'ground', far: [-3, 1], near: [1, 3], held: holding(THINGS.cup), eyes: EYES.shut },
];

export const SEATED: readonly Pose[] = [{ seat: 'stool', far: [-5, 4], near: [1, 5] }];

export const EAT = (
  [
    [1, 2],
    [2, 0],
  ] as const
).map((near: Point, frame): Pose => ({
  seat: 'stool',
  far: [-6, 4 - frame],
  near,
  nod: [0, 1 - frame],
  eyes: frame ? EYES.smiling : undefined,
  mouth: frame ? MOUTHS.open : undefined,
  held: holding(THINGS.bowl),
  effect: (layer, _, hand) => shaft(layer, hand, [1, 0], [-4, frame ? -2 : -1], RAMPS.wood[1]),
}));
