import { INK, Pixels, RAMPS, type Colour, type Paint } from '../../../../artkit/pixels';
import { write, type Character } from './hangings';
import { panels, slats } from './textures';
import { byLevel, chance, SKY, tone, type Level } from './tones';

const { red, gold, plaster, wood, darkWood, indigo, leaf, stone, jade, earth, snow } = RAMPS;

export function timber(level: Level): Colour {
  return byLevel(level, wood[2], darkWood[3], red[2]);
}

function doorway(level: Level, width: number, height = 40): Pixels {
  const frame = tone(timber(level), -1);
  return new Pixels(width, height)
    .rect(1, 0, width - 2, height, tone(frame, -3))
    .rect(2, 0, width - 4, height, frame)
    .rect(0, 0, width, 3, frame)
    .rect(0, 0, width, 1, level === 3 ? gold[3] : tone(frame, 3))
    .rect(4, 3, width - 8, height - 3, darkWood[0]);
}

export function curtainDoor(level: Level, leadsTo: 'kitchen' | 'lobby'): Pixels {
  const cloth = leadsTo === 'kitchen' ? indigo[2] : red[2];
  const emblem: Character = leadsTo === 'kitchen' ? 'bowl' : 'wine';
  const door = doorway(level, 28).rect(4, 30, 20, 10, (x, y) =>
    x + y * 2 > 80 ? wood[2] : x + y * 2 > 72 ? wood[1] : darkWood[1],
  );
  door.rect(4, 4, 20, 24, (x, y) => {
    if (y > 18 && Math.abs(x - 13.5) < (y - 17) / 6) return null;
    if (y === 25) return level === 3 ? gold[3] : snow[3];
    return tone(cloth, [1, 0, 0, 0, -1][x % 5]! - (y < 6 ? 1 : 0));
  });
  if (level === 1) door.rect(18, 20, 4, 4, tone(cloth, 3)).dot(19, 21, cloth);
  return write(door, 9, 8, emblem, snow[4]);
}

export function plankDoor(level: Level): Pixels {
  const door = doorway(level, 28).rect(5, 4, 18, 36, slats(tone(wood[2], 1), 4));
  for (const y of [8, 32])
    door.rect(5, y, 18, 3, (x, row) =>
      row === y + 1 && x % 4 === 2 ? gold[3] : level === 3 ? gold[1] : stone[1],
    );
  write(door.rect(7, 13, 11, 11, plaster[4]), 8, 14, 'rice', red[1]);
  return door.stamp(19, 23, ['.o.', 'o.o', 'o.o', '.o.'], { o: darkWood[0] });
}

/** Only sky, stone and evergreens show through it, since one picture serves every hour and season. */
export function moonGate(level: Level): Pixels {
  const rim = byLevel(level, stone[3], stone[4], jade[3]);
  const garden = new Pixels(34, 41).rect(0, 0, 34, 41, (_, y) => (y > 28 ? earth[2] : SKY));
  for (const [x, y, radius] of [
    [4, 27, 6],
    [28, 26, 7],
  ] as const) {
    garden
      .ellipse(x, y, radius, radius - 1, leaf[0])
      .ellipse(x - 1, y - 1, radius - 1, radius - 2, (a, b) =>
        tone(leaf[1], chance(a >> 1, b >> 1) > 0.7 ? 1 : 0),
      );
  }
  for (const x of [7, 10]) {
    garden.rect(x, 0, 1, 31, (_, y) => ((y + x) % 6 ? leaf[1] : leaf[2]));
    garden.stamp(x + 1, x * 2 - 5, ['.###', '##..', '#.#.', '...#'], { '#': leaf[1] });
  }
  garden.polygon(
    [
      [7, 41],
      [16, 29],
      [21, 29],
      [26, 41],
    ],
    (_, y) => (y % 4 ? stone[3] : stone[2]),
  );
  // The circle sinks into the floor, so that it reads as a way through and not as a mirror.
  return new Pixels(38, 41)
    .ellipse(19, 24, 19, 24, stone[1])
    .ellipse(19, 24, 18, 23, (x, y) => tone(rim, y % 7 === 0 || x === 19 ? -2 : 0))
    .ellipse(19, 25, 15.5, 21.5, stone[1])
    .ellipse(20, 26, 14.5, 21, (x, y) => garden.get(x - 3, y));
}

