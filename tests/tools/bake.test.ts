import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { expect, it } from 'vitest';
import { subsetFace } from '../../src/tools/bake/fonts';
import { ART_OWNERS, artStamp, PIXEL_ART, stampFile } from '../../src/tools/bake/stamp';

it.each(Object.entries(ART_OWNERS))(
  'has %s art that was baked from the present drawings (if not, run "npm run bake:art")',
  (_, owner) => {
    expect(readFileSync(stampFile(owner), 'utf8')).toBe(artStamp(owner));
  },
);

it('has pixel art that was baked from the present drawings (if not, run "npm run bake:pixels")', () => {
  expect(readFileSync(stampFile(PIXEL_ART), 'utf8')).toBe(artStamp(PIXEL_ART));
});

it('subsets a font to the characters in use, full-width punctuation included', async () => {
  const fonts = (await subsetFace('round', 'Test', '夜市，！')).map(({ bytes }) => create(bytes));
  const drawn = (character) => fonts.some((font) => font.hasGlyphForCodePoint(character.codePointAt(0)));
  expect(Array.from('夜市，！鬼', drawn)).toEqual([true, true, true, true, false]);
});

it('fails on a character that the font lacks, and names it', async () => {
  await expect(subsetFace('round', 'Test', '夜ก')).rejects.toThrow('no glyph for "ก" (U+0E01)');
});
