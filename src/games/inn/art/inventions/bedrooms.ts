import { RAMPS, type Colour } from '../../../../artkit/pixels';
import { Iso } from '../indoors/Iso';
import { legs } from '../indoors/joinery';
import { slats } from '../indoors/textures';
import { tone } from '../indoors/tones';
import { vessel } from '../indoors/wares';
import { steaming } from './parts';

const { wood, darkWood, red, gold, jade, indigo, pink, snow, violet } = RAMPS;

/** Covers the bed's own. */
function quilts(): Iso {
  const silk = (u: number, v: number): Colour =>
    u % 6 === 1 && v % 6 === 1 ? gold[4] : tone(violet[3], u % 6 === 4 || v % 6 === 4 ? -1 : 0);
  return new Iso()
    .box([0, 11, 3], [16, 3, 5], pink[3], pink[4])
    .box([0, 14, 2], [17, 17, 5], (_, y) => (y === 4 ? gold[3] : violet[2]), silk);
}

function brazier(): Iso {
  const bowl = vessel({
    radii: [4, 5.5, 6.5, 7, 7, 8],
    glaze: (x, z) => gold[z === 3 && x % 2 ? 0 : 1],
    inside: darkWood[0],
    rim: gold[3],
  });
  bowl.stamp(4, 1, ['.....y....', '..r.yyr...', '..ryywyr..', '.mryrwyrRm', 'mRrmRrmRm.', '..mR.mr...'], {
    y: gold[3],
    w: gold[4],
    r: red[3],
    R: red[2],
    m: red[1],
  });
  return legs(new Iso(), [4, 4], [8, 8], 5, gold[1]).stand([8, 8, 5], bowl);
}

/** A tub of scented water, with towels on a rail at its head. */
function bathhouse(): Iso {
  const staves = slats(wood[3], 4);
  const iso = new Iso().box([0, 0, 0], [2, 2, 26], darkWood[3]).box([0, 0, 24], [2, 15, 2], darkWood[3]);
  iso.side([3, 2, 14], 5, 12, (_, y) => (y === 9 ? red[2] : pink[3]));
  iso.side([3, 8, 12], 5, 14, (_, y) => (y === 11 ? indigo[2] : snow[4]));
  iso.box([0, 13, 0], [2, 2, 26], darkWood[3]);
  iso.box([3, 0, 0], [30, 15, 11], staves, (u, v) => {
    if (u < 2 || v < 2 || u > 27 || v > 12) return wood[4];
    if (u < 4 || v < 4) return jade[2];
    if (u % 7 > 4 && (v + u) % 9 < 3) return pink[3];
    return (u + v * 4) % 13 < 2 ? jade[4] : jade[3];
  });
  for (const z of [2, 7]) iso.front([3, 15, z], 30, 1, darkWood[2]).side([33, 0, z], 15, 1, darkWood[1]);
  iso.stand([39, 6, 0], vessel({ radii: [3.4, 3.6, 4, 4, 4.4, 4.4], glaze: wood[3], inside: jade[3] }));
  return steaming(iso, [14, 5, 13], [26, 6, 13]);
}

export const bedrooms = { quilts, brazier, bathhouse };