/** Both leaves stand folded back against the wall. */
export function frontDoor(level: Level): Pixels {
  const door = doorway(level, 52, 41).rect(11, 3, 30, 38, SKY);
  door.rect(11, 31, 30, 10, (x, y) => (y === 31 ? leaf[3] : (x + y * 7) % 13 < 3 ? earth[4] : plaster[3]));
  door.ellipse(15, 30, 5, 4, leaf[2]).ellipse(14, 29, 3, 2, leaf[3]).ellipse(39, 31, 4, 3, leaf[2]);
  const boards = tone(timber(level), 1);
  for (const left of [2, 41]) {
    door.rect(left, 3, 9, 38, tone(boards, -4)).rect(left + 1, 4, 7, 36, boards);
    door.rect(left + 2, 6, 5, 15, (x, y) => ((x - left) % 2 === 0 && y % 3 ? plaster[3] : tone(boards, -2)));
    door
      .rect(left + 2, 28, 5, 9, tone(boards, -2))
      .rect(left + 3, 23, 3, 3, gold[3])
      .dot(left + 4, 24, INK);
  }
  return door.rect(11, 39, 30, 2, wood[1]).rect(11, 39, 30, 1, wood[3]);
}

/** The lattice is the same at every level, since one mask of panes serves them all. */
export function latticeWindow(level: Level, width = 26, height = 24): Pixels {
  const frame = tone(timber(level), -1);
  return new Pixels(width, height + 2)
    .rect(0, 0, width, height, tone(frame, -3))
    .rect(1, 1, width - 2, height - 2, level === 3 ? gold[2] : tone(frame, 2))
    .rect(2, 2, width - 4, height - 4, (x, y) => {
      const [a, b] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
      const isBar = a === 2 || b === 2 || a === 6 || b === 6 || (a < 6 && b === 11) || (b < 6 && a === 10);
      return isBar ? tone(frame, -1) : SKY;
    })
    .rect(0, height, width, 1, tone(frame, 4))
    .rect(0, height + 1, width, 1, tone(frame, -2));
}

/** A glimpse of the kitchen's shelves and firelight. */
export function servingWindow(level: Level): Pixels {
  const window = doorway(level, 36, 26).rect(4, 3, 28, 23, (_, y) =>
    y > 20 ? gold[2] : y > 15 ? gold[1] : darkWood[1],
  );
  window.rect(4, 15, 28, 1, darkWood[0]);
  for (const x of [6, 15, 24])
    window.stamp(x, 11, ['.www.', 'wwwww', 'iiiii', '.www.'], {
      w: x === 15 ? jade[3] : snow[2],
      i: indigo[2],
    });
  return window.rect(4, 3, 28, 6, (x, y) =>
    (x - 4) % 7 === 6 && y > 4 ? null : y === 7 ? snow[3] : indigo[2],
  );
}

/** The head of the lobby's stairs. */
export function landing(level: Level): Pixels {
  const door = doorway(level, 30, 32);
  for (let step = 0; step < 5; step++) door.rect(4 + step, 29 - step * 4, 22 - step, 2, tone(wood[2], -step));
  return door.rect(4, 3, 22, 5, (x, y) => (y === 7 ? (x % 2 ? gold[3] : null) : jade[2]));
}

/** Steps that go down towards the lobby's light. */
export function stairwell(level: Level): Pixels {
  const door = doorway(level, 30).rect(4, 14, 22, 26, (x, y) => (y + x / 4 > 24 ? darkWood[2] : darkWood[1]));
  for (let step = 0; step < 5; step++) {
    const [left, top] = [4 + step * 4, 24 + step * 3];
    door.rect(4, top, left, 40 - top, (_, y) => (y === top ? wood[4] : y < top + 3 ? wood[2] : null));
  }
  door.line([4, 12], [25, 28], wood[3]).line([4, 13], [25, 29], wood[1]);
  for (const x of [8, 15, 22]) door.rect(x, 11 + Math.round(x * 0.75), 1, 10, wood[3]);
  return door.rect(4, 3, 22, 5, (x, y) => (y === 7 ? (x % 2 ? gold[3] : null) : jade[2]));
}

export function wainscot(level: Level): Paint {
  return byLevel(
    level,
    slats(wood[2], 6),
    panels(darkWood[3], tone(wood[2], 1), 16, 15),
    panels(red[1], darkWood[1], 16, 15, gold[2]),
  );
}
