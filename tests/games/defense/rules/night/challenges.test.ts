import { describe, expect, test } from 'vitest';
import { createRun } from '../../../../../src/games/defense/rules/createRun';
import { setNightOf, twistOfWave } from '../../../../../src/games/defense/rules/night/setup';
import { isOpen } from '../../../../../src/games/defense/rules/night/wares';
import { entryOf, idsOf } from '../../../../../src/games/defense/rules/ruleSet';
import { MASK_NIGHT } from '../../../../../src/games/defense/rules/ruleSets';
import { FULL, play, STRAGGLER } from '../play';
import { advances, dummy, FIRE, foodIn, frail, losses, MOVE } from './night';
import { coinsIn, customer, ORDERS } from './service/stall';

const { challenges } = MASK_NIGHT;
const numbersOf = (id) => entryOf(challenges, id).numbers;

/** In one mask and with no twist, so that only the rule differs. */
const under = (challenge, { tips, streak, ...scenario } = {}) =>
  play({ enemies: [STRAGGLER], ...scenario, setup: { challenge, twist: null, tips, streak } }, 1, MASK_NIGHT);
const damageUnder = (challenge, scenario = {}) =>
  losses(under(challenge, { enemies: [dummy()], ...scenario }).hold(FIRE))[0];
const cleared = (challenge, scenario = {}) =>
  under(challenge, { enemies: [frail()], ...scenario })
    .hold(FIRE)
    .wait(120);

test('there are twelve, whose ids saves hold, with a seed each and two for each mask', () => {
  expect(idsOf(challenges).join(' ')).toBe(
    'statues threeRounds secondThoughts iceRink miser godsWork heatwave longBlackout noCards fromMemory lastLantern rent',
  );
  expect(new Set(challenges.map(({ seed }) => seed)).size).toBe(12);
  const wearers = MASK_NIGHT.masks.map(({ id }) => challenges.filter(({ mask }) => mask === id).length);
  expect(wearers).toEqual([2, 2, 2, 2, 2, 2]);
});

test('Statues: ghosts dash, and then stand', () => {
  const { dash, still, dashPace } = numbersOf('statues');
  const walks = (challenge) => {
    const game = under(challenge, { enemies: [dummy(1600, 214)] });
    const [ghost] = game.run.enemies.items;
    return [dash * 60 - 1, still * 60].map((ticks) => ghost.x - (game.wait(ticks), ghost.x));
  };
  expect(walks('statues')).toEqual([expect.closeTo(walks(undefined)[0] * dashPace), 0]);
});

test('Three Strikes: three strong rounds, whatever the cards', () => {
  const { rounds, power } = numbersOf('threeRounds');
  expect(under('threeRounds', { upgrades: { bigEater: 3 } }).now.ammo).toBe(rounds);
  expect(damageUnder('threeRounds')).toBe(damageUnder(undefined) * power);
  expect(
    losses(
      under('threeRounds', { enemies: [dummy(), dummy(1400)] })
        .hold(FIRE)
        .letBulletsLand(),
    )[1],
  ).toBeGreaterThan(0);
});

test('Lights Out: every wave is a blackout', () => {
  const { seed, setup } = setNightOf(entryOf(challenges, 'longBlackout'));
  expect([1, 2, 5, 14].map((wave) => twistOfWave(MASK_NIGHT, seed, setup, wave))).toEqual(
    Array(4).fill('blackout'),
  );
  expect(createRun(MASK_NIGHT, seed, 1, setup).stats.sightRange).toBeLessThan(1000);
});

test('Spilt Aiyu: he starts slowly, slides on, and comes to rest', () => {
  const [icy, plain] = ['iceRink', undefined].map((id) =>
    under(id, { player: { x: 500 } }).hold({ moveX: 1 }, 30),
  );
  const letGoAt = icy.now.player.x;
  expect(letGoAt).toBeLessThan(plain.now.player.x - 50);
  const restsAt = icy.wait(120).now.player.x;
  expect(restsAt).toBeGreaterThan(letGoAt + 50);
  expect(icy.wait(60).now.player.x).toBe(restsAt);
});

test('Heatwave: the fullest stall loses a food at each turn of the clock', () => {
  const game = under('heatwave', { stock: { pearl: 1, tofu: 4 } }).wait(
    numbersOf('heatwave').seconds * 60 - 1,
  );
  expect(foodIn(game)).toBe(5);
  expect(game.wait().now.stock).toMatchObject({ pearl: 1, tofu: 3 });
  expect(game.run.stats.luckyChance).toBeGreaterThan(0);
});

