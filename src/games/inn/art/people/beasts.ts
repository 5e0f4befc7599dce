import { INK, Pixels, RAMPS, type Point } from '../../../../artkit/pixels';
import { art, deep, FIXED, ORANGE, put, type Stamp, type Tones } from './look';

interface Beast {
  readonly fur: Tones;
  readonly belly: number;
  /** Half the length and half the height of the trunk. */
  readonly bulk: Point;
  readonly legLength: number;
  readonly legWidth: number;
  readonly paw: number;
  /** Counts from the chest. */
  readonly head: Stamp;
  readonly jaws: Stamp;
  /** Counts from the rump. */
  readonly tail: Stamp;
  /** Counts from the middle of the trunk. */
  readonly markings: Stamp;
}

export interface BeastPose {
  readonly shift: Point;
  readonly nod: number;
  /** How far the legs reach fore and aft. */
  readonly stretch: number;
  readonly bites?: boolean;
}

export const BEASTS: Readonly<Record<string, Beast>> = {
  wolf: {
    fur: deep(RAMPS.stone),
    belly: RAMPS.snow[3],
    bulk: [9, 4],
    legLength: 6,
    legWidth: 2,
    paw: RAMPS.snow[3],
    head: art(
      -8,
      -11,
      `.....C...C...
       ....CC..CcC..
       ....CC.CcPC..
       ....cddccPC..
       ...cddcccccC.
       ...ceeccccCCC
       ..ddyeccccCC.
       eddddccwwcCCC
       eccccwwwwcCC.
       .wwwwwwwwWCCC
       ..WWWwwwWWCC.
       ......wwwWC..
       .......wW....`,
    ),
    jaws: art(
      -8,
      -2,
      `.wmwmmm
       ..mPPm.
       .wwwww.`,
    ),
    tail: art(
      -2,
      -8,
      `.....ww
       ....cwW
       ...cccC
       ..cdcCC
       ..dccC.
       .ccCC..
       ccCC...`,
    ),
    markings: art(
      -5,
      -5,
      `.C.C........
       CCCCCCCCCCC.
       CCDCCDCCCCCC
       .C..C..CC.C.`,
    ),
  },
  boar: {
    fur: deep(RAMPS.earth),
    belly: RAMPS.earth[1],
    bulk: [10, 7],
    legLength: 3,
    legWidth: 3,
    paw: RAMPS.hair[2],
    head: art(
      -8,
      -7,
      `......C...CC..
       .....CC..CPC..
       .....dddcCPC..
       ....dddccccCD.
       ....dccccccCD.
       ...dceeccccCCD
       .w.dcrecccccCD
       .wddccccwcccCD
       pppPccccwcccCD
       pepPcccwwccCCD
       pppPCwwwCcCCD.
       .PPCCCCCCCCD..
       ....CCCCCCD...`,
    ),
    jaws: art(-6, 5, `mmmm .CCC`),
    tail: art(-1, -5, `..cc .c.c .cc. cc..`),
    markings: art(
      -7,
      -9,
      `..D..D........
       .DD.DD.D......
       DDDDDDDDD.D...
       DDCDDCDDDDDD..
       .C..C..C..C...
       ..............
       ......C....C..
       .....C....C...
       ........C.....
       .......C......`,
    ),
  },
  tiger: {
    fur: ORANGE,
    belly: RAMPS.plaster[4],
    bulk: [10, 5],
    legLength: 5,
    legWidth: 4,
    paw: RAMPS.plaster[4],
    head: art(
      -7,
      -12,
      `.cc.......cc...
       cffc.....cffC..
       cfddeeeeecfCC..
       .ddddcecccccC..
       .dddceeeccccee.
       eeddccecccccCC.
       dfeeeeeeeefcCee
       dfyecccyeffccCC
       eccddcccccceeeC
       ffffPPPffccccCF
       .ffffeffffceeF.
       .fffefeffffFFF.
       ..fffffffFFF...
       ....FFFFFF.....`,
    ),
    jaws: art(
      -5,
      -1,
      `mwmmmwm
       mwPPPwm
       .mmmmm.
       .fffff.`,
    ),
    tail: art(-2, -11, `..ee.. ..ccc. ...ee. ....cc ....ee ....cC ...eeC ..ccC. cceC..`),
    markings: art(
      -4,
      -5,
      `e..ee..ee....
       e..ee..ee..e.
       e...e...e..ee
       ....e...e...e
       .............
       ..e...e...e..
       ..e...e...e..`,
    ),
  },
};

function drawLeg(
  canvas: Pixels,
  beast: Beast,
  [x, y]: Point,
  reach: number,
  ground: number,
  isFar: boolean,
): void {
  const [, shade, base] = beast.fur;
  for (let column = 0; column < beast.legWidth; column++) {
    const colour = isFar || column === beast.legWidth - 1 ? shade : base;
    canvas.line([x + column, y], [x + column + reach, ground], colour);
  }
  canvas.rect(x + reach - 1, ground, beast.legWidth + 1, 1, isFar ? shade : beast.paw);
}

export function drawBeast(beast: Beast, pose: BeastPose, size: number, [footX, footY]: Point): Pixels {
  const canvas = new Pixels(size, size);
  const [D, C, c, d] = beast.fur;
  const legend = { ...FIXED, D, C, c, d };
  const [length, height] = beast.bulk;
  const x = footX + 2 + pose.shift[0];
  const y = footY - beast.legLength - height + pose.shift[1];
  const ground = footY - 1 + Math.min(0, pose.shift[1]);
  const [fore, hind] = [x - length + 3, x + length - 2 - beast.legWidth];
  drawLeg(canvas, beast, [fore - 3, y + 2], -pose.stretch, ground - 1, true);
  drawLeg(canvas, beast, [hind - 4, y + 2], pose.stretch, ground - 1, true);
  put(canvas, [x + length, y + pose.nod], beast.tail, legend);
  canvas.ellipse(x, y, length, height, (_, row) => {
    if (row >= y + height - 2) return row === y + height - 1 ? beast.belly : C;
    return row < y - height + 2 ? d : c;
  });
  drawLeg(canvas, beast, [fore + 2, y + 1], -pose.stretch, ground, false);
  drawLeg(canvas, beast, [hind + 1, y + 1], pose.stretch, ground, false);
  put(canvas, [x, y], beast.markings, legend);
  const chest: Point = [x - length + 1, y + pose.nod];
  put(canvas, chest, beast.head, legend);
  if (pose.bites) put(canvas, chest, beast.jaws, legend);
  return canvas.outlined(INK);
}
