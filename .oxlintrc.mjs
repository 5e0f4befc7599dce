// JavaScript, so that each ban is stated once: an override replaces a rule's options, and cannot add to them.
// oxlint does not find this file by itself, so run it as `oxlint -c .oxlintrc.mjs`.
import { readdirSync } from 'node:fs';

const GAMES = readdirSync(new URL('src/games', import.meta.url)).join('|');

/** The layers of a game, each a folder or a file at its top. One may import only those before it. */
const LAYERS = [
  { names: ['content'], pure: true },
  { names: ['state'], pure: true },
  { names: ['rules'], pure: true },
  { names: ['replay', 'bots'], pure: true },
  { names: ['store', 'rulesStore', 'playfieldStore', 'saveSection'] },
  { names: ['play'] },
  { names: ['scene'] },
  { names: ['screens', 'workbench'] },
];

const ban = (names, message) => ({
  group: names.flatMap((name) => [`**/${name}`, `**/${name}/**`]),
  message,
});

const TOOLS = { regex: '^(\\.\\./|\\./)+tools/', message: 'Tools are programs: nothing imports them.' };
const ARTKIT = ban(['artkit'], 'Only art and tools import the art kit. The game uses what is baked.');
const APP = ban(['app'], 'Only main.tsx imports the app.');
const OTHER_GAMES = {
  regex: `/games/|^(\\.\\./)+(${GAMES})(/|$)`,
  message: 'Games never import each other, and shared code imports no game.',
};
const GAME_INSIDES = { group: ['**/games/*/**'], message: 'The app uses a game only through its index.' };
const UI = ban(['ui'], 'The platform knows nothing of the UI.');
const BROWSER = ban(['platform', 'ui'], 'Pure code and art do not touch the browser.');
const LIBRARIES = {
  regex: '^(react|react-dom|pixi\\.js|@pixi|zustand|wouter|i18next)(/|$)|^node:',
  message: 'Pure code uses no React, Pixi, zustand or Node.',
};
const layersAfter = (name) =>
  ban(
    LAYERS.slice(LAYERS.findIndex(({ names }) => names.includes(name)) + 1).flatMap(({ names }) => names),
    'Imports point one way: scene and screens, play, store, rules, content, kernel.',
  );

const SHIPPED = [TOOLS, ARTKIT];
const SHARED = [...SHIPPED, APP, OTHER_GAMES];
const PURE = [...SHARED, BROWSER, LIBRARIES];
const ART = [TOOLS, APP, OTHER_GAMES, BROWSER];

const RULES = 'src/games/defense/rules';
const IN_RULES = [...PURE, layersAfter('rules')];
const mode = (names) => ({
  regex: `(^(\\./|(\\.\\./)+)|/rules/)(${names})(/|$)`,
  message: 'Shared rules import no mode, and modes do not import each other. Only ruleSets.ts knows both.',
});

const IMPURE_GLOBALS = `window document navigator location localStorage sessionStorage performance Date
  setTimeout setInterval requestAnimationFrame crypto fetch globalThis`.split(/\s+/);
const INEXACT_MATH = 'random sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt'.split(' ');

const filesOf = ({ names }) => names.flatMap((name) => [`src/games/*/${name}/**`, `src/games/*/${name}.ts`]);

/** Where two of these match a file, the later one holds. */
const restrict = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default {
  plugins: ['typescript', 'react', 'import', 'unicorn', 'oxc', 'vitest'],
  jsPlugins: ['eslint-plugin-compat'],
  // Or that plugin would take any `if` for a test of the feature.
  settings: { ignoreConditionalChecks: true },
  categories: { correctness: 'error' },
  ignorePatterns: ['dist', '.cli'],
  rules: {
    'import/no-cycle': 'error',
    'react/rules-of-hooks': 'error',
    eqeqeq: 'error',
    'typescript/no-explicit-any': 'error',
    'max-lines': ['error', { max: 350 }],
  },
  overrides: [
    {
      files: ['src/**'],
      rules: {
        'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
        'typescript/no-misused-promises': 'error',
      },
    },
    {
      files: ['src/kernel/**', ...LAYERS.filter(({ pure }) => pure).flatMap(filesOf)],
      rules: {
        'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
        'no-restricted-properties': [
          'error',
          ...INEXACT_MATH.map((property) => ({
            object: 'Math',
            property,
            message: 'It is not the same in every run and engine.',
          })),
        ],
      },
    },
    {
      // Holds web APIs to `browserslist` in package.json. JavaScript's own built-ins are held by `lib` in tsconfig.json.
      files: ['src/main.tsx', 'src/{app,platform,ui,games}/**'],
      env: { browser: true },
      rules: { 'compat/compat': 'error' },
    },
    restrict(['src/main.tsx', 'src/app/**'], [...SHIPPED, GAME_INSIDES]),
    restrict(['src/kernel/**'], PURE),
    restrict(['src/platform/**'], [...SHARED, UI]),
    restrict(['src/ui/**', 'src/games/**'], SHARED),
    restrict(['src/artkit/**'], ART),
    restrict(['src/app/art/**', 'src/games/*/art/**'], [...ART, layersAfter('content')]),
    ...LAYERS.slice(0, -1).map((layer) =>
      restrict(filesOf(layer), [...(layer.pure ? PURE : SHARED), layersAfter(layer.names[0])]),
    ),
    restrict([`${RULES}/*.ts`], [...IN_RULES, mode('night|classic')]),
    restrict([`${RULES}/ruleSets.ts`], IN_RULES),
    restrict([`${RULES}/night/**`], [...IN_RULES, mode('classic')]),
    restrict([`${RULES}/classic/**`], [...IN_RULES, mode('night')]),
  ],
};