describe('Second Thoughts', () => {
  const ticks = numbersOf('secondThoughts').seconds * 60;
  const waiting = () =>
    under('secondThoughts', { stock: FULL, enemies: [customer('stinkyTofu', { x: 1600, y: 214 })] });
  const orderIn = (game) => game.now.enemies[0].order;

  test('a table that waits orders the next dish', () => {
    const game = waiting();
    expect([orderIn(game.wait(ticks - 5)), orderIn(game.wait(10))]).toEqual(['stinkyTofu', 'bubbleTea']);
  });

  test('and walks faster with each change', () => {
    const game = waiting();
    const [ghost] = game.run.enemies.items;
    const paces = [0, ticks, ticks].map((wait) => (game.wait(wait), ghost.x - (game.wait(5), ghost.x)));
    const step = numbersOf('secondThoughts').percent / 100;
    expect(paces.map((pace) => pace / paces[0])).toEqual([
      1,
      expect.closeTo(1 + step),
      expect.closeTo(1 + 2 * step),
    ]);
  });

  test('but keeps an order that is on the stove', () => {
    expect(
      orderIn(
        waiting()
          .wait(ticks - 5)
          .cook('stinkyTofu')
          .wait(10),
      ),
    ).toBe('stinkyTofu');
  });
});

test('Leave It to the Bats: plain shots are feeble, dishes are not, and the move hurries back', () => {
  const { percent, times } = numbersOf('godsWork');
  expect(damageUnder('godsWork')).toBeCloseTo((damageUnder(undefined) * percent) / 100);
  const [odd, plain] = ['godsWork', undefined].map((id) => ({
    dish: losses(under(id, { stock: FULL, enemies: [dummy()] }).serve('stinkyTofu'))[0],
    charge: under(id).hold(MOVE).wait(30).run.night.charge,
  }));
  expect(odd).toEqual({ dish: plain.dish, charge: expect.closeTo(plain.charge * times) });
});

test('Money Talks: unspent tips add damage, against tougher ghosts', () => {
  const { tips, toughness } = numbersOf('miser');
  expect(damageUnder('miser', { tips: 100 * tips })).toBe(2 * damageUnder('miser'));
  expect(under('miser').run.stats.enemyHp).toBe(toughness);
});

test('The Usual, Please: an order shows only once its table is near', () => {
  const game = under('fromMemory', { spawns: true, enemies: [], lives: 99 });
  const first = () => game.now.enemies.find((enemy) => enemy.customer);
  game.ticksUntil(() => first()?.x < numbersOf('fromMemory').shownLeftOfX + 10);
  expect(first().order).toBeNull();
  game.wait(20);
  expect(ORDERS).toContain(first().order);
});

describe('Rent Is Due', () => {
  const due = 3 * numbersOf('rent').perWave;

  test.each([
    ['rent', due + 1, 1, 5],
    ['rent', due - 1, due - 1, 4],
    [undefined, due, due, 5],
  ])('under %s, %i tips leave %i and %i lives', (challenge, tips, left, lives) => {
    expect(cleared(challenge, { wave: 3, tips }).now).toMatchObject({
      phase: 'picking',
      lives,
      night: { tips: left },
    });
  });

  test('can take the last life', () => {
    expect(cleared('rent', { lives: 1 }).now).toMatchObject({ phase: 'over', choices: [] });
  });
});

test('From Scratch: the counter opens with no card dealt, and tips are larger', () => {
  const { offers, choices } = cleared('noCards', { tips: 500 }).now;
  expect([offers, choices.at(-1), choices.some((id) => id.startsWith('cart:'))]).toEqual([[], 'leave', true]);
  const tipUnder = (id) =>
    coinsIn(under(id, { stock: FULL, enemies: [customer(), STRAGGLER] }).serve('stinkyTofu'))[0];
  expect(tipUnder('noCards')).toBe(tipUnder(undefined) * numbersOf('noCards').tips);
});

test('The Last Lantern: one life, and no card that gives another', () => {
  const { run } = under('lastLantern');
  const givesLives = MASK_NIGHT.upgrades.filter(({ effects }) =>
    effects.some(({ stat }) => stat === 'extraLives'),
  );
  expect([run.lives, givesLives.map(({ id }) => isOpen(run, id)), isOpen(run, 'jumbo')]).toEqual([
    1,
    [false],
    true,
  ]);
});

test.each([1, 11])('The Last Lantern: in wave %i, ghosts are faster for each wave before it', (wave) => {
  const [[drawn], [plain]] = ['lastLantern', undefined].map((id) =>
    advances(under(id, { wave, enemies: [dummy()] })),
  );
  expect(drawn / plain).toBeCloseTo(1 + ((wave - 1) * numbersOf('lastLantern').percent) / 100);
});
