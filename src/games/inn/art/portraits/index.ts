import type { Sprite } from '../../../../artkit/pixels';
import { manager, storyteller, swordsman } from './cast/elders';
import { aunt, playerFemale, playerMale } from './cast/family';
import { doorboy, guard, runner } from './cast/staffMen';
import { chef, herbalist, musician, waiter } from './cast/staffWomen';
import { accountant, commissioner, constable, rival } from './cast/townsfolk';
import { face } from './face';
import { Figure } from './Figure';
import { EMOTIONS } from './sitter';

const CAST = {
  manager,
  chef,
  waiter,
  guard,
  runner,
  herbalist,
  storyteller,
  musician,
  accountant,
  doorboy,
  playerMale,
  playerFemale,
  aunt,
  rival,
  commissioner,
  constable,
  swordsman,
};

export const sprites: Sprite[] = Object.entries(CAST).flatMap(([who, sitter]) => {
  const figure = new Figure();
  sitter.draw(figure, sitter.skin);
  const faceless = figure.pixels();
  return EMOTIONS.map((emotion) => ({
    name: `portrait/${who}/${emotion}`,
    pixels: faceless.mapped((colour) => colour).paste(face(sitter, figure, emotion)),
  }));
});
