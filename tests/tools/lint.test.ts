import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const imports = (path) => `import '${path}';`;
const D = 'games/defense';

/** A file under src/ (`*` makes its name unique), its source, and words of the one complaint that it must draw. */
const BANNED = [
  ['main.tsx', imports('./tools/cli'), 'nothing imports them'],
  ['app/*', imports('../tools/cli'), 'nothing imports them'],
  [`${D}/art/*`, imports('../../../tools/cli'), 'nothing imports them'],
  ['artkit/ink/*', imports('../../tools/cli'), 'nothing imports them'],
  ['artkit/ink/*', imports('../../games/inn/art'), 'imports no game'],
  ['artkit/ink/*', imports('../../platform/audio'), 'touch the browser'],
  [`${D}/scene/*`, imports('../../../artkit/ink'), 'art kit'],
  ['app/*', imports('../artkit/ink'), 'art kit'],
  ['app/*', imports('../games/inn/store'), 'through its index'],
  ['ui/*', imports('../app/text'), 'Only main.tsx'],
  ['ui/*', imports('../games/inn'), 'imports no game'],
  ['platform/*', imports('../ui/Button'), 'nothing of the UI'],
  ['kernel/*', imports('../platform/audio'), 'touch the browser'],
  ['games/inn/index.tsx', imports('../newcomer'), 'never import each other'],
  ['games/newcomer/screens/*', imports('../../inn/store'), 'never import each other'],
  [`${D}/art/*`, imports('../rules/step'), 'one way'],
  [`${D}/content/*`, imports('../rules/step'), 'one way'],
  ['games/inn/state/*', imports('../rules/tick'), 'one way'],
  [`${D}/rules/*`, imports('../replay/codec'), 'one way'],
  ...['store', 'rulesStore', 'playfieldStore'].flatMap((name) => [
    [`${D}/bots/*`, imports(`../${name}`), 'one way'],
    [`${D}/${name}.ts`, imports('./play/runs'), 'one way'],
  ]),
  [`${D}/play/*`, imports('../scene/Playfield'), 'one way'],
  [`${D}/scene/*`, imports('../screens/PlayView'), 'one way'],
  ...['kernel', 'games/inn/state', `${D}/content`, `${D}/rules`, `${D}/replay`, `${D}/bots`].flatMap(
    (folder) => [
      [`${folder}/*`, imports('react'), 'no React'],
      [`${folder}/*`, imports('node:fs'), 'no React'],
      [`${folder}/*`, 'export const now = Date.now();', 'Date'],
      [`${folder}/*`, 'export const luck = Math.random();', 'every run and engine'],
    ],
  ),
  ['games/inn/state/*', imports('../../../platform/save'), 'touch the browser'],
  [`${D}/rules/*`, imports('@pixi/react'), 'no React'],
  [`${D}/rules/*`, 'export const wave = Math.sin(1);', 'every run and engine'],
  [`${D}/rules/*`, imports('./night/cards'), 'import no mode'],
  [`${D}/rules/*`, imports('./classic/waves'), 'import no mode'],
  [`${D}/rules/night/*`, imports('../classic/waves'), 'import no mode'],
  [`${D}/rules/classic/deep/*`, imports('../../night/cards'), 'import no mode'],
  [`${D}/rules/night/*`, imports('../../store'), 'one way'],
  ['ui/*', 'export const mark = new Highlight();', 'not supported in Firefox 128'],
  [`${D}/screens/*`, 'requestIdleCallback(() => {});', 'not supported in Safari 17.2'],
];

const ALLOWED = [
  [`${D}/rules/ruleSets.ts`, imports('./night/cards') + imports('./classic/waves')],
  [`${D}/rules/night/*`, imports('../step') + imports('./cards/fire')],
  [`${D}/rules/night/cards/*`, imports('../../night/masks')],
  ['app/*', imports('../games/inn')],
  ['ui/*', 'export const copy = structuredClone([]);'],
  ['tools/*', imports('../artkit/ink')],
  [`${D}/art/*`, imports('../../../artkit/ink')],
  [`${D}/art/*`, imports('../content/streetLayout')],
  ['games/inn/rules/*', imports('../state')],
  [`${D}/play/*`, imports('../store')],
  [`${D}/scene/*`, 'export const wave = Math.sin(Date.now());'],
];

const fileOf = (planted) =>
  `src/${planted[0].replace('*', `${[...BANNED, ...ALLOWED].indexOf(planted)}.ts`)}`;
const project = mkdtempSync(join(tmpdir(), 'lint-'));
let diagnostics;

beforeAll(() => {
  for (const file of ['.oxlintrc.mjs', 'package.json']) copyFileSync(file, join(project, file));
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  for (const planted of [...BANNED, ...ALLOWED]) {
    const file = join(project, fileOf(planted));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, planted[1]);
  }
  const command = [resolve('node_modules/oxlint/bin/oxlint'), '-c', '.oxlintrc.mjs', '-f', 'json', 'src'];
  ({ diagnostics } = JSON.parse(
    spawnSync(process.execPath, command, { cwd: project, encoding: 'utf8' }).stdout,
  ));
});
afterAll(() => rmSync(project, { recursive: true }));

const complaintsAbout = (planted) =>
  diagnostics
    .filter(({ filename }) => filename.replaceAll('\\', '/') === fileOf(planted))
    .map(({ message, help }) => `${message} ${help}`);

test.for(BANNED)('%s may not have %s', (planted) => {
  expect(complaintsAbout(planted)).toEqual([expect.stringContaining(planted[2])]);
});

test.for(ALLOWED)('%s may have %s', (planted) => {
  expect(complaintsAbout(planted)).toEqual([]);
});
