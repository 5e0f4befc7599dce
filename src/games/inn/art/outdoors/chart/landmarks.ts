import { INK, Pixels, RAMPS } from '../../../../../artkit/pixels';
import type { SITES } from '../../../content/mapSites';
import { peak } from '../peaks';
import { crown } from '../plants';
import { cottage, drawn, FOOT, junk, roof, tower, walls } from './pieces';
import { points } from './sheet';
import { WATER } from './waters';

const { darkWood, earth, gold, indigo, jade, leaf, pink, plaster, red, snow, stone, tile, wood } = RAMPS;

function inn(): Pixels {
  return drawn((layer) => {
    walls(layer, 21, FOOT, 10, 7, plaster, red[1]);
    walls(layer, 21, FOOT - 10, 6, 5, plaster, red[1]);
    roof(layer, 21, FOOT - 8, 13, 3, tile);
    roof(layer, 21, FOOT - 16, 10, 4, tile);
    layer.rect(20, FOOT - 5, 3, 5, darkWood[0]).rect(19, FOOT - 7, 5, 1, gold[3]);
    for (const x of [16, 20, 24]) layer.rect(x, FOOT - 13, 3, 2, gold[3]);
    for (const x of [13, 28])
      layer.stamp(x, FOOT - 6, ['lr', 'rr', 'g.'], { l: red[4], r: red[2], g: gold[2] });
    layer.rect(37, FOOT - 21, 1, 21, wood[2]);
    layer.stamp(38, FOOT - 20, ['rrrrr', 'rrgrr', 'rgggr', 'rgggr', 'rrrrr', 'rrrrr', 'r.r.r'], {
      r: red[2],
      g: gold[4],
    });
  });
}

function westLake(): Pixels {
  const lake = new Pixels(45, 45).ellipse(22, 24, 19, 6.5, WATER.deep).ellipse(19, 20, 13, 6, WATER.deep);
  const picture = lake.outlined(WATER.shallow).outlined(WATER.shore);
  for (const [x, y] of points(8, 26, 17, 28, 26, 28, 12, 17, 20, 16)) picture.rect(x, y, 4, 1, WATER.shallow);
  for (const [x, y] of points(32, 25, 36, 23))
    picture.stamp(x, y, ['.p.', 'ggg'], { p: pink[3], g: leaf[2] });
  return picture.paste(
    drawn((layer) => {
      tower(layer, 33, 22, 3);
      layer.stamp(
        11,
        19,
        ['.....wwwww.....', '...wwlllllww...', '.wwlll...lllww.', 'wllll.....llllw', 'mmmmm.....mmmmm'],
        { w: plaster[4], l: stone[4], m: stone[3] },
      );
      layer.stamp(
        3,
        12,
        [
          '..lll..',
          '.lllml.',
          'llmlmml',
          'lmlmlmd',
          'lmltmdm',
          'l.mtm.d',
          'm.mtd.d',
          'm..t..d',
          '...t...',
          '...t...',
        ],
        { l: leaf[4], m: leaf[3], d: leaf[2], t: wood[1] },
      );
    }),
  );
}

function dragonWell(): Pixels {
  return drawn((layer) => {
    layer.ellipse(19, FOOT, 13, 16, (x, y) => {
      if (y >= FOOT) return null;
      const row = (y + Math.round((x - 19) ** 2 / -60) + 40) % 4;
      return row === 3 ? earth[2] : leaf[(x > 24 ? 3 : 4) - row - (x % 4 === 0 && row === 0 ? 1 : 0)]!;
    });
  }).paste(
    drawn((layer) => {
      layer
        .rect(26, FOOT - 9, 1, 6, red[2])
        .rect(34, FOOT - 9, 1, 6, red[1])
        .rect(30, FOOT - 9, 1, 3, wood[4]);
      layer.stamp(26, FOOT - 5, ['.lllllll.', 'lbbwbbbbl', 'mlllllllm', 'mmdmmmdmd', '.mmmdmmd.'], {
        l: stone[4],
        m: stone[3],
        d: stone[2],
        b: indigo[3],
        w: snow[4],
      });
      roof(layer, 30, FOOT - 10, 6, 3, wood);
    }),
  );
}

