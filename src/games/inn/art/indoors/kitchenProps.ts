import { Pixels, RAMPS, type Colour, type Sprite } from '../../../../artkit/pixels';
import { Iso } from './Iso';
import { legs, shelving } from './joinery';
import { bricks, panels, planks } from './textures';
import { BRICK, byLevel, LEVELS, STRAW, tone, type Level } from './tones';
import { basket, crock, sack, vessel, WARES, wineJar } from './wares';

const { wood, darkWood, red, gold, jade, indigo, plaster, earth, leaf, snow, tile, stone, pink } = RAMPS;

const MOUTH = ['..####..', '.######.', '########', '########', '########', '########'];
const MOUTH_STARTS = [4, 20];
const STOVE_FRONT = 15;

function stove(level: Level): Iso {
  const body = byLevel(level, bricks(BRICK[2], 6, 3), bricks(tile[3], 6, 3), bricks(red[2], 6, 3, red[1]));
  const metal = byLevel(level, stone[1], stone[2], gold[2]);
  const iso = new Iso().box([1, 1, 0], [30, 14, 8], body);
  iso.box(
    [0, 0, 8],
    [32, 16, 2],
    byLevel(level, BRICK[3], stone[3], jade[2]),
    byLevel(level, plaster[2], stone[4], snow[3]),
  );
  for (const u of MOUTH_STARTS) {
    iso.front([u - 1, STOVE_FRONT, 0], 10, 7, level === 3 ? gold[2] : stone[1]);
    iso.front([u, STOVE_FRONT, 0], 8, 6, (x, y) =>
      MOUTH[y]![x] === '#' ? (y === 5 && x % 3 ? red[1] : darkWood[0]) : null,
    );
  }
  const wok = vessel({ radii: [5, 6.5, 8], glaze: stone[1], inside: stone[0], rim: stone[2] });
  wok.stamp(5, 4, ['.gyygr..', 'gyrgyygy', '..yygr..'], { g: leaf[3], y: gold[3], r: red[3] });
  iso.stand([8, 8, 10], wok).box([7, 14, 13], [1, 5, 1], wood[2]);
  iso.stand([24, 8, 10], vessel({ radii: [5, 6, 6, 6, 5.5, 6], glaze: metal, inside: plaster[3] }));
  const [x, y] = iso.at([24, 8, 15]);
  iso.pixels
    .dot(x - 2, y, leaf[2])
    .dot(x + 1, y - 1, red[3])
    .line([x + 2, y], [x + 6, y - 5], wood[3]);
  return iso;
}

function fire(frame: number): Iso {
  const iso = new Iso();
  const tongues = [2, 4, 6, 3, 5, 3, 6, 4];
  MOUTH_STARTS.forEach((u, burner) => {
    iso.front([u, STOVE_FRONT, 0], 8, 6, (x, y) => {
      if (MOUTH[y]![x] !== '#') return null;
      const heat = tongues[(x + frame * 2 + burner * 3) % 8]! - (5 - y) - (x % 7 ? 0 : 1);
      return heat > 3 ? gold[4] : heat > 2 ? gold[3] : heat > 0 ? red[3] : red[0];
    });
    // Each puff takes over from the one below it as the loop comes round.
    const [x, y] = iso.at([u + 4, 8, 15 + burner * 3]);
    for (const puff of [0, 1]) {
      const age = puff * 4 + ((frame + burner * 2) % 4);
      const radius = [1.2, 1.7, 2.2, 2.6, 2.6, 2.2, 1.6, 1][age]!;
      const [across, up] = [x + [0, -1, -2, -2, -1, 0, 1, 2][age]!, y - age * 2];
      iso.pixels
        .ellipse(across, up, radius + 0.4, radius, snow[2])
        .ellipse(across - 0.4, up - 0.6, radius, radius - 0.3, snow[4]);
    }
  });
  return iso;
}

function dresser(): Iso {
  const { plate, bowls, teapot, flask, cup } = WARES;
  const iso = new Iso()
    .box([0, 0, 0], [48, 12, 11], panels(wood[2], wood[3], 8, 11, darkWood[1]))
    .box([0, 0, 11], [48, 13, 2], wood[2], wood[4]);
  return shelving(iso, wood[2], 33, [
    [14, [bowls, bowls, crock(BRICK[2]), teapot, crock(jade[2])]],
    [25, [plate, plate, plate, flask, cup, bowls]],
  ]);
}

