import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';

const SOURCE = 'src/tools/sim.ts';
const folder = mkdtempSync(join(tmpdir(), 'sim-'));
const node = (...words) => spawnSync(process.execPath, words, { encoding: 'utf8' });
const sim = (...options) => node(join(folder, 'sim.mjs'), ...options);

// Bundled once, since compiling it for each test would take longer than all that it simulates.
beforeAll(() =>
  build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: SOURCE, outDir: folder, rolldownOptions: { output: { entryFileNames: 'sim.mjs' } } },
  }),
);
afterAll(() => rmSync(folder, { recursive: true }));

it('prints one JSON object, in which the casual bot meets its balance targets', () => {
  const report = JSON.parse(sim('--game', 'defense', '--bot', 'casual', '--runs', '40', '--json').stdout);
  expect(report.waves.p10).toBeGreaterThanOrEqual(5);
  expect(report.waves.p90).toBeGreaterThan(report.waves.median);
  expect(report.minutes.median).toBeGreaterThanOrEqual(5);
  expect(report.minutes.median).toBeLessThanOrEqual(15);
});

it('reports Mask Night by mask and build, and the expert sees dawn in 10 to 15 minutes', () => {
  const report = JSON.parse(sim('--game', 'masks', '--bot', 'expert', '--runs', '7', '--json').stdout);
  expect([report.byMask, report.byBuild].map((groups) => Object.keys(groups).length)).toEqual([6, 2]);
  expect(report.dawnRate).toBeGreaterThanOrEqual(0.6);
  expect(report.dawnMinutes).toBeGreaterThanOrEqual(10);
  expect(report.dawnMinutes).toBeLessThanOrEqual(15);
}, 60_000);

it.each([
  ['random', ['--bot', 'random'], (winRate) => winRate === 0],
  ['sensible', [], (winRate) => winRate > 0 && winRate <= 1],
])('reports the win rate and length of the %s bot’s card games', (bot, options, isItsRate) => {
  const report = JSON.parse(sim('--game', 'cards', ...options, '--runs', '5', '--json').stdout);
  expect(report).toMatchObject({ game: 'cards', bot, difficulty: 'normal', games: 5 });
  expect(report.winRate).toSatisfy(isItsRate);
  expect(report.winRate).toBe(report.endings.victory / 5);
  expect(report.turns.median).toBeGreaterThanOrEqual(10);
  expect(report.turns.median).toBeLessThanOrEqual(30);
});

it('reports the inn by year, and the sensible bot meets the first year’s goals', () => {
  const { years, stories, seeds } = JSON.parse(sim('--game', 'inn', '--years', '1', '--json').stdout);
  expect(years).toHaveLength(1);
  expect(years[0].netProfit).toBeGreaterThanOrEqual(2000);
  expect(years[0].worstMonth).toBeGreaterThanOrEqual(200);
  expect([2, 3]).toContain(years[0].staff);
  expect(years[0].unbought).toBeGreaterThan(years[0].gold);
  expect(stories.seen).toBeGreaterThan(stories.total / 4);
  expect(years[0].left).toMatchObject({ hires: 7 });
  expect(seeds).toMatchObject([{ seed: 1, hires: { chef: 1 }, staff: [3], ending: null }]);
  // The third comes near the middle of the year, so that neither wait is much over half of one.
  expect(Math.abs(seeds[0].hires.waiter - 180)).toBeLessThanOrEqual(40);
  expect(seeds[0].longestLull.days).toBeLessThanOrEqual(10);
});

it('plays a career, whose first win opens little and whose every early night opens something', () => {
  const { bot, nights } = JSON.parse(sim('--game', 'masks', '--career', '--runs', '3', '--json').stdout);
  expect([bot, nights.length]).toEqual(['attentive', 3]);
  expect(nights[0].opened.length).toBeLessThanOrEqual(3);
  expect(nights.filter(({ opened, allOpen }) => opened.length === 0 || allOpen)).toEqual([]);
});

it('tries a challenge night until a build wins', () => {
  const { challenges } = JSON.parse(
    sim('--game', 'masks', '--challenges', '--only', 'iceRink', '--json').stdout,
  );
  expect(challenges).toMatchObject([{ id: 'iceRink', won: true }]);
});

it('studies a card and a charm with and without each', () => {
  const options = ['--game', 'masks', '--study', '--only', 'discount,bouncer', '--runs', '1', '--json'];
  const { findings } = JSON.parse(sim(...options).stdout);
  expect(findings).toMatchObject([
    { card: 'discount', rarity: 'legendary', error: 0 },
    { card: 'bouncer', rarity: 'charm', error: 0 },
  ]);
  expect(findings.map(({ takings }) => takings)).not.toContain(0);
});

it('counts a bot’s dawns on a challenge night, and with the starting half', () => {
  const masher = (...options) => sim('--game', 'masks', '--bot', 'masher', '--runs', '2', ...options).stdout;
  expect(masher('--challenges', '--only', 'rent')).toMatch(/\nrent +tiger +0 of 2 +\d+ \d+\n$/);
  expect(JSON.parse(masher('--starting-half', '--json'))).toMatchObject({ runs: 2, dawnRate: 0 });
});

it('runs from its source, and prints a table by default', () => {
  expect(node('--import', 'tsx', SOURCE, '--bot', 'casual', '--runs', '2').stdout).toMatch(
    /median.*\ncasual +\d+ +\d+ +\d+/,
  );
});

it.each([
  [['--game', 'chess'], 'no game "chess"'],
  [['--bot', 'genius'], 'no bot "genius"'],
  [['--runs', '0'], '--runs must be a whole number'],
  [['--game', 'masks', '--difficulty', '6'], '--difficulty must be a whole number'],
  [['--game', 'cards', '--bot', 'casual'], 'no bot "casual"'],
  [['--game', 'cards', '--difficulty', '2'], '--difficulty must be one of: easy, normal, hard'],
  [['--game', 'cards', '--study'], 'do not go with --game cards'],
  [['--game', 'inn', '--years', '0'], '--years must be a whole number'],
  [['--career'], '--career goes only with --game masks'],
  [['--game', 'masks', '--challenges', '--only', 'chess'], 'no challenge "chess"'],
  [['--game', 'masks', '--only', 'wokHei'], '--only goes with --study or --challenges'],
  [['--game', 'masks', '--study', '--only', 'wokHei,chess'], 'no card or charm "chess"'],
  [['--fast'], "Unknown option '--fast'"],
])('refuses %j and names the cause', (options, cause) => {
  expect(sim(...options)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
