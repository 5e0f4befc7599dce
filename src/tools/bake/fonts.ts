import subsetFont from 'subset-font';
import { FACES, sliceFor, type Face, type FontSlice } from '../../artkit/ink/fontSlices';

export interface FontFile {
  name: string;
  bytes: Buffer;
  css: string;
}

/** The files that draw `text` and nothing else. Throws, naming the character, if the face lacks one. */
export async function subsetFace(face: Face, family: string, text: string, suffix = ''): Promise<FontFile[]> {
  const bySlice = new Map<FontSlice, string>();
  for (const character of [...new Set(text)].toSorted()) {
    const slice = sliceFor(face, character);
    bySlice.set(slice, (bySlice.get(slice) ?? '') + character);
  }
  const files: FontFile[] = [];
  for (const [slice, characters] of bySlice) {
    const name = `${face}-${slice.name}${suffix}.woff2`;
    const range = Array.from(characters, (character) => `U+${character.codePointAt(0)?.toString(16)}`);
    files.push({
      name,
      bytes: await subsetFont(slice.bytes, characters, { targetFormat: 'woff2', noLayoutClosure: true }),
      css: `@font-face{font-family:'${family}';font-weight:${FACES[face].weight};font-display:swap;src:url(./${name});unicode-range:${range.join()}}`,
    });
  }
  return files;
}
