import { INK, Pixels, RAMPS } from '../../../../artkit/pixels';
import { ROOM_VIEW } from '../../content/floorPlan';
import { LAMPS } from '../../content/lamps';
import { byLevel, type Level } from './tones';

const { red, gold, wood, darkWood, jade } = RAMPS;

export type Indoors = keyof typeof LAMPS;

const PAPER = [
  '..bbbba..',
  '.bcbccba.',
  'bcbcdcbba',
  'bcbdedcba',
  'bcbdedcba',
  'bbbcdcbaa',
  '.bbbcbaa.',
  '..abbaa..',
];
const RED_PAPER = { a: red[1], b: red[2], c: red[3], d: red[4], e: gold[4] };
const RED_PAPER_LIT = { a: red[2], b: red[3], c: red[4], d: gold[3], e: gold[4] };
const OILED_PAPER = { a: gold[1], b: gold[2], c: gold[3], d: gold[4], e: gold[4] };
const OILED_PAPER_LIT = { a: gold[2], b: gold[3], c: gold[4], d: gold[4], e: 0xffffff };

function isForGuests(room: Indoors): boolean {
  return room === 'lobby' || room === 'rooms';
}

export function hangLanterns(picture: Pixels, room: Indoors, level: Level): Pixels {
  const cap = byLevel(level, wood[1], darkWood[2], gold[3]);
  const lantern = new Pixels(13, 13).stamp(2, 2, PAPER, isForGuests(room) ? RED_PAPER : OILED_PAPER);
  lantern.rect(level === 3 ? 2 : 4, 1, level === 3 ? 9 : 5, 1, cap).rect(4, 10, 5, 1, cap);
  for (const [x, y] of LAMPS[room]) {
    picture.rect(x, y - 13, 1, 8, INK).paste(lantern.outlined(darkWood[1]), x - 6, y - 6);
    if (level > 1)
      picture.stamp(x - 1, y + 6, ['.j.', '.y.', 'yyo', 'yyo', 'y.o'], {
        j: jade[2],
        y: gold[3],
        o: gold[1],
      });
  }
  return picture;
}

export function glow(room: Indoors): Pixels {
  const picture = new Pixels(ROOM_VIEW.width, ROOM_VIEW.height);
  for (const [x, y] of LAMPS[room])
    picture.stamp(x - 4, y - 4, PAPER, isForGuests(room) ? RED_PAPER_LIT : OILED_PAPER_LIT);
  return picture;
}