function firewood(): Iso {
  const iso = new Iso().box([0, 5, 0], [2, 2, 18], wood[1]);
  const end = new Pixels(8, 7)
    .ellipse(4, 3.5, 3.6, 3.5, darkWood[1])
    .ellipse(4, 3.5, 2.6, 2.5, wood[4])
    .rect(3, 3, 2, 1, wood[2]);
  for (let row = 0; row < 3; row++) {
    for (let u = 5 + row * 3; u < 30 - row * 2; u += 6) {
      const length = 12 + ((u + row) % 4 ? 0 : 2);
      for (let v = 2; v < length; v++) {
        const [x, y] = iso.at([u, v, 3 + row * 5]);
        iso.pixels.ellipse(x, y, 3.2, 3.2, (a, b) =>
          a - x + b - y < -2 ? wood[2] : a - x + b - y < 1 ? wood[1] : darkWood[1],
        );
      }
      iso.stand([u, length, 1 + row * 5], end);
    }
  }
  return iso.box([30, 6, 0], [2, 2, 16], wood[2]);
}

function waterJar(): Iso {
  const radii = [5, 6, 7, 7.5, 8, 8.5, 9, 9, 9, 9, 8.5, 8, 7.5, 8.5];
  const jar = vessel({
    radii,
    glaze: (x, z) => (z > 8 - (x % 5 === 1 ? 3 : x % 2) ? tile[2] : earth[2]),
    inside: indigo[3],
    rim: tile[4],
  });
  jar
    .rect(5, 5, 3, 1, indigo[4])
    .rect(7, 7, 4, 1, indigo[4])
    .ellipse(12, 5, 2.5, 1.6, gold[2])
    .line([13, 4], [17, 2], gold[3]);
  return new Iso().stand([8, 8, 0], jar);
}

function sideboard(): Iso {
  const iso = legs(new Iso(), [1, 1], [14, 30], 3, wood[1]).box(
    [1, 1, 2],
    [14, 30, 8],
    panels(wood[3], jade[3], 10, 8, gold[4]),
  );
  iso
    .box([0, 0, 10], [16, 32, 2], wood[2], wood[3])
    .stand([6, 6, 12], wineJar(darkWood[3]))
    .stand([12, 8, 12], WARES.flask);
  iso.stand([6, 16, 12], crock(snow[3], red[2])).stand([12, 19, 12], WARES.bowls);
  return iso.stand([8, 26, 12], basket(5, 3)).stand([7, 27, 14], WARES.bun).stand([10, 25, 14], WARES.bun);
}

function prepTable(): Iso {
  const iso = legs(new Iso(), [1, 1], [30, 14], 8, wood[2]).box([2, 12, 2], [28, 1, 1], wood[1]);
  iso.box([0, 0, 8], [32, 16, 2], wood[2], planks(wood[3], 5, 64));
  iso.stand([8, 8, 10], vessel({ radii: [6, 6, 6], glaze: wood[2], inside: wood[4] }));
  const [x, y] = iso.at([8, 8, 13]);
  iso.pixels.stamp(x - 4, y - 3, ['...sss...', '...wwwbbb', 'pc.......', 'ppcg.g...', '.pp.g....'], {
    s: stone[1],
    w: snow[3],
    b: darkWood[1],
    p: pink[2],
    c: pink[4],
    g: leaf[2],
  });
  iso.top([17, 8, 10], 9, 6, (u, v) => (u % 8 === 0 && v % 5 === 0 ? null : plaster[4]));
  return iso
    .stand([21, 4, 10], WARES.cabbage)
    .stand([28, 5, 10], WARES.carrots)
    .stand([21, 12, 10], WARES.bun)
    .stand([28, 12, 10], WARES.bun);
}

function steamers(): Iso {
  const glaze = (x: number, z: number): Colour =>
    z % 5 === 0 ? STRAW[0] : z % 5 === 4 ? STRAW[3] : x === 6 && z % 5 === 2 ? red[1] : STRAW[2];
  const stack = vessel({ radii: Array.from({ length: 15 }, () => 8), glaze, inside: STRAW[1] });
  return new Iso()
    .stand([8, 8, 0], stack)
    .stand([6, 6, 15], WARES.bun)
    .stand([6, 11, 14], WARES.bun)
    .stand([11, 6, 14], WARES.bun);
}

function baskets(): Iso {
  const iso = new Iso().stand([5, 4, 0], sack(plaster[2], plaster[4])).stand([5, 12, 0], basket(6, 6));
  iso
    .stand([3, 12, 5], WARES.cabbage)
    .stand([7, 12, 4], WARES.cabbage)
    .stand([13, 7, 0], basket(5, 5, tone(red[3], -1)));
  return iso.stand([13, 7, 4], WARES.carrots).stand([14, 14, 0], WARES.radish);
}

export const kitchenProps: Sprite[] = [
  ...LEVELS.map((level) => stove(level).sprite(`prop/stove/${level}`)),
  ...[0, 1, 2, 3].map((frame) => fire(frame).sprite(`prop/fire/${frame}`, 'bare')),
  ...Object.entries({ dresser, firewood, waterJar, sideboard, prepTable, steamers, baskets }).map(
    ([name, draw]) => draw().sprite(`prop/${name}`),
  ),
];
