import { Pixels, RAMPS } from '../../../../artkit/pixels';
import { notice, write } from '../indoors/hangings';
import { Iso, paintOf } from '../indoors/Iso';
import { legs } from '../indoors/joinery';
import { brocade, panels } from '../indoors/textures';
import { tone } from '../indoors/tones';
import { WARES } from '../indoors/wares';
import { slope } from './parts';

const { wood, darkWood, red, gold, jade, indigo, plaster, pink, snow, tile, violet, hair } = RAMPS;

function tallCanvas(): Iso {
  return new Iso(new Pixels(128, 160), [64, 128]);
}

/** It stands in the street, so only what tops the wall is drawn. */
function signboard(): Iso {
  const flag = new Pixels(17, 27).rect(0, 0, 17, 27, (x, y) => {
    if (y > 21) return y - 22 > 4 - Math.abs((x % 6) - 2) * 2 ? null : red[2];
    return x < 2 || x > 14 || y < 3 || y > 18 ? indigo[x % 4 ? 2 : 3] : plaster[4];
  });
  write(flag, 4, 6, 'wine', red[1]);
  return tallCanvas()
    .box([-8, 0, 62], [2, 2, 44], wood[3])
    .box([-8, 0, 106], [2, 2, 2], gold[3])
    .box([-7, 2, 102], [1, 21, 1], wood[2])
    .side([-6, 5, 75], 17, 27, paintOf(flag));
}

function awning(): Iso {
  const stripe = (along: number): number => (Math.floor(along / 5) % 2 ? plaster[4] : jade[2]);
  const iso = new Iso().box([0, 33, 32], [1, 1, 9], wood[1]).box([0, 33, 37], [7, 1, 1], wood[2]);
  slope(iso, [0, 0, 42], [7, 35, 3], (down, along) => tone(stripe(along), down ? 0 : -2));
  return iso.side([8, 0, 35], 35, 4, (x, y) =>
    y === 3 && (x % 5) % 4 === 0 ? null : tone(stripe(34 - x), -2),
  );
}

function goldPlaque(): Iso {
  const face = new Pixels(38, 17)
    .rect(0, 0, 38, 17, (x, y) => gold[(x + y) % 3 ? 3 : 1])
    .rect(2, 2, 34, 13, hair[0]);
  write(write(face, 7, 4, 'joy', gold[3]), 22, 4, 'come', gold[3]);
  const iso = tallCanvas().box([0, 0, 55], [2, 38, 17], gold[2]).side([2, 0, 55], 38, 17, paintOf(face));
  const silk = new Pixels(42, 20).rect(0, 0, 42, 20, (x, y) => {
    const out = Math.abs(x - 20.5);
    if (out > 18) return y > 1 && y < 17 + (x % 2) ? red[x % 2 ? 2 : 3] : null;
    const sag = y - Math.round(2 * Math.sin((out / 18) * Math.PI));
    return sag === 1 ? red[3] : sag === 2 ? red[2] : null;
  });
  const rosette = new Pixels(8, 7)
    .ellipse(4, 3.5, 4, 3.5, red[1])
    .ellipse(3.6, 3, 3, 2.6, (x, y) => red[(x + y) % 3 ? 3 : 2]);
  return iso.side([3, -2, 55], 42, 20, paintOf(silk)).stand([3, 19, 71], rosette);
}

/** A couch with a tray table, in the angle of a painted screen. */
function privateBooth(): Iso {
  const painting = new Pixels(31, 27).rect(0, 0, 31, 27, (x, y) => {
    if (y < 2 && (x % 10 < 2 || x % 10 > 8)) return y && x % 10 ? darkWood[2] : null;
    if (x % 10 === 0 || y === 0 || y > 19) return darkWood[2];
    const ridge = 7 + Math.abs(((x + 3) % 13) - 6) * 1.4;
    if (y > ridge) return jade[(x + 3) % 13 < 6 ? 2 : 1];
    return Math.hypot(x - 16, y - 5) < 2.3 ? red[2] : gold[y < 9 ? 3 : 4];
  });
  const iso = new Iso()
    .box([0, 0, 0], [1, 31, 24], darkWood[2])
    .side([1, 0, 0], 31, 27, paintOf(painting))
    .box([1, 0, 0], [13, 1, 24], panels(darkWood[3], gold[3], 13, 19, red[2]));
  legs(iso, [2, 2], [12, 29], 3, darkWood[2]).box([2, 1, 3], [12, 30, 2], darkWood[3]);
  iso.box([2, 2, 5], [11, 28, 1], violet[2], brocade(violet[2]));
  iso.box([2, 3, 6], [3, 8, 4], pink[2]).box([4, 12, 6], [8, 8, 3], red[1], darkWood[2]);
  return iso
    .stand([8, 16, 9], WARES.flask)
    .box([2, 21, 6], [3, 8, 4], pink[2])
    .box([2, 30, 5], [12, 1, 4], (x, y) => (y === 0 || x % 3 === 0 ? darkWood[3] : null), darkWood[4]);
}

function playbill(): Iso {
  const bill = notice().rect(2, 2, 7, 6, red[2]).stamp(3, 3, ['.#.#.', '.....', '#####', '.###.'], {
    '#': snow[4],
  });
  return new Iso()
    .box([0, 0, 0], [2, 5, 2], wood[1])
    .box([12, 0, 0], [2, 5, 2], wood[1])
    .box([0, 1, 2], [2, 2, 8], wood[2])
    .box([12, 1, 2], [2, 2, 8], wood[2])
    .box([0, 1, 9], [14, 2, 19], wood[1])
    .front([1, 3, 11], 11, 15, paintOf(bill))
    .box([-1, 0, 28], [16, 4, 2], tile[2], (u) => tile[u % 3 ? 3 : 1]);
}

/** Keeps to the table's near corner, clear of the dishes. */
function teaService(): Iso {
  const pot = new Pixels(12, 9).stamp(
    1,
    1,
    ['....ii....', '...wwws...', 'w.iiiiiiss', 'w.wwwwws.s', '.wwwiwwsss', '..wwwwss..', '...ssss...'],
    { w: snow[4], s: snow[2], i: indigo[3] },
  );
  return new Iso().stand([12, 12, 10], pot);
}

function cushions(): Iso {
  return new Iso().box([4, 4, 4], [8, 8, 2], pink[1], (u, v) =>
    tone(pink[2], u > 2 && u < 5 && v > 2 && v < 5 ? -1 : u % 7 && v % 7 ? 1 : 0),
  );
}

/** One ledger for each column, on the counter. */
function bookkeeping(): Iso {
  const iso = new Iso();
  [indigo[2], red[2], jade[2], indigo[2]].forEach((cover, index) => {
    const [u, z] = [2 + (index % 2), 10 + index * 2];
    iso.box(
      [u, 22, z],
      [7, 9, 2],
      (_, y) => (y ? plaster[4] : cover),
      (a, b) => (a === 2 && b > 1 && b < 7 ? plaster[4] : cover),
    );
  });
  return iso;
}

export const lobby = {
  signboard,
  awning,
  goldPlaque,
  privateBooth,
  playbill,
  teaService,
  cushions,
  bookkeeping,
};
