import { createElement } from 'react';
import type { Drawing } from '../../../../artkit/ink';
import { Bat } from './Bat';
import { Centipede } from './Centipede';
import { EarthOx } from './EarthOx';
import { FloodDragon } from './FloodDragon';
import { Golem } from './Golem';
import { Jiangshi } from './Jiangshi';
import { Lich } from './Lich';
import { Ogre } from './Ogre';
import { Pangolin } from './Pangolin';
import { Rat } from './Rat';
import { Shaman } from './Shaman';
import { Slime } from './Slime';
import { Spider } from './Spider';
import { TigerAunt } from './TigerAunt';
import { Toad } from './Toad';
import { Trickster } from './Trickster';
import { Wisp } from './Wisp';
import { Wraith } from './Wraith';

const SCENES = {
  rat: Rat,
  centipede: Centipede,
  slime: Slime,
  bat: Bat,
  toad: Toad,
  wisp: Wisp,
  spider: Spider,
  shaman: Shaman,
  wraith: Wraith,
  jiangshi: Jiangshi,
  pangolin: Pangolin,
  trickster: Trickster,
  lich: Lich,
  tigerAunt: TigerAunt,
  golem: Golem,
  earthOx: EarthOx,
  floodDragon: FloodDragon,
  ogre: Ogre,
};

/** 225 x 150 pixels: above the size shown, and under 9 kB a card on average. */
const DENSITY = 0.75;

export const drawings: Drawing[] = Object.entries(SCENES).map(([id, Scene]) => ({
  name: `card-${id}`,
  use: 'picture',
  box: [-150, -100, 300, 200],
  density: DENSITY,
  art: createElement(Scene),
}));
