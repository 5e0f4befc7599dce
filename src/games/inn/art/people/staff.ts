import { RAMPS } from '../../../../artkit/pixels';
import { EYES, FULL_BEARD, GOATEE, LONG_BEARD, LONG_BROWS, MOUTHS, SCAR } from './faces';
import { APRON, BUNDLE, GOURD, PENDANT, SHAWL, STUDS, TOWEL, WAIST_CLOTH } from './garb';
import * as hair from './hair';
import { DONGPO_HAT, EAR_BRUSH, FUTOU, HEADBAND, HEADSCARF, SOFT_CAP } from './hats';
import { BROWN_HAIR, deep, ORANGE, pale, TANNED, WHITE, type Look, type Tones } from './look';
import type { Pose } from './pose';
import * as trades from './trades';

interface Worker extends Look {
  readonly work: readonly Pose[];
}

/** Lighter than skin, so that face and clothes stay apart. */
const CREAM: Tones = [RAMPS.plaster[0], RAMPS.plaster[2], RAMPS.plaster[4], RAMPS.snow[4]];
const OWNER = {
  cloth: CREAM,
  sleeve: deep(RAMPS.red),
  accent: deep(RAMPS.red),
  lower: deep(RAMPS.red),
  collar: RAMPS.red[2],
  body: [BUNDLE],
  work: trades.PITCH_IN,
};

export const STAFF: Readonly<Record<string, Worker>> = {
  manager: {
    cut: 'robe',
    cloth: deep(RAMPS.indigo),
    accent: deep(RAMPS.gold),
    hair: [RAMPS.hair[0], RAMPS.hair[2], RAMPS.hair[3], RAMPS.stone[3]],
    eyes: EYES.calm,
    head: [FUTOU, GOATEE],
    body: [PENDANT],
    work: trades.WRITE,
  },
  chef: {
    cut: 'robe',
    cloth: pale(RAMPS.tile),
    accent: deep(RAMPS.red),
    girth: 1,
    bareArms: true,
    eyes: EYES.lashes,
    mouth: MOUTHS.laugh,
    head: [HEADSCARF],
    body: [APRON],
    work: trades.TOSS,
  },
  waiter: {
    cut: 'robe',
    cloth: deep(RAMPS.jade),
    accent: deep(RAMPS.red),
    lower: pale(RAMPS.jade),
    eyes: EYES.lashes,
    head: [hair.FRINGE, hair.TWIN_BUNS],
    body: [WAIST_CLOTH],
    work: trades.POUR,
  },
  guard: {
    cut: 'coat',
    cloth: deep(RAMPS.darkWood),
    accent: deep(RAMPS.red),
    skin: TANNED,
    collar: RAMPS.wood[2],
    girth: 3,
    stature: 3,
    bareArms: true,
    eyes: EYES.fierce,
    head: [hair.TOPKNOT, FULL_BEARD, SCAR],
    body: [STUDS],
    work: trades.STAFF_DRILL,
  },
  runner: {
    cut: 'coat',
    cloth: ORANGE,
    accent: pale(RAMPS.indigo),
    stature: 3,
    eyes: EYES.keen,
    head: [hair.PONYTAIL, HEADBAND],
    body: [TOWEL],
    work: trades.FLICK,
  },
  herbalist: {
    cut: 'gown',
    cloth: WHITE,
    accent: deep(RAMPS.jade),
    lower: [0x3c8088, 0x68b4b4, 0x9cdcd0, 0xd0f4e4],
    collar: RAMPS.jade[3],
    stature: 1,
    eyes: EYES.gentle,
    mouth: MOUTHS.small,
    head: [hair.LONG_HAIR, hair.HAIRPIN],
    body: [GOURD],
    work: trades.GRIND,
  },
  storyteller: {
    cut: 'robe',
    cloth: [0x6a4424, 0xa07428, 0xcca038, 0xe8c458],
    accent: deep(RAMPS.darkWood),
    hair: WHITE,
    eyes: EYES.shut,
    head: [DONGPO_HAT, LONG_BEARD, LONG_BROWS],
    work: trades.FAN,
  },
  musician: {
    cut: 'gown',
    cloth: deep(RAMPS.violet),
    accent: pale(RAMPS.pink),
    sleeve: pale(RAMPS.pink),
    stature: 1,
    eyes: EYES.lashes,
    mouth: MOUTHS.lips,
    head: [hair.HIGH_BUN, hair.FLOWER],
    body: [SHAWL],
    work: trades.PLUCK,
  },
  accountant: {
    cut: 'robe',
    cloth: pale(RAMPS.stone),
    accent: pale(RAMPS.tile),
    eyes: EYES.keen,
    mouth: MOUTHS.small,
    head: [SOFT_CAP, EAR_BRUSH],
    work: trades.RECKON,
  },
  doorboy: {
    cut: 'coat',
    cloth: pale(RAMPS.gold),
    accent: deep(RAMPS.wood),
    sleeve: pale(RAMPS.tile),
    hair: BROWN_HAIR,
    collar: RAMPS.gold[1],
    stature: -1,
    eyes: EYES.dots,
    mouth: MOUTHS.grin,
    head: [hair.TUFT],
    work: trades.GREET,
  },
  playerMale: {
    ...OWNER,
    cut: 'coat',
    stature: 1,
    eyes: EYES.bright,
    head: [hair.SWEPT_FRINGE, hair.RIBBON_KNOT],
  },
  playerFemale: {
    ...OWNER,
    cut: 'robe',
    lower: CREAM,
    eyes: EYES.lashes,
    head: [hair.FRINGE, hair.RIBBON_BOW],
  },
};
