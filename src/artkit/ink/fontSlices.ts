import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

export const FACES = {
  round: { id: 'huninn', weight: 400 },
  serif: { id: 'noto-serif-tc', weight: 900 },
} as const;
export type Face = keyof typeof FACES;

/** Fontsource ships a face as many files, each holding some of its characters. */
export interface FontSlice {
  name: string;
  bytes: Buffer;
  font: Font;
}

const require = createRequire(import.meta.url);
const opened = new Map<string, FontSlice>();

function openSlice(face: Face, name: string): FontSlice {
  const { id, weight } = FACES[face];
  const file = require.resolve(`@fontsource/${id}/files/${id}-${name}-${weight}-normal.woff`);
  let slice = opened.get(file);
  if (!slice) {
    const bytes = readFileSync(file);
    slice = { name, bytes, font: create(bytes) as Font };
    opened.set(file, slice);
  }
  return slice;
}

/** The file that draws `character`. The two big slices come first, so that a subset needs few files. */
export function sliceFor(face: Face, character: string): FontSlice {
  const ranges = require(`@fontsource/${FACES[face].id}/unicode.json`) as Record<string, string>;
  const numbered = Object.keys(ranges).map((key) => key.replace(/[[\]]/g, ''));
  const codePoint = character.codePointAt(0) ?? 0;
  for (const name of ['latin', 'chinese-traditional', ...numbered.toReversed()]) {
    const slice = openSlice(face, name);
    if (slice.font.hasGlyphForCodePoint(codePoint)) return slice;
  }
  const code = codePoint.toString(16).toUpperCase().padStart(4, '0');
  throw new Error(`The font ${FACES[face].id} has no glyph for "${character}" (U+${code}).`);
}
