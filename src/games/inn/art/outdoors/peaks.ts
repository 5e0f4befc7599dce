import { RAMPS, type Colour, type Pixels } from '../../../../artkit/pixels';
import { swell } from './texture';

const { gold, plaster, red, tile } = RAMPS;

export type Tones = readonly [shade: Colour, body: Colour, light: Colour];
export const FAR_BLUE: Tones = [0x8cacc4, 0xa0c0cc, 0xbcd6d4];
export const MID_GREEN: Tones = [0x54888c, 0x6ca498, 0x90c0a0];

/** A round-shouldered mountain of the blue-and-green school, with folds that run down from its crest. */
export function peak(
  picture: Pixels,
  x: number,
  top: number,
  wide: number,
  foot: number,
  tones: Tones,
): void {
  for (let across = -wide; across <= wide; across++) {
    const fall = (1 - Math.cos((Math.abs(across) / wide) ** 0.85 * Math.PI)) / 2;
    const crest = Math.round(top + (foot - top) * fall + ((swell(across / 5, x) - 0.5) * (foot - top)) / 7);
    picture.rect(x + across, crest, 1, foot - crest, (_, y) => {
      const fan = across / (6 + (y - top) * 0.6);
      const fold = fan + (swell(fan * 3.5 + x, y / 9) - 0.5) * 1.5;
      if (y === crest && across < 0) return tones[2];
      return tones[fold > 0.25 ? 0 : fold > -0.45 ? 1 : 2];
    });
  }
}

export function pagoda(
  picture: Pixels,
  x: number,
  foot: number,
  storeys: number,
  roof: Colour = tile[1],
): void {
  for (let storey = 0; storey < storeys; storey++) {
    const [y, half] = [foot - storey * 5, 2 + Math.floor((storeys - storey) / 2)];
    picture
      .rect(x - half, y - 3, half * 2 + 1, 3, (atX) => plaster[atX > x ? 1 : 3])
      .rect(x, y - 2, 1, 2, red[1]);
    picture.rect(x - half - 1, y - 4, half * 2 + 3, 1, tile[1]).rect(x - half, y - 5, half * 2 + 1, 1, roof);
    picture.dot(x - half - 2, y - 5, tile[1]).dot(x + half + 2, y - 5, tile[1]);
  }
  picture.rect(x - 1, foot - storeys * 5 - 1, 3, 1, roof).rect(x, foot - storeys * 5 - 5, 1, 4, gold[2]);
}
