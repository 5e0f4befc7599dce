import { looped } from './atlas';
import type { Layer } from './layers';

const ADVANCE = 32;
const DOT_ADVANCE = 16;
const SIGNS: Readonly<Record<string, string>> = {
  '.': 'digit/dot',
  '+': 'digit/plus',
  '-': 'digit/minus',
  '×': 'digit/times',
  e: 'digit/e',
};

/** Writes digits and signs from the atlas, centred on (x, y). */
export function paintNumber(
  layer: Layer,
  text: string,
  x: number,
  y: number,
  scale: number,
  alpha = 1,
  tint?: number,
): void {
  const width = text.length * ADVANCE - (text.includes('.') ? ADVANCE - DOT_ADVANCE : 0);
  let left = x - (width * scale) / 2;
  for (const character of text) {
    const advance = (character === '.' ? DOT_ADVANCE : ADVANCE) * scale;
    const sign = SIGNS[character];
    const texture = sign ? looped(sign) : looped('digit', Number(character));
    layer.put(texture, left + advance / 2, y, scale, scale, 0, alpha, tint);
    left += advance;
  }
}
