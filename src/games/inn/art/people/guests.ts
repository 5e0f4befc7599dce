import { RAMPS } from '../../../../artkit/pixels';
import { EYES, FULL_BEARD, GOATEE, LONG_BEARD, LONG_BROWS, MOUSTACHE, MOUTHS, WHITE_BEARD } from './faces';
import * as garb from './garb';
import * as hair from './hair';
import * as hats from './hats';
import { BROWN_HAIR, deep, GREY_HAIR, ORANGE, pale, TANNED, WHITE, type Look } from './look';

const { earth, gold, indigo, jade, leaf, pink, plaster, red, skin, stone, tile, violet, wood } = RAMPS;

const FARMER = {
  cut: 'coat',
  skin: TANNED,
  eyes: EYES.dots,
  lower: deep(earth),
  body: [garb.BASKET],
} as const;
const PORTER = {
  cut: 'coat',
  skin: TANNED,
  bareArms: true,
  girth: 1,
  eyes: EYES.keen,
  body: [garb.BARE_CHEST, garb.SACK],
} as const;
const SCHOLAR = { cut: 'robe', eyes: EYES.calm, head: [hats.SOFT_CAP] } as const;
const MERCHANT = {
  cut: 'robe',
  girth: 2,
  eyes: EYES.smiling,
  collar: gold[3],
  body: [garb.BROCADE, garb.PURSE],
} as const;
const SWORDSMAN = {
  cut: 'coat',
  stature: 1,
  eyes: EYES.keen,
  mouth: MOUTHS.small,
  body: [garb.SWORD_ON_BACK, garb.SASH],
} as const;
/** A shaven head is hair in the colour of skin. */
const MONK = {
  cut: 'robe',
  hair: pale(skin),
  eyes: EYES.shut,
  head: [hair.SHAVEN_DOTS],
  body: [garb.BEADS],
} as const;
const LADY = { cut: 'gown', eyes: EYES.lashes, mouth: MOUTHS.lips, body: [garb.SASH] } as const;
const OFFICIAL = {
  cut: 'robe',
  girth: 1,
  eyes: EYES.calm,
  accent: deep(gold),
  body: [garb.PENDANT],
} as const;

const KINDS: Readonly<Record<string, readonly Look[]>> = {
  farmer: [
    { ...FARMER, cloth: pale(indigo), accent: deep(leaf), head: [hats.STRAW_HAT] },
    {
      ...FARMER,
      cut: 'robe',
      cloth: deep(leaf),
      accent: deep(indigo),
      eyes: EYES.gentle,
      head: [hats.HEADSCARF],
    },
    {
      ...FARMER,
      cloth: pale(tile),
      accent: deep(wood),
      hair: GREY_HAIR,
      stature: -1,
      eyes: EYES.smiling,
      head: [hats.STRAW_HAT, GOATEE],
    },
  ],
  porter: [
    { ...PORTER, cloth: deep(tile), accent: pale(plaster), head: [hair.TOPKNOT, hats.HEADBAND] },
    { ...PORTER, cloth: deep(wood), accent: deep(stone), stature: 1, head: [hats.BANDANA, FULL_BEARD] },
    {
      ...PORTER,
      cloth: deep(leaf),
      accent: ORANGE,
      girth: 0,
      hair: BROWN_HAIR,
      mouth: MOUTHS.laugh,
      head: [hats.BANDANA],
    },
  ],
  scholar: [
    { ...SCHOLAR, cloth: WHITE, accent: deep(indigo), collar: indigo[2], eyes: EYES.bright },
    { ...SCHOLAR, cloth: pale(indigo), accent: deep(tile), head: [hats.SOFT_CAP, MOUSTACHE] },
    { ...SCHOLAR, cloth: pale(jade), accent: deep(earth), hair: GREY_HAIR, head: [hats.SOFT_CAP, GOATEE] },
  ],
  merchant: [
    { ...MERCHANT, cloth: deep(jade), accent: deep(wood), head: [hats.ROUND_CAP, MOUSTACHE] },
    {
      ...MERCHANT,
      cloth: ORANGE,
      accent: deep(violet),
      girth: 1,
      eyes: EYES.gentle,
      mouth: MOUTHS.lips,
      head: [hair.LOW_BUN, hair.HAIRPIN],
    },
    {
      ...MERCHANT,
      cloth: deep(wood),
      accent: deep(red),
      hair: GREY_HAIR,
      head: [hats.ROUND_CAP, FULL_BEARD],
    },
  ],
  swordsman: [
    { ...SWORDSMAN, cloth: deep(indigo), accent: WHITE, head: [hair.SWEPT_FRINGE, hair.PONYTAIL] },
    {
      ...SWORDSMAN,
      cloth: deep(red),
      accent: deep(tile),
      eyes: EYES.lashes,
      mouth: MOUTHS.lips,
      head: [hair.FRINGE, hair.PONYTAIL],
    },
    {
      ...SWORDSMAN,
      cloth: deep(tile),
      accent: deep(red),
      eyes: EYES.fierce,
      head: [hats.STRAW_HAT, MOUSTACHE],
    },
  ],
  monk: [
    { ...MONK, cloth: ORANGE, accent: deep(earth), girth: 1, eyes: EYES.smiling },
    { ...MONK, cloth: pale(stone), accent: deep(tile), stature: -1, eyes: EYES.dots },
    {
      ...MONK,
      cloth: deep(gold),
      accent: deep(red),
      head: [hair.SHAVEN_DOTS, LONG_BROWS, WHITE_BEARD],
      body: [garb.KASAYA],
    },
  ],
  lady: [
    { ...LADY, cloth: pale(pink), lower: WHITE, accent: deep(pink), head: [hair.FRINGE, hair.LOOPED_BUNS] },
    {
      ...LADY,
      cloth: pale(gold),
      lower: pale(leaf),
      accent: deep(jade),
      hair: BROWN_HAIR,
      head: [hair.LONG_HAIR, hair.LOW_BUN, hair.FLOWER],
    },
    {
      ...LADY,
      cloth: deep(indigo),
      lower: pale(violet),
      accent: deep(gold),
      hair: GREY_HAIR,
      eyes: EYES.gentle,
      head: [hair.LOW_BUN, hair.HAIRPIN],
    },
  ],
  official: [
    { ...OFFICIAL, cloth: deep(leaf), girth: 0, eyes: EYES.keen, head: [hats.WINGED_FUTOU] },
    { ...OFFICIAL, cloth: deep(red), head: [hats.WINGED_FUTOU, MOUSTACHE] },
    { ...OFFICIAL, cloth: deep(violet), hair: GREY_HAIR, head: [hats.WINGED_FUTOU, LONG_BEARD] },
  ],
  vip: [
    {
      ...MERCHANT,
      cloth: deep(violet),
      sleeve: pale(gold),
      accent: pale(gold),
      stature: 1,
      eyes: EYES.keen,
      head: [hats.GOLD_CROWN, FULL_BEARD],
    },
    {
      ...LADY,
      cloth: deep(red),
      sleeve: pale(gold),
      accent: deep(jade),
      collar: gold[3],
      girth: 1,
      stature: 1,
      head: [hats.PHOENIX_CROWN],
      body: [garb.BROCADE],
    },
  ],
};

export const GUESTS = Object.entries(KINDS).flatMap(([kind, looks]) =>
  looks.map((look, index) => ({ name: `${kind}${index}`, look })),
);
