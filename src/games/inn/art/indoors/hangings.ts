import { Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import { weave } from './textures';
import { BRICK, byLevel, chance, STRAW, tone, type Level } from './tones';

const { red, gold, plaster, wood, darkWood, indigo, jade, tile, pink, hair, snow } = RAMPS;

const CHARACTERS = {
  wine: '#.####### ....#.#.. #.####### ..#.#.#.# ..##...## .##.....# #.####### #.#.....# #.#######',
  luck: '.#..##### ###...... ..#.####. .#..#..#. ###.####. .#....... .#.###### .#.#.#..# .#.######',
  rice: '....#.... .#..#..#. ..#.#.#.. ######### ...###... ..#.#.#.. .#..#..#. #...#...# ....#....',
  joy: '.#..#...# .#...#.#. ###.##### ##..#...# .#..##### .#...#.#. .#...#.#. .#..#..#. .#.#...##',
  come: '....#.... ######### ..#.#.#.. ..#.#.#.. .#.###.#. ...###... ..#.#.#.. ##..#..## ....#....',
  bowl: '..#..#... ...#..#.. ..#..#... ......... ######### ######### .#######. ..#####.. ...###...',
};
export type Character = keyof typeof CHARACTERS;

export function write(picture: Pixels, x: number, y: number, character: Character, ink: Colour): Pixels {
  return picture.stamp(x, y, CHARACTERS[character].split(' '), { '#': ink });
}

function framed(width: number, height: number, frame: Colour, ground: Colour): Pixels {
  return new Pixels(width, height)
    .rect(0, 0, width, height, frame)
    .rect(0, 0, width, 1, tone(frame, 2))
    .rect(1, 1, width - 2, height - 2, ground);
}

/** A column of brushwork too small to read. */
function scribble(
  picture: Pixels,
  left: number,
  top: number,
  count: number,
  ink: Colour,
  seed: number,
): Pixels {
  const marks = ['### .#. #.#', '.#. ### .#.', '#.# ### #..', '##. .## ##.', '### #.# .##'];
  for (let index = 0; index < count; index++) {
    picture.stamp(left, top + index * 4, marks[Math.floor(chance(seed, index) * marks.length)]!.split(' '), {
      '#': ink,
    });
  }
  return picture;
}

/** 悅來, the inn's name. */
export function signboard(level: Level): Pixels {
  const board = framed(
    28,
    13,
    byLevel(level, wood[1], darkWood[1], gold[2]),
    byLevel(level, wood[3], darkWood[2], indigo[0]),
  );
  const ink = byLevel<Colour>(level, darkWood[0], plaster[4], gold[3]);
  return write(write(board, 3, 2, 'joy', ink), 16, 2, 'come', ink);
}

export function charm(character: Character): Pixels {
  return write(framed(13, 13, red[1], red[2]), 2, 2, character, gold[4]);
}

export function menu(level: Level, count: number): Pixels {
  const row = new Pixels(count * 7, 15).rect(0, 0, count * 7 - 2, 1, wood[1]);
  for (let index = 0; index < count; index++) {
    const board = index === 2 ? red[2] : byLevel(level, wood[3], wood[3], darkWood[1]);
    const top = level === 1 && index % 2 ? 3 : 2;
    row
      .dot(index * 7 + 2, 1, red[1])
      .rect(index * 7, top, 5, 11, board)
      .rect(index * 7, top + 11, 5, 1, tone(board, -3));
    scribble(row, index * 7 + 1, top + 2, 2, level === 3 || index === 2 ? gold[3] : darkWood[1], index);
  }
  return row;
}

function scroll(width: number, height: number, silk: Colour): Pixels {
  return new Pixels(width, height)
    .rect(1, 0, width - 2, height, silk)
    .rect(2, 3, width - 4, height - 6, plaster[4])
    .rect(0, 0, width, 1, darkWood[2])
    .rect(0, height - 1, width, 1, darkWood[1]);
}

export function verse(silk: Colour): Pixels {
  return scribble(scroll(9, 27, silk), 3, 4, 5, hair[1], silk % 97).dot(5, 23, red[2]);
}

export function couplet(): Pixels {
  return scribble(new Pixels(5, 26).rect(0, 0, 5, 26, red[2]), 1, 1, 6, gold[3], 4);
}

export function plumScroll(silk: Colour): Pixels {
  const picture = scroll(15, 28, silk)
    .line([3, 23], [7, 15], hair[2])
    .line([7, 15], [6, 6], hair[2])
    .line([7, 16], [11, 10], hair[2]);
  for (const [x, y] of [
    [5, 5],
    [7, 9],
    [10, 8],
    [4, 12],
    [9, 14],
    [4, 18],
  ] as const)
    picture.rect(x, y, 2, 2, pink[2]).dot(x, y, pink[3]);
  return picture.rect(10, 21, 2, 2, red[2]);
}

/** Blue and green peaks over water. */
export function landscape(width: number, height: number, frame: Colour, paper: Colour = plaster[4]): Pixels {
  const view = new Pixels(width - 4, height - 4)
    .rect(0, 0, width, height, paper)
    .ellipse(width * 0.68, 5, 2.6, 2.6, red[3]);
  const shore = height - 8;
  for (const [row, colour] of [tile[4], jade[2]].entries()) {
    for (let x = 3 + row * 5; x < width; x += 11) {
      const peak = shore * (0.12 + row * 0.32 + chance(x, row) * 0.3);
      view.polygon(
        [
          [x - 8, shore],
          [x - 2, peak + 1],
          [x, peak],
          [x + 2, peak + 2],
          [x + 8, shore],
        ],
        (at, y) => tone(colour, (at < x ? 0 : -2) + (y > shore - 3 ? 2 : 0)),
      );
    }
  }
  view.rect(0, shore, width, 4, (x, y) => ((x + y * 5) % 9 < 3 ? snow[4] : snow[2]));
  return framed(width, height, darkWood[1], frame).paste(view, 2, 2);
}

export function fan(): Pixels {
  return new Pixels(20, 11)
    .ellipse(10, 11, 10, 11, red[1])
    .ellipse(10, 11, 9, 9.6, (x, y) => (Math.floor(((x - 9.5) / (12 - y)) * 3) % 2 ? gold[2] : gold[3]))
    .ellipse(10, 11, 4, 4, red[1])
    .stamp(5, 3, ['.#...##..', '###.#..#.', '.#......#'], { '#': red[2] });
}

export function sieve(): Pixels {
  return new Pixels(16, 16)
    .ellipse(8, 8, 8, 8, STRAW[0])
    .ellipse(8, 8, 7, 7, STRAW[3])
    .ellipse(8, 8, 5.6, 5.6, weave(STRAW[2]));
}

export function notice(): Pixels {
  return scribble(
    scribble(framed(11, 15, plaster[1], plaster[4]), 2, 2, 3, hair[2], 1),
    6,
    2,
    2,
    hair[2],
    2,
  ).rect(7, 11, 2, 2, red[2]);
}

/** Plaster that has come away from the bricks. */
export function bareBricks(): Pixels {
  const hole = new Pixels(16, 11)
    .rect(4, 1, 8, 3, BRICK[2])
    .rect(1, 4, 14, 3, BRICK[2])
    .rect(3, 7, 7, 3, BRICK[2]);
  return hole.mapped((colour, x, y) => {
    if (colour === null) return hole.get(x, y + 1) === null ? null : plaster[0];
    return y % 3 === 0 || (x + (y > 3 && y < 7 ? 3 : 0)) % 7 === 0 ? BRICK[3] : colour;
  });
}

export function cobweb(): Pixels {
  const web = new Pixels(17, 17)
    .line([0, 0], [16, 0], snow[3])
    .line([0, 0], [0, 16], snow[3])
    .line([0, 0], [11, 11], snow[3]);
  for (const reach of [5, 10, 15]) {
    const sag = Math.round(reach * 0.55);
    web.line([reach, 0], [sag, sag], snow[3]).line([sag, sag], [0, reach], snow[3]);
  }
  return web;
}
