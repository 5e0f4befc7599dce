import type { ComponentType } from 'react';
import { TONES, type Drawing, type Tone } from '../../../../../artkit/ink';
import { WHITE } from '../../pictures/props/flourishes';
import { BAMBOO } from '../../pictures/props/tableware';
import { Amulet, type AmuletLook } from './Amulet';
import { BurstingLantern, RiceJar, StarredBowl, TurtleCake, TwinBowls, UpturnedBowl } from './kitchenEmblems';
import { Bagua, BambooSteps, Blaze, CartWheel, RolyPoly } from './luckEmblems';
import {
  Broom,
  FlungCoin,
  HeapedBasket,
  Magnet,
  RedSeat,
  Rooster,
  RoundTable,
  SnippedTag,
  SproutingCoin,
} from './moneyEmblems';

const JADE: Tone = { fill: '#58d8a8', shade: '#249878' };
const PLUM: Tone = { fill: '#9060e0', shade: '#5c38a8' };
const NAVY: Tone = { fill: '#3c54c0', shade: '#28348c' };
const PINK: Tone = { fill: '#ff9cc4', shade: '#e0609c' };
const SKY: Tone = { fill: '#78d4ff', shade: '#3c9ce0' };
const YELLOW: Tone = { fill: '#ffe060', shade: '#f0b030' };
const ORANGE: Tone = { fill: '#ff9838', shade: '#d86024' };
const SLATE: Tone = { fill: '#686090', shade: '#443c68' };
const RED = TONES.lantern.fill;
const CREAM = TONES.paper.fill;

const CHARMS: Record<string, AmuletLook & { Emblem: ComponentType }> = {
  echo: { Emblem: TwinBowls, shape: 'lock', tone: SKY, trim: WHITE },
  frontRow: { Emblem: RedSeat, shape: 'fan', tone: PLUM },
  interest: { Emblem: SproutingCoin, shape: 'pouch', tone: NAVY },
  steady: { Emblem: RolyPoly, shape: 'gourd', tone: JADE, trim: '#d0ffe8' },
  ladder: { Emblem: BambooSteps, shape: 'talisman', tone: YELLOW, trim: RED },
  magnet: { Emblem: Magnet, shape: 'octagon', tone: SKY, trim: NAVY.fill },
  coinShot: { Emblem: FlungCoin, shape: 'diamond', tone: TONES.lantern, cord: TONES.gold },
  houseSpecial: { Emblem: StarredBowl, shape: 'blossom', tone: PINK, trim: WHITE },
  thrift: { Emblem: RiceJar, shape: 'sachet', tone: JADE, trim: CREAM },
  sendOff: { Emblem: BurstingLantern, shape: 'disc', tone: NAVY },
  emptyStall: { Emblem: UpturnedBowl, shape: 'talisman', tone: SLATE, trim: SKY.fill, cord: TONES.blue },
  fullStall: { Emblem: HeapedBasket, shape: 'pouch', tone: ORANGE, trim: CREAM },
  earlyBird: { Emblem: Rooster, shape: 'fan', tone: SKY, trim: ORANGE.fill },
  safekeeping: { Emblem: Bagua, shape: 'sachet', tone: TONES.lantern, trim: TONES.lantern.shade },
  haggler: { Emblem: SnippedTag, shape: 'plaque', tone: BAMBOO, trim: TONES.wood.shade },
  cartwright: { Emblem: CartWheel, shape: 'octagon', tone: TONES.green, trim: TONES.green.shade },
  roundTable: { Emblem: RoundTable, shape: 'disc', tone: YELLOW, trim: TONES.gold.shade },
  bouncer: { Emblem: Broom, shape: 'bell', tone: TONES.blue, trim: WHITE },
  slowFood: {
    Emblem: TurtleCake,
    shape: 'plaque',
    tone: { fill: '#3ca858', shade: '#207848' },
    trim: BAMBOO.fill,
  },
  momentum: { Emblem: Blaze, shape: 'peach', tone: { fill: '#a82858', shade: '#701848' }, cord: TONES.gold },
};

export const drawings: Drawing[] = Object.entries(CHARMS).map(([id, { Emblem, ...look }]) => ({
  name: `charm-${id}`,
  box: [-90, -110, 180, 220],
  use: 'picture',
  quality: 38,
  art: (
    <Amulet {...look}>
      <Emblem />
    </Amulet>
  ),
}));
