import { RAMPS, type Colour, type Pixels, type Ramp } from '../../../../../artkit/pixels';
import { project, RING } from '../../../content/floorPlan';
import { lanternString } from '../lamps';
import { rock } from '../plants';
import { chance, flagstone, strew, swell, tone, wrap } from '../texture';
import { blankYard, pave } from './floor';

const { darkWood, earth, gold, indigo, jade, leaf, plaster, red, stone, wood } = RAMPS;

/** How far inside the resting area a point is, in tiles. */
function insideRest(x: number, y: number): number {
  return Math.min(x - 3, 9 - x, y, 4 - y);
}

/** 0 at the middle of the training ring and 1 at its rim. */
function ringRadius(x: number, y: number): number {
  return Math.hypot((x - RING.x) / RING.across, (y - RING.y) / RING.down);
}

function neglected(picture: Pixels): void {
  pave(picture, (x, y) => {
    if (ringRadius(x, y) + swell(x * 2, y * 2) * 0.5 < 1) return earth[swell(x * 3, y * 3) > 0.7 ? 2 : 3];
    const inside = Math.min(x - 3 - chance(y * 8, 1) * 0.3, 9 - x - chance(y * 8, 2) * 0.3, y - 0.5, 4 - y);
    if (inside < 0 || swell(x * 1.6, y * 1.6 + 7) > 0.9) return null;
    if (inside < 0.07 || wrap(x, 1.5) < 0.07) return earth[2];
    if (x > 6.4 && x < 7.2 && y > 2 && y < 2.7) return indigo[wrap(x + y, 0.3) < 0.07 ? 3 : 2];
    return wrap(y, 0.25) < 0.07
      ? earth[3]
      : wrap(Math.floor(x * 2) + Math.floor(y * 4), 2)
        ? earth[4]
        : wood[4];
  });
  for (const [tileX, tileY] of [
    [1.2, 7],
    [5.5, 10.8],
    [2.4, 3.9],
    [9.4, 1.4],
    [1.3, 11],
    [5.6, 7],
    [12.3, 4.8],
  ] as const) {
    const [x, y] = project(tileX, tileY).map(Math.round) as [number, number];
    strew(x, 3, [x - 8, y - 3, 16, 6], (atX, atY, index) => rock(picture, atX, atY, 2 + (index % 2)));
    strew(y, 4, [x - 12, y - 9, 20, 9], (atX, atY) =>
      picture.stamp(atX, atY, ['..y....', 'y.l..y.', 'l.m.l..', '.mm.m.l', '.mdmdm.', '..ddd..'], {
        y: earth[4],
        l: leaf[2],
        m: leaf[1],
        d: leaf[0],
      }),
    );
  }
}

function deck(picture: Pixels, ramp: Ramp, border: Colour): void {
  for (const drop of [3, 2, 1])
    pave(picture, (x, y) => (insideRest(x, y) >= 0 ? darkWood[drop === 3 ? 0 : 2] : null), drop);
  pave(picture, (x, y) => {
    const inside = insideRest(x, y);
    if (inside < 0) return null;
    if (inside < 0.19) return inside < 0.125 ? border : ramp[1];
    const plank = Math.floor(y / 0.375);
    const along = (x + plank * 0.875) / 2.5;
    if (wrap(y, 0.375) < 0.0625 || wrap(along, 1) < 0.025) return ramp[2];
    return tone(ramp, chance(along, plank) < 0.3 === swell(x * 1.5, y * 16) < 0.82 ? 4 : 3);
  });
}

function rakedRing(picture: Pixels): void {
  pave(picture, (x, y) => {
    const radius = ringRadius(x, y);
    if (radius > 1) return null;
    if (radius > 0.94) return wrap(Math.atan2(y - RING.y, x - RING.x), 0.16) < 0.04 ? wood[1] : wood[3];
    return radius > 0.91 ? earth[3] : wrap(radius, 0.13) < 0.035 ? plaster[1] : plaster[2];
  });
}

function pavedRing(picture: Pixels): void {
  pave(picture, (x, y) => (ringRadius(x, y) < 1 ? stone[1] : null), 2);
  pave(picture, (x, y) => {
    const radius = ringRadius(x, y);
    if (radius > 1) return null;
    if (radius > 0.9)
      return stone[radius < 0.925 || wrap(Math.atan2(y - RING.y, x - RING.x), 0.26) < 0.03 ? 2 : 3];
    if (radius > 0.4) return flagstone(x, y * 1.6, 0.1);
    if (radius > 0.36) return red[1];
    // The yin and yang.
    const [across, down] = [(x - RING.x) / RING.across / 0.36, (y - RING.y) / RING.down / 0.36];
    const lobe = Math.hypot(across, Math.abs(down) - 0.5);
    const dark = lobe < 0.16 ? down < 0 : lobe < 0.5 ? down > 0 : across > 0;
    return dark ? stone[1] : plaster[4];
  });
}

function comforts(picture: Pixels): void {
  for (let tileX = 3; tileX <= 8; tileX++) {
    for (const tileY of [1, 3]) {
      const [x, y] = project(tileX + 0.5, tileY + 0.5);
      const silk = (tileX + (tileY >> 1)) % 2 ? red : jade;
      picture
        .ellipse(x + 1, y + 2, 9, 4, wood[1])
        .ellipse(x, y + 1, 8, 4, silk[1])
        .ellipse(x, y - 1, 8, 3.6, silk[2]);
      picture.ellipse(x - 1, y - 2, 4.5, 1.6, silk[3]).rect(x - 1, y - 1, 2, 1, gold[3]);
    }
  }
  for (const x of [252, 308, 348, 388]) {
    const y = Math.round(x / 2 - 77);
    lanternString(picture, [x, y], [x + 36, y + 18]);
  }
  for (const x of [28, 68, 108]) lanternString(picture, [x, 131 - x / 2], [x + 40, 111 - x / 2]);
}

export function yardLevel(level: number): Pixels {
  const picture = blankYard();
  if (level === 0) neglected(picture);
  else if (level === 1) {
    deck(picture, wood, wood[2]);
    rakedRing(picture);
  } else {
    deck(picture, [darkWood[0], darkWood[1], darkWood[2], wood[2], wood[3]], red[2]);
    pavedRing(picture);
    comforts(picture);
  }
  return picture;
}
