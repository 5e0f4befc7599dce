import { EYES, MOUTHS } from './faces';
import { art, put } from './look';
import type { Held, Pose } from './pose';
import { beside, holding, streak, THINGS, tool, TOOL_HEADS } from './things';

const fourFrames = (pose: (frame: number) => Pose): Pose[] => [0, 1, 2, 3].map(pose);

export const WRITE = fourFrames((frame) => ({
  far: [-6, 5],
  near: frame === 3 ? [3, 2] : [-2 - frame, 2 + (frame % 2)],
  nod: [0, frame === 3 ? 0 : 1],
  eyes: frame === 3 ? undefined : EYES.shut,
  held: holding(THINGS.ledger, THINGS.brush),
}));

export const TOSS = fourFrames((frame) => ({
  lean: [0, frame === 0 ? 1 : 0],
  far: [-6, [3, 1, 2, 3][frame]!],
  near: [8, [2, 0, -1, 1][frame]!],
  mouth: frame === 2 ? MOUTHS.laugh : undefined,
  held: (layer, far, near) => {
    put(layer, far, THINGS.wok);
    tool(TOOL_HEADS.ladle, [2, -6])(layer, near, far);
  },
  effect: beside(THINGS.food, -8, [-4, -8, -12, -8][frame]!),
}));

const pouring =
  (frame: number): Held =>
  (layer, far) =>
    put(layer, far, frame === 1 ? art(-9, 0, `.y y. f. y. y.`) : art(-9, 0, `.y f. y. y. f.`));

export const POUR = fourFrames((frame) => {
  const isPouring = frame === 1 || frame === 2;
  return {
    far: [-6, isPouring ? 1 : 2],
    near: [1, 4],
    nod: [isPouring ? -1 : 0, 0],
    eyes: frame === 3 ? EYES.smiling : undefined,
    held: holding(isPouring ? THINGS.tippedTeapot : THINGS.teapot),
    effect: isPouring ? pouring(frame) : undefined,
  };
});

export const FLICK: readonly Pose[] = [
  { far: [-7, 3], held: holding(THINGS.towelHung) },
  { lean: [1, 0], far: [-9, -1], held: holding(THINGS.towelRaised) },
  {
    lean: [0, 1],
    far: [-7, 2],
    stride: 1,
    sway: 1,
    eyes: EYES.smiling,
    held: holding(THINGS.towelSnapped),
    effect: beside(THINGS.spark, -7, -6),
  },
  { far: [-7, 2], sway: 1, held: holding(THINGS.towelFalling) },
];

export const GRIND = fourFrames((frame) => ({
  far: [-7, 6],
  near: [[-5, -5, -6, -5][frame]!, [1, 2, 3, 3][frame]!],
  nod: [0, frame > 1 ? 1 : 0],
  eyes: frame > 1 ? EYES.shut : undefined,
  held: (layer, far, near) => {
    put(layer, near, THINGS.pestle);
    put(layer, far, THINGS.mortar);
  },
}));

export const FAN: readonly Pose[] = [
  { far: [-8, 3], held: holding(THINGS.shutFan) },
  { lean: [1, 0], far: [-9, 0], held: holding(THINGS.halfFan) },
  {
    far: [-9, 2],
    near: [8, 1],
    eyes: EYES.bright,
    held: holding(THINGS.openFan),
    effect: beside(THINGS.spark, -4, -11),
  },
  { lean: [0, 1], far: [-8, 3], near: [7, 2], held: holding(THINGS.openFan) },
];

export const PLUCK = fourFrames((frame) => ({
  far: [-8, 1],
  near: [1, 3 + (frame % 2) * 2],
  nod: [frame < 2 ? 0 : 1, 0],
  sway: frame < 2 ? 0 : 1,
  eyes: frame > 0 ? EYES.shut : undefined,
  held: holding(THINGS.pipa),
  effect: beside(THINGS.note, -6 + (frame % 2), -9 - frame * 2),
}));

export const RECKON = fourFrames((frame) => ({
  far: [-8, 4],
  near: [[-1, -4, -2, 1][frame]!, 2 + (frame % 2)],
  nod: [0, frame === 3 ? 0 : 1],
  eyes: frame === 3 ? EYES.smiling : undefined,
  held: holding(frame % 2 ? THINGS.abacus : THINGS.abacusMoved),
}));

export const GREET: readonly Pose[] = [
  { far: [-3, 3], near: [-1, 3] },
  { lean: [-1, 1], nod: [-1, 2], far: [-3, 4], near: [-1, 4], eyes: EYES.shut },
  { far: [-9, -3], eyes: EYES.smiling },
  { nod: [1, 0], far: [-11, -1], eyes: EYES.smiling },
];

export const PITCH_IN: readonly Pose[] = [
  { far: [-8, 3], near: [-6, 3], nod: [0, 1] },
  { far: [-9, 1], near: [-4, 2], bareArms: true, sway: 1 },
  { lean: [-1, 1], far: [-8, 4], near: [0, 4], bareArms: true, held: holding(THINGS.towelFalling) },
  {
    lean: [0, 1],
    far: [-5, 5],
    near: [2, 4],
    bareArms: true,
    sway: 1,
    eyes: EYES.smiling,
    held: holding(THINGS.towelFalling),
  },
];

export const STAFF_DRILL: readonly Pose[] = [
  { stride: 2, far: [-9, 2], near: [3, 5], held: tool(TOOL_HEADS.ferrule, [0, -13], [0, 8]) },
  { stride: 2, lean: [1, 0], far: [-8, -1], near: [-2, 4], held: tool(TOOL_HEADS.ferrule, [-5, -6], [9, 9]) },
  {
    stride: 2,
    lean: [-1, 1],
    far: [-6, 3],
    near: [3, 3],
    sway: 1,
    held: tool(TOOL_HEADS.ferrule, [-7, 0], [18, 0]),
    effect: streak,
  },
  { stride: 2, lean: [0, 1], far: [-6, 5], near: [3, 2], held: tool(TOOL_HEADS.ferrule, [-7, 3], [18, -6]) },
];
