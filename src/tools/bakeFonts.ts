import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { APP_TEXT } from '../app/text';
import { DEFENSE_TEXT } from '../games/defense/content/text';
import type { Phrase } from '../kernel/text';
import { subsetFace } from './bake/fonts';
import { filesUnder } from './filesUnder';

const FOLDER = 'src/ui/fonts';
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const COMMENTS = /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g;

/** Any character in the app's source could reach the screen. Lettering in drawings is baked separately. */
const bodyText = filesUnder('src')
  .filter((file) => !/\/(art|tools)\//.test(file))
  .map((file) => readFileSync(file, 'utf8').replace(COMMENTS, '').replace(/\s/g, ''))
  .join('');

/** The serif sets only headings: the phrases whose key ends in `.title` or `.name`. */
const headings = [APP_TEXT, DEFENSE_TEXT]
  .flatMap((table) => Object.entries<Phrase>(table))
  .filter(([key]) => /\.(title|name)$/.test(key))
  .map(([, { en, zh }]) => en + zh)
  .join('');

const files = [
  ...(await subsetFace('round', 'Market Round', PRINTABLE_ASCII + bodyText)),
  ...(await subsetFace('serif', 'Market Serif', `0123456789${headings}`)),
];
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const { name, bytes } of files) writeFileSync(`${FOLDER}/${name}`, bytes);
writeFileSync(`${FOLDER}/fonts.css`, files.map(({ css }) => css).join('\n'));
