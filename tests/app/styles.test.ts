import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The stage's shapes, which any rule may ask about. */
const SHAPES = ['touch', 'wide', 'tall', 'fixed'];
const GAMES = readdirSync('src/games');

const textsOf = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending) && !path.startsWith('art'))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Classes that a rule styles wherever they stand. */
const claimedIn = (folder) =>
  textsOf(folder, '.css')
    .flatMap((css) => found(css.replace(/\/\*.*?\*\//gs, ''), /([^{}]+)\{/g))
    .flatMap((selectors) => selectors.split(/,(?![^(]*\))/))
    .map((selector) => found(selector, /\.([a-z][\w-]*)/gi).filter((name) => !SHAPES.includes(name)))
    .filter((names) => names.length === 1)
    .flat();

const wornIn = (folder) =>
  textsOf(folder, '.tsx')
    .flatMap((source) => found(source, /className=("[^"]*"|\{[^}]*\})/g))
    .flatMap((value) => found(value, /['"]([^'"]*)['"]/g))
    .flatMap((names) => names.split(' '));

// A place's styles stay on the page once it has been visited.
test.each(GAMES)('the styles of %s reach into no other place', (game) => {
  const shared = new Set([...claimedIn('src/ui'), ...claimedIn('src/app')]);
  const claimed = new Set(claimedIn(`src/games/${game}`).filter((name) => !shared.has(name)));
  const others = GAMES.filter((other) => other !== game).flatMap((other) => wornIn(`src/games/${other}`));
  expect(claimed.size).toBeGreaterThan(0);
  expect(others.filter((name) => claimed.has(name))).toEqual([]);
});
