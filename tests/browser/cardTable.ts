import { playOut } from '../../src/games/cards/bots/simulate';
import { NEWEST_RULES } from '../../src/games/cards/content/ruleSets';
import { CARDS_TEXT } from '../../src/games/cards/content/text';
import { createGame } from '../../src/games/cards/rules/createGame';
import { play } from '../../src/games/cards/rules/reducer';
import MOMENTS from '../games/cards/moments.json' with { type: 'json' };
import { expect } from './game';
import { frames } from './situations';
import { storeRecord } from './storage';

export const nameOf = (piece) => CARDS_TEXT[`${piece.split('#')[0]}.name`].en;

/** The sensible bot's game on this seed, and every state on the way. */
export function botGame(seed) {
  const { actions } = playOut('sensible', seed, 'normal');
  const states = [createGame(NEWEST_RULES, seed, 'normal')];
  for (const action of actions) states.push(play(states.at(-1), action));
  return { seed, actions, states };
}

export const firstLargeHand = (states, size = 10) => states.findIndex(({ hand }) => hand.length >= size);

/** Puts a game on the open page's table, as another tab would. */
export async function seat(page, seed, actions, lessons = null) {
  const game = {
    id: `${seed} ${actions.length}`,
    rules: NEWEST_RULES.id,
    seed,
    difficulty: 'normal',
    lessons,
    actions,
  };
  await storeRecord(page, 'cards', { game, records: {} });
  await frames(page, 4);
}

/** Calls `look` on each of the card game's screens. */
export async function cardsTour(page, game, language, size, look) {
  const press = async (key) => {
    const name = CARDS_TEXT[key][language === 'en' ? 'en' : 'zh'];
    await page.getByRole('button', { name, exact: true }).last().press('Enter');
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(size);
  await game.open(`?debug&lang=${language}#/cards`);
  await page.locator('.showcase').waitFor();
  await look('lobby');
  await press('lobby.guided');
  await look('guide');
  await page.locator('.go-dungeon').press('Enter');
  await look('guide in the dungeon', true);
  await press('fight.suggest');
  await look('sum');
  if (await page.locator('.magnifier').count()) {
    await page.locator('.sum .magnifier').press('Enter');
    await look('overview');
    await page.keyboard.press('Escape');
    await page.locator('.monster > button').first().tap();
    await page.locator('.close-up').waitFor();
    await look('close-up');
    await page.keyboard.press('Escape');
  }

  const { seed, actions, states } = botGame(3);
  for (const phase of ['discard', 'rest', 'village']) {
    await seat(
      page,
      seed,
      actions.slice(
        0,
        Math.max(
          0,
          states.findIndex((state) => state.phase === phase),
        ),
      ),
    );
    await look(phase, phase !== 'village');
  }
  await page.keyboard.press('Digit1');
  await page.locator('.promotion').waitFor();
  await look('level up');
  await seat(page, seed, actions.slice(0, firstLargeHand(states)));
  await look('a large hand');
  await seat(page, MOMENTS.mirror.seed, MOMENTS.mirror.actions);
  await look('a win after using a card', true);
  await seat(page, MOMENTS.earthOx.seed, MOMENTS.earthOx.actions);
  await look('the risk of an entry', true);
  await seat(page, seed, actions.slice(0, -1));
  await press('fight.suggest');
  await look('the last fight');
  for (const sheet of ['piles.title', 'log.title', 'rules.title', 'bar.menu']) {
    await press(sheet);
    await look(sheet);
    await page.keyboard.press('Escape');
  }
  await press('fight.go');
  await expect(page.locator('.sprout-corner')).toBeVisible();
  await look('victory');
  await press('lobby.difficulty');
  await look('lobby after a game', true);
  await press('lobby.results');
  await expect(page.locator('.card-score')).toBeVisible();
}
