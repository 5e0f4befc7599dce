import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { expect, it } from 'vitest';
import { subsetFace } from '../../src/tools/bake/fonts';
import { ART_OWNERS, artStamp, stampFile } from '../../src/tools/bake/stamp';

it('finds each owner of art, and the kit that it draws with', () => {
  expect(Object.fromEntries(ART_OWNERS.map(({ name, kit }) => [name, kit]))).toMatchObject({
    cards: 'ink',
    defense: 'ink',
    inn: 'pixels',
    street: 'ink',
  });
});

it.each(ART_OWNERS)(
  'has $name art that was baked from the present drawings (if not, run "npm run bake:art" or "bake:pixels")',
  (owner) => {
    expect(readFileSync(stampFile(owner), 'utf8')).toBe(artStamp(owner));
  },
);

it('subsets a font to the characters in use, full-width punctuation included', async () => {
  const fonts = (await subsetFace('round', 'Test', '夜市，！')).map(({ bytes }) => create(bytes));
  const drawn = (character) => fonts.some((font) => font.hasGlyphForCodePoint(character.codePointAt(0)));
  expect(Array.from('夜市，！鬼', drawn)).toEqual([true, true, true, true, false]);
});

it('fails on a character that the font lacks, and names it', async () => {
  await expect(subsetFace('round', 'Test', '夜ก')).rejects.toThrow('no glyph for "ก" (U+0E01)');
});