function lingyin(): Pixels {
  return drawn((layer) => {
    crown(layer, 10, 21, 4, 5, jade);
    crown(layer, 34, 22, 4, 4, jade);
  }).paste(
    drawn((layer) => {
      walls(layer, 22, FOOT - 2, 8, 6, gold, red[1]);
      walls(layer, 22, FOOT - 11, 4, 3, red);
      roof(layer, 22, FOOT - 9, 11, 3, gold);
      roof(layer, 22, FOOT - 15, 8, 4, gold);
      layer.rect(20, FOOT - 6, 5, 4, red[0]).rect(22, FOOT - 21, 1, 3, gold[3]);
      layer.rect(12, FOOT - 2, 21, 2, (x, y) => stone[Math.abs(x - 22) < 3 || y < FOOT - 1 ? 4 : 2]);
    }),
  );
}

function ferry(): Pixels {
  return drawn((layer) => {
    layer.stamp(
      8,
      12,
      [
        '......yy.............',
        '.....yyyy..t.........',
        '......ss..t..........',
        '.....bbbbt.kkkkkk....',
        '.....bbbt.kmkmkmkk...',
        'ww...bbt..kmkmkmdd..w',
        '.www.bt...kmkmkmdd.ww',
        '.hhwwtwwwwwwwwwwwwwh.',
        '..hhthhhhhhhhhhhhhh..',
        '...teeeeeeeeeeeeee...',
      ],
      {
        y: gold[3],
        s: RAMPS.skin[3],
        b: indigo[2],
        t: wood[4],
        k: earth[4],
        m: earth[3],
        d: darkWood[1],
        w: wood[3],
        h: wood[2],
        e: wood[1],
      },
    );
    layer.rect(22, 24, 15, 4, (x, y) => wood[y === 27 ? 1 : x % 3 ? 4 : 3]);
    for (const x of [23, 35]) layer.rect(x, 28, 1, 2, wood[1]);
    layer.rect(35, 13, 1, 12, wood[2]).stamp(36, 13, ['rrrr', 'rrr.', 'rr..'], { r: red[2] });
  });
}

function fuyang(): Pixels {
  const grove = new Pixels(45, 45);
  for (const [x, tall] of points(8, 15, 12, 20, 16, 17, 21, 19)) {
    grove.rect(x, FOOT - tall, 1, tall, (_, y) => leaf[y % 4 ? 1 : 3]);
    for (const down of [0, 5])
      grove.stamp(x - 3, FOOT - tall + down - 1, ['....ll.', 'll..m.m', 'm.m.mm.', '.mm....'], {
        l: leaf[3],
        m: leaf[2],
      });
  }
  return grove.paste(drawn((layer) => cottage(layer, 17, FOOT, 6, wood))).paste(
    drawn((layer) => {
      layer.stamp(
        26,
        FOOT - 12,
        [
          '.wwwwwwwww.',
          'hwwwwwwwwsh',
          '.sssssssss.',
          '..wwwwwww..',
          '..wwwkwww..',
          '..wwkkkww..',
          '..wkkkkkw..',
          '..wwwwwww..',
          '..wwwwwrw..',
          '.wwwwwwwww.',
          'hwwwwwwwwsh',
          '.sssssssss.',
        ],
        { w: plaster[4], s: plaster[2], h: wood[2], k: tile[3], r: red[2] },
      );
    }),
  );
}

function shaoxing(): Pixels {
  const jar = (x: number, y: number): Pixels =>
    drawn((layer) =>
      layer.stamp(
        x,
        y,
        ['..rrr..', '..ggg..', '.lmmmd.', 'lmmrmmd', 'lmrrrmd', 'lmmrmdd', '.mmmdd.', '..ddd..'],
        { r: red[2], g: gold[3], l: wood[3], m: wood[2], d: wood[1] },
      ),
    );
  return drawn((layer) => {
    walls(layer, 18, FOOT, 8, 11, plaster);
    roof(layer, 18, FOOT - 12, 10, 4, stone);
    layer.rect(13, FOOT - 5, 3, 5, darkWood[1]);
    for (const x of [12, 17, 22]) layer.rect(x, FOOT - 9, 2, 2, tile[1]);
  })
    .paste(jar(27, FOOT - 14))
    .paste(jar(22, FOOT - 8))
    .paste(jar(30, FOOT - 8));
}

