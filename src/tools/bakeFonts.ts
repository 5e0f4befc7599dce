import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { APP_TEXT } from '../app/text';
import type { Face } from '../artkit/ink/fontSlices';
import { CARDS_TEXT } from '../games/cards/content/text';
import { DEFENSE_TEXT } from '../games/defense/content/text';
import { SPROUT_TEXT } from '../games/sprout/content/text';
import type { TextTable } from '../kernel/text';
import { subsetFace, type FontFile } from './bake/fonts';
import { filesUnder } from './filesUnder';

const FOLDER = 'src/ui/fonts';
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const COMMENTS = /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g;

/** The characters that only one of these uses go in files of its own, which the main game never fetches. */
const PLACES: Record<string, TextTable> = { sprout: SPROUT_TEXT, cards: CARDS_TEXT, inn: {} };

/** Any character in the source could reach the screen. Lettering in drawings is baked separately. */
function bodyText(place?: string): string {
  return filesUnder('src')
    .filter((file) => !/\/(art|baked|tools|fonts)\//.test(file))
    .filter((file) => Object.keys(PLACES).find((name) => file.includes(`/games/${name}/`)) === place)
    .map((file) => readFileSync(file, 'utf8').replace(COMMENTS, '').replace(/\s/g, ''))
    .join('');
}

/** The serif sets only headings: the phrases whose key ends in `.title` or `.name`. */
function headings(...tables: TextTable[]): string {
  return tables
    .flatMap((table) => Object.entries(table))
    .filter(([key]) => /\.(title|name)$/.test(key))
    .map(([, { en, zh }]) => en + zh)
    .join('');
}

async function subsets(
  face: Face,
  family: string,
  main: string,
  textOf: (place: string) => string,
): Promise<FontFile[]> {
  const files = await subsetFace(face, family, main);
  let covered = main;
  for (const place of Object.keys(PLACES)) {
    const fresh = Array.from(textOf(place))
      .filter((character) => !covered.includes(character))
      .join('');
    files.push(...(await subsetFace(face, family, fresh, `-${place}`)));
    covered += fresh;
  }
  return files;
}

const files = [
  ...(await subsets('round', 'Market Round', PRINTABLE_ASCII + bodyText(), bodyText)),
  ...(await subsets('serif', 'Market Serif', `0123456789${headings(APP_TEXT, DEFENSE_TEXT)}`, (place) =>
    headings(PLACES[place]!),
  )),
];
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const { name, bytes } of files) writeFileSync(`${FOLDER}/${name}`, bytes);
writeFileSync(`${FOLDER}/fonts.css`, files.map(({ css }) => css).join('\n'));
