import { describe, expect, test } from 'vitest';
import { hudOf } from '../../../../src/games/defense/rules/hud';
import { Vector } from '../../../../src/kernel/Vector';
import { atBox, atLine, enemy, FULL, play, stockOf, STRAGGLER } from './play';

function heard(type, scenario, act) {
  const game = play(scenario);
  const events = game.record(type);
  act(game);
  return events;
}

const shoot = (game) => game.tap();
const wait = (game) => game.wait(60);

describe('the data of', () => {
  const lastOfWave3 = { wave: 3, enemies: [enemy('ghost')] };

  test('WaveComplete and WaveStart is the wave', () => {
    expect(heard('WaveComplete', lastOfWave3, shoot)).toEqual([{ waveNumber: 3 }]);
    expect(heard('WaveStart', lastOfWave3, (game) => game.tap().pick())).toEqual([{ waveNumber: 4 }]);
  });

  test('UpgradeSelected is the offer taken', () => {
    const upgradeId = play(lastOfWave3).tap().now.offers[1];
    expect(heard('UpgradeSelected', lastOfWave3, (game) => game.tap().pick(1))).toEqual([{ upgradeId }]);
  });

  test('ReloadComplete is empty, 3 s after the last round', () => {
    expect(heard('ReloadComplete', {}, (game) => game.tap(6).wait(178))).toEqual([]);
    expect(heard('ReloadComplete', {}, (game) => game.tap(6).wait(179))).toEqual([{}]);
  });

  test('SynthesisTriggered is each recipe that was paid for', () => {
    const cookThree = (game) => game.cook('omelette').cook('bubbleTea').cook('platter');
    expect(heard('SynthesisTriggered', { stock: FULL, spendableKills: 20 }, cookThree)).toEqual([
      { recipeId: 'omelette' },
      { recipeId: 'bubbleTea' },
    ]);
  });

  test('BuffExpired is the dish, 2 s later', () => {
    const after = (ticks) =>
      heard('BuffExpired', { stock: FULL }, (game) => game.cook('platter').wait(ticks));
    expect(after(119)).toEqual([]);
    expect(after(120)).toEqual([{ buffType: 'platter' }]);
  });

  test('EnemyDeath is the id, and the place as a Vector', () => {
    const [death, ...more] = heard('EnemyDeath', { enemies: [enemy('ghost')] }, shoot);
    expect(death.enemyId).toBe('2');
    expect(death.position).toStrictEqual(new Vector(1148, 520));
    expect(more).toEqual([]);
  });

  test('EnemyReachedEnd is the id', () => {
    expect(heard('EnemyReachedEnd', { enemies: [atLine('red')] }, wait)).toMatchObject([{ enemyId: '2' }]);
  });

  test('PlayerDeath is empty, and comes only with the last life', () => {
    expect(heard('PlayerDeath', { lives: 2, enemies: [atLine('red')] }, wait)).toEqual([]);
    expect(heard('PlayerDeath', { lives: 1, enemies: [atLine('red')] }, wait)).toEqual([{}]);
  });

  test.each([
    ['green', '1', 'pearl'],
    ['red', '2', 'tofu'],
    ['blue', '3', 'bloodCake'],
  ])('FoodStored from a %s is booth %s and %s', (kind, boothId, foodType) => {
    expect(heard('FoodStored', { enemies: [enemy(kind, { hp: 1 })] }, shoot)).toMatchObject([
      { boothId, foodType },
    ]);
  });

  test('FoodConsumed is the booth and the amount, for a dish, a block and a theft', () => {
    const scenario = { stock: FULL, enemies: [atBox('ghost', 214), atLine('ghost', 826)] };
    expect(heard('FoodConsumed', scenario, (game) => game.cook('stinkyTofu'))).toMatchObject([
      { boothId: '2', amount: 3, cause: 'dish' },
      { boothId: '1', amount: 1, cause: 'block' },
      { boothId: '3', amount: 1, cause: 'theft' },
    ]);
  });
});

test('a blocked enemy neither dies nor reaches the end', () => {
  const scenario = { stock: FULL, enemies: [atBox('red'), STRAGGLER] };
  expect(heard('EnemyDeath', scenario, wait)).toEqual([]);
  expect(heard('EnemyReachedEnd', scenario, wait)).toEqual([]);
});

describe('delivered twice', () => {
  const busy = { stock: stockOf(5, 5, 5), enemies: [enemy('red', { hp: 1 }), atBox('red'), atLine('red')] };
  const open = { ...busy, enemies: [...busy.enemies, STRAGGLER] };
  const pick = (game) => game.tap().pick();

  test.each([
    ['WaveStart', busy, pick],
    ['WaveComplete', busy, shoot],
    ['UpgradeSelected', busy, pick],
    ['ReloadComplete', {}, (game) => game.tap(6).wait(180)],
    ['SynthesisTriggered', open, (game) => game.cook('platter')],
    ['BuffExpired', open, (game) => game.cook('platter').wait(120)],
    ['EnemyDeath', open, shoot],
    ['EnemyBlocked', open, shoot],
    ['EnemyReachedEnd', open, shoot],
    ['PlayerDeath', { ...open, lives: 1 }, shoot],
    ['FoodStored', open, shoot],
    ['FoodConsumed', open, shoot],
  ])('%s changes nothing, then or later', (type, scenario, act) => {
    const [once, twice] = [play(scenario), play(scenario)];
    const events = twice.record(type);
    for (const game of [once, twice]) act(game).wait(5);
    expect(events).not.toEqual([]);
    twice.run.events.publish(type, events.at(-1));

    const stateOf = ({ now, run }) => [now, hudOf(run), run.boxDurability];
    expect(stateOf(twice)).toEqual(stateOf(once));
    for (const game of [once, twice]) game.wait(115).cook('platter').wait(60);
    expect(stateOf(twice)).toEqual(stateOf(once));
  });
});
