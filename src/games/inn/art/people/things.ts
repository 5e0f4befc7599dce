import { RAMPS, type Colour, type Pixels, type Point } from '../../../../artkit/pixels';
import { art, put, type Stamp } from './look';
import type { Held } from './pose';

/** Each counts from the hand that holds it. */
export const THINGS = {
  cup: art(-2, -3, `wgw wwW .W.`),
  bowl: art(-2, -4, `.wwf. wwwww uWuWu .uuu.`),
  ledger: art(-3, -3, `ffffFfff fNfNFfNf fNfNFfff ffffFfff uuuuuuuu`),
  brush: art(-2, -4, `..r ..Z .Z. .Z. .Z. e..`),
  teapot: art(-7, -3, `...uu.. w.wwwW. .wwuwWW ..wwwW. ...WW..`),
  tippedTeapot: art(-7, -3, `..uu... ..wwwW. .wwuwWW wwwwwW. ...WW..`),
  wok: art(-8, -2, `NnnnnnNOO kjjjjkK.. .kkkKK...`),
  mortar: art(-2, -2, `nVgVnN nnnnNN .nnNN. .NNNN.`),
  pestle: art(-1, -3, `zZ zZ zZ zZ zZ`),
  shutFan: art(-2, -7, `fF fF fF fF oO .O`),
  halfFan: art(-4, -7, `.ffFf ffFfF .fFf. .fFF. ..oO. ...O.`),
  openFan: art(-6, -7, `..fffff.. .ffrfFff. fFffNfFff .fFNNFff. ..FoFoF.. ....oO...`),
  abacus: art(-1, -2, `ooooooooo OyeyeeeyO OoooooooO OeyeyeyeO OOOOOOOOO`),
  abacusMoved: art(-1, -2, `ooooooooo OeyeyyeeO OoooooooO OyeyeeyyO OOOOOOOOO`),
  pipa: art(
    -1,
    -4,
    `Oy......... yOO........ ..Oo....... ...oZz..... ....ZfzzZ.. ....ZzfzzZ. ....ZzzfzZo ....oZzOOZo .....oZZZo. ......ooo..`,
  ),
  towelHung: art(-3, 0, `.ww wwW wwW uuu wW.`),
  towelRaised: art(-5, -7, `wuw.. wuww. ..wwW ...wW ...wW ...wW`),
  towelSnapped: art(-8, -3, `wu..... wuww.ww .uWwwwW ...WW..`),
  towelFalling: art(-6, -1, `...ww .wwwW uwW.. wu...`),
  note: art(0, 0, `.yy .y. yy. yy.`),
  spark: art(-1, -1, `.f. fyf .f.`),
  steam: art(0, 0, `.w w. .W`),
  dust: art(0, 0, `.F.. FfF. ...F`),
  food: art(0, 0, `.g..y y.r.. ...g.`),
} as const;

export const holding =
  (inFar?: Stamp, inNear?: Stamp): Held =>
  (layer, far, near) => {
    put(layer, far, inFar);
    put(layer, near, inNear);
  };

/** Puts a stamp some way from the far hand. */
export const beside =
  (stamp: Stamp, x: number, y: number): Held =>
  (layer, far) =>
    put(layer, [far[0] + x, far[1] + y], stamp);

/** A shaft through a hand. Its ends count from the hand. */
export function shaft(layer: Pixels, [x, y]: Point, butt: Point, tip: Point, colour: Colour): Point {
  const end: Point = [x + tip[0], y + tip[1]];
  layer.line([x + butt[0], y + butt[1]], end, colour);
  return end;
}

/** A tool in the far hand, with a head at the tip of its handle. */
export const tool =
  (head: Stamp, tip: Point, butt: Point = [0, 0]): Held =>
  (layer, far) =>
    put(layer, shaft(layer, far, butt, tip, RAMPS.wood[3]), head);

export const TOOL_HEADS = {
  ladle: art(-2, 0, `wnnN .NN.`),
  broom: art(-3, 0, `..rrR. .zzzZ. zzZzZo zZzZzo`),
  mallet: art(-2, -2, `zzzZo ZZZoO ZZZoO`),
  malletDown: art(-2, -2, `zzZ ZZo ZZo ZZo ooO`),
  ferrule: art(-1, -1, `yy yY`),
} as const;

/** The streak that a blow leaves, in front of the far hand. */
export const streak: Held = (layer, far) =>
  put(layer, far, art(-9, -10, `....ww ..ww.. .wW... .w.... wW.... w..... W.....`));
