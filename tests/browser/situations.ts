import { casualBot } from '../../src/games/defense/bots/casual';
import { playWithBot } from '../../src/games/defense/bots/simulate';
import { CLASSIC } from '../../src/games/defense/rules/ruleSets';
import { encodeReplay } from '../../src/games/defense/replay/codec';
import { CommandLog } from '../../src/games/defense/replay/CommandLog';
import { createRun } from '../../src/games/defense/rules/createRun';

export const TITLE = '?debug&seed=7#/';
export const FULL_STOCK = { pearl: 6, tofu: 6, bloodCake: 6 };
export const ALL_UPGRADES = {
  chili: 12,
  coconut: 12,
  cilantro: 12,
  discount: 1,
  bigEater: 3,
  fastEater: 1,
  longFast: 4,
  buffet: 2,
  soHungry: 3,
};
export const AT_THE_LINE = { kind: 'ghost', x: 341, y: 300 };
/** Keeps a wave going from a row that the vendor's shots do not reach. */
export const BYSTANDER = { kind: 'starved', x: 1900, y: 214 };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** Opens the game with its real-time loop stopped, so that only `step` moves it. */
export async function openHeld(game, address?) {
  await game.open(address);
  await game.hold();
}

export async function openScenario(game, situation = {}) {
  await openHeld(game);
  return game.scenario({ enemies: [BYSTANDER], ...situation });
}

/** The wave's last ghost gets through, which opens the picker. */
export async function endWave(game, situation = {}) {
  await game.scenario({ enemies: [AT_THE_LINE], ...situation });
  return game.step(2);
}

export const loseLastLife = (game, situation = {}) => endWave(game, { lives: 1, ...situation });

/** Stands idle through a real run, which takes two waves and one pick to lose. */
export async function loseRun(page, game) {
  await game.step(3000);
  await page.getByRole('dialog').getByRole('button').first().click();
  return game.step(3000);
}

export async function pressAll(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A headless tab is never hidden, so the page is told that it is. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Lets a held game draw itself once. */
export async function draw(page, game) {
  await game.hold(false);
  await frames(page, 2);
  await game.hold();
}

/** A bot's run of seed 7, as a save holds it. */
export function savedRun(changes = {}, enough = (run) => run.tick >= 2400) {
  const [run, bot, commands] = [createRun(CLASSIC, 7), casualBot(7), new CommandLog()];
  while (run.phase !== 'over' && !enough(run)) playWithBot(run, bot, run.tick + 1, commands);
  const assists = { autoFire: true, speedPercent: 50 };
  const dishes = { platter: 128, stinkyTofu: 104, bubbleTea: 112, bloodCake: 100, omelette: 36 };
  return {
    id: 'run',
    at: Date.UTC(2026, 11, 28, 12),
    seed: 7,
    wave: 48,
    assists,
    ended: true,
    score: { waves: 47, kills: 2256, ticks: 380_000, dishes, upgrades: ALL_UPGRADES },
    replay: encodeReplay({ ruleSetId: 1, seed: 7, assists, commands }),
    ...changes,
  };
}

/** Both records, a full history and a run to continue. */
export function veteran() {
  const run = savedRun();
  return {
    records: { best: { ...run, assists: { autoFire: false, speedPercent: 100 } }, bestAssisted: run },
    history: Array.from({ length: 25 }, (_, index) => ({
      ...run,
      id: `run ${index}`,
      ended: index % 2 === 0,
    })),
    unfinished: [{ ...run, id: 'unfinished', ended: false }],
  };
}

const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  fire: ['Space', null],
  platter: ['Digit1', null],
  stinkyTofu: ['Digit2', null],
  bubbleTea: ['Digit3', null],
  bloodCake: ['Digit4', null],
  omelette: ['Digit5', null],
};

export function earlySave({ settings = {}, ...defense }) {
  // Without Mask Night's progress it is a version 1 save, and is migrated as it opens.
  return {
    app: 'night-market-defense',
    version: defense.night ? 2 : 1,
    settings: {
      language: null,
      stallName: '',
      musicVolume: 70,
      effectsVolume: 80,
      muted: false,
      shake: null,
      flashing: null,
      damageNumbers: true,
      quality: 'auto',
      ...settings,
    },
    defense: {
      keys: KEYS,
      assists: { autoFire: false, speedPercent: 100 },
      hintsSeen: [],
      records: { best: null, bestAssisted: null },
      history: [],
      unfinished: [],
      ...defense,
    },
  };
}

export function storeWhole(page, save) {
  return page.addInitScript((text) => {
    localStorage['night-market:save'] ??= text;
  }, JSON.stringify(save));
}

/** Gives the browser a save before its first visit. */
export const storeSave = (page, parts) => storeWhole(page, earlySave(parts));

/** Pixi hands its application to developer tools through this hook. */
export const exposePixi = (page) =>
  page.addInitScript(() => (window.__PIXI_APP_INIT__ = (app) => (window.pixi = app)));