function oldGranary(): Pixels {
  const bin = (x: number, half: number, tall: number): Pixels =>
    drawn((layer) => {
      walls(layer, x, FOOT, half, tall, earth);
      const eaves = FOOT - tall;
      layer.polygon(
        points(x - half - 2, eaves, x + 0.5, eaves - half - 3, x + half + 3, eaves),
        (atX, y) => stone[atX > x + 1 ? 1 : (atX + y) % 3 ? 3 : 2],
      );
      layer.rect(x - half, FOOT - 1, half * 2 + 1, 1, stone[2]);
    });
  return bin(12, 4, 7)
    .paste(bin(32, 4, 7))
    .paste(bin(22, 7, 9))
    .rect(20, FOOT - 7, 5, 7, darkWood[0])
    .line([20, FOOT - 7], [24, FOOT - 2], plaster[4])
    .line([24, FOOT - 7], [20, FOOT - 2], plaster[4])
    .stamp(23, FOOT - 14, ['kk.', 'kkk', '.k.'], { k: INK })
    .stamp(
      8,
      FOOT - 3,
      ['l.l...............l.......l.', 'lml....l..........ml....l.ml', 'mmm...mml........mmm....mmmm'],
      { l: leaf[3], m: leaf[2] },
    );
}

function suzhou(): Pixels {
  return drawn((layer) => tower(layer, 31, FOOT - 8, 3)).paste(
    drawn((layer) => {
      walls(layer, 18, FOOT - 7, 4, 4, plaster, red[2]);
      roof(layer, 18, FOOT - 12, 7, 4, jade);
      layer.rect(8, FOOT - 8, 29, 8, (x, y) => {
        if (y === FOOT - 8) return x % 3 === 1 ? null : stone[4];
        return (x + (y >> 1) * 2) % 5 === 0 && y % 2 ? stone[2] : stone[y === FOOT - 7 ? 4 : 3];
      });
      layer.stamp(15, FOOT - 5, ['..kkk..', '.kkkkk.', 'kkkkkkk', 'bbwbbbb', 'bbbbwbb'], {
        k: tile[0],
        b: WATER.deep,
        w: WATER.foam,
      });
    }),
  );
}

function mingzhou(): Pixels {
  return drawn((layer) => layer.paste(junk(red), 21, 11)).paste(
    drawn((layer) => {
      cottage(layer, 12, FOOT - 2, 5, tile);
      layer.rect(5, FOOT - 2, 17, 2, (_, y) => stone[y === FOOT - 2 ? 4 : 2]);
    }),
  );
}

function tianmu(): Pixels {
  const summit = (x: number, top: number, wide: number): Pixels =>
    drawn((layer) => {
      peak(layer, x, top, wide, FOOT, [tile[2], tile[3], tile[4]]);
      layer.rect(0, 0, 45, top + 8, (atX, y) =>
        layer.get(atX, y) === null || y > top + 4 + (atX % 3) ? null : snow[atX > x ? 2 : 4],
      );
    });
  return summit(30, 9, 12)
    .paste(summit(17, 4, 15))
    .paste(drawn((layer) => cottage(layer, 25, FOOT, 3, red)))
    .stamp(1, 19, ['...wwww.....', '.wwwwwwwww..', 'wwsswwwwwwww', '.ssssssssss.'], {
      w: snow[4],
      s: snow[2],
    })
    .stamp(31, 17, ['....www....', '.wwwwwwwww.', 'wwwwwsswwww', '.sssssssss.'], { w: snow[4], s: snow[2] });
}

export const LANDMARKS: Record<keyof typeof SITES, () => Pixels> = {
  inn,
  westLake,
  dragonWell,
  lingyin,
  ferry,
  fuyang,
  shaoxing,
  oldGranary,
  suzhou,
  mingzhou,
  tianmu,
};
