import { Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import { charm } from '../indoors/hangings';
import { paintOf, type Iso } from '../indoors/Iso';
import { bricks, slats } from '../indoors/textures';
import { BRICK, STRAW, tone } from '../indoors/tones';
import { vessel, wineJar } from '../indoors/wares';
import { balcony, doorway, FINIAL, LANTERN, lattice, plot, roof, storey } from './buildings';
import { steaming, wheel } from './parts';

const { wood, darkWood, red, gold, jade, indigo, plaster, pink, tile, stone, earth, snow } = RAMPS;

function lanterns(iso: Iso, z: number, half: number): Iso {
  return iso
    .stand([-half, half, z], LANTERN)
    .stand([half, half, z], LANTERN)
    .stand([half, -half, z], LANTERN);
}

/** Tiers of lashed poles, hung with silk. */
function festoonGate(): Iso {
  const iso = plot();
  const silks = [red[2], gold[3], jade[3], pink[2]];
  const poles = (x: number, y: number): Colour | null =>
    x % 8 === 0 || x % 8 === 7
      ? red[x % 8 ? 1 : 2]
      : (x + y) % 8 === 0 || (x - y) % 8 === 0
        ? wood[4]
        : wood[0];
  for (const [tier, [z, half, height]] of (
    [
      [0, 16, 38],
      [38, 12, 19],
      [57, 8, 16],
    ] as const
  ).entries()) {
    const swags = (x: number, y: number): Colour | null => {
      const hem = 5 + Math.round(3 * Math.sin(((x % 9) / 8) * Math.PI));
      const silk = silks[(Math.floor(x / 9) + tier) % silks.length]!;
      return y === 0 ? gold[3] : y > hem ? null : y === hem ? plaster[4] : tone(silk, y % 3 ? 0 : -1);
    };
    storey(iso, z, half, height, poles);
    storey(iso, z + height - 9, half + 1, 9, swags, red[1]);
    lanterns(iso, z + height - 9, half + 2);
  }
  doorway(iso, 16, 22);
  return roof(iso, 74, [11, 0, 12], gold).stand([0, 0, 85], FINIAL);
}

function lakeTower(): Iso {
  const iso = doorway(
    storey(plot(), 0, 15, 30, (x, y) => (y > 26 ? stone[3] : x % 28 < 2 ? red[2] : plaster[4])),
    15,
    16,
  );
  roof(iso, 28, [21, 13, 6], jade);
  balcony(storey(iso, 35, 12, 20, lattice(8)), 34, 15);
  roof(iso, 54, [19, 9, 7], jade);
  balcony(storey(iso, 61, 8, 16, lattice(7)), 60, 11);
  roof(iso, 76, [15, 0, 13], jade).stand([0, 0, 88], FINIAL);
  return lanterns(iso, 50, 19);
}

/** Two round bins under thatch. */
function granary(): Iso {
  const bin = (radius: number, height: number): Pixels => {
    const radii = Array.from({ length: height }, () => radius);
    const glaze = (x: number, z: number): Colour =>
      z % 9 === 4 ? wood[1] : STRAW[((x >> 1) + (z >> 1)) % 2 ? 2 : 3];
    return vessel({ radii, glaze, inside: STRAW[1] });
  };
  const thatch = (radius: number): Pixels => {
    const radii = Array.from({ length: radius + 2 }, (_, z) => Math.max(2, radius - z * 0.95));
    const glaze = (x: number, z: number): Colour =>
      z >= radius - 1 ? red[2] : z % 5 === 0 ? gold[1] : gold[(x + z * 3) % 5 ? 2 : 3];
    return vessel({ radii, glaze, inside: red[3] });
  };
  return plot()
    .stand([12, -12, 0], bin(14, 60))
    .stand([12, -12, 57], thatch(18))
    .stand([12, -12, 38], charm('luck'))
    .stand([-4, 12, 0], bin(18, 54))
    .stand([-4, 12, 51], thatch(23))
    .stand([-4, 12, 28], charm('rice'));
}

/** A brewhouse, with its jars ageing on the terrace. */
function brewery(): Iso {
  const iso = doorway(storey(plot(), 0, 21, 32, bricks(stone[3], 7, 3), wood[3]), 21, 20);
  iso.box([-18, -18, 32], [26, 26, 26], (x, y) => (x % 24 < 2 || y > 23 ? darkWood[2] : plaster[4]));
  iso.front([-12, 8, 37], 13, 13, paintOf(charm('wine')));
  iso.side([8, -14, 38], 18, 11, lattice(8));
  roof(iso, 62, [19, 0, 15], tile);
  iso.box([4, -12, 66], [6, 6, 16], bricks(BRICK[2], 4, 3), darkWood[0]);
  for (const [index, along] of [-13, -1].entries())
    iso.stand([15, along, 32], wineJar(index ? BRICK[2] : earth[2], 'large'));
  for (const [index, along] of [-15, 0, 14].entries())
    iso.stand([along, 16, 32], wineJar(index % 2 ? tile[3] : earth[2], index === 1 ? 'small' : 'large'));
  return steaming(iso, [7, -9, 84]);
}

/** Water turns the wheel, and puppets come to the doors to strike the hours. */
function clockTower(): Iso {
  const puppet = (robe: Colour): Pixels =>
    new Pixels(7, 9)
      .rect(0, 0, 7, 9, darkWood[0])
      .stamp(1, 1, ['.kkk.', '.sss.', '.sss.', 'rrrrr', 'ryyyr', '.rrr.', '.rrr.'], {
        k: stone[1],
        s: plaster[4],
        r: robe,
        y: gold[3],
      });
  const iso = doorway(storey(plot(), 0, 16, 58, slats(wood[3], 4), wood[2]), 16, 20);
  for (const z of [28, 42, 56]) storey(iso, z, 17, 2, red[2], () => null);
  [red[3], jade[3], indigo[3], pink[3], gold[3], snow[3]].forEach((robe, index) =>
    iso.front([-13 + (index % 3) * 10, 16, index < 3 ? 45 : 31], 7, 9, paintOf(puppet(robe))),
  );
  iso.side([18, -12, 31], 24, 24, paintOf(wheel(12, gold[2], gold[3], indigo[1])));
  storey(iso, 58, 9, 14, lattice(8));
  balcony(iso, 57, 17);
  return roof(iso, 72, [15, 0, 12], indigo).stand([0, 0, 83], FINIAL);
}

export const greatWorks = { festoonGate, lakeTower, granary, brewery, clockTower };
