import { describe, expect, test } from 'vitest';
import { FEATS } from '../../../../../src/games/defense/content/night/feats';
import { measuresOf } from '../../../../../src/games/defense/rules/night/feats';
import { NIGHT_RULES_2 } from '../../../../../src/games/defense/rules/night/ruleSet2';
import { ALL_DISHES, enemy, FULL, STRAGGLER, stockOf } from '../play';
import {
  atCrates,
  atLine,
  bossAtCrates,
  bossAtLine,
  cleared,
  FIRE,
  frail,
  MOVE,
  night,
  RELOAD,
  shoot,
  take,
  until,
  watchWave,
} from './night';

const measures = (game) => measuresOf(game.run);

test('a night starts with every measure at 0', () => {
  expect(new Set(Object.values(measures(night())))).toEqual(new Set([0]));
});

test('four feats open a mask each', () => {
  const goals = NIGHT_RULES_2.masks.map(({ id, earnedBy }) => [id, FEATS[earnedBy] ?? 'open']);
  expect(Object.fromEntries(goals)).toMatchObject({
    prince: 'open',
    tiger: 'open',
    earthGod: { measure: 'total.dishes' },
    granny: { measure: 'total.blocks' },
    farSight: { measure: 'total.lateNights' },
    zhongKui: { measure: 'total.dawns', goal: 1 },
  });
});

describe('a night counts', () => {
  test('dishes, but not one refused or served by Encore', () => {
    const game = night({ stock: stockOf(2, 2, 2), spendableKills: 40, upgrades: { encore: 1 } });
    game.cook('omelette').cook('bubbleTea').cook('platter').wait(240).cook('platter').wait(240).hold(MOVE);
    expect(measures(game)).toMatchObject({ dishes: 3, fullMenus: 0 });
  });

  test('the whole menu, once every dish has been cooked', () => {
    const game = night({ stock: FULL, spendableKills: 40 });
    expect(ALL_DISHES.map((dish) => measures(game.cook(dish).wait(250)).fullMenus)).toEqual([0, 0, 0, 0, 1]);
  });

  test('as a night from wave 3 cleared, and as a late one from wave 10', () => {
    const counted = [3, 4, 10, 11].map((wave) => measures(night({ wave })));
    expect(counted.map(({ nights, lateNights }) => nights + lateNights)).toEqual([0, 1, 1, 2]);
  });

  test('blocks, but not thefts or bites', () => {
    const enemies = [atCrates(), atCrates('red'), atCrates('thief'), bossAtCrates()];
    expect(measures(night({ stock: FULL, enemies }).wait(5))).toMatchObject({ blocks: 2, kills: 0 });
  });

  test('kills, and the bosses among them', () => {
    const game = shoot({ enemies: [frail('starved'), frail('baby'), frail('red'), STRAGGLER] }, 'stinkyTofu');
    expect(measures(game)).toMatchObject({ kills: 3, bosses: 2 });
  });

  test('cracked paper masks', () => {
    const game = night({ enemies: [enemy('paperFace')] });
    expect([24, 24].map((ticks) => measures(game.hold(FIRE, ticks)).unmasked)).toEqual([0, 1]);
  });

  test('food won back from a thief', () => {
    const game = night({ stock: FULL, player: { x: 468 }, enemies: [atCrates('thief')] }).wait();
    expect([0, 60].map((ticks) => measures(game.hold(FIRE, ticks)).foodRecovered)).toEqual([0, 2]);
  });

  test('moves and reloads by hand, but not presses that do nothing', () => {
    const game = night().hold(MOVE, 5).hold(RELOAD).tap().hold(RELOAD, 60).hold(FIRE, 200);
    expect(measures(game)).toMatchObject({ moves: 1, handReloads: 1 });
  });

  test('the most food held at once', () => {
    const game = shoot({ stock: stockOf(2, 2, 2), enemies: [frail('red'), frail('red'), STRAGGLER] });
    expect(measures(game.cook('platter').hold(FIRE, 12))).toMatchObject({ kills: 2, stock: 7 });
  });

  test('evolutions', () => {
    expect(measures(take(cleared({ upgrades: { hellTofu: 1, jumbo: 2 } }), 'snowRoll')).evolutions).toBe(2);
  });

  test('waves and twists once they are cleared', () => {
    expect(measures(night({ wave: 4, twist: 'rain' }))).toMatchObject({ waves: 3, twists: 0 });
    expect(measures(cleared({ wave: 4, twist: 'rain' }))).toMatchObject({ waves: 4, twists: 1 });
    expect(measures(cleared({ wave: 4 }))).toMatchObject({ waves: 4, twists: 0 });
  });
});

describe('a clean wave', () => {
  test.each([
    ['a block', atCrates()],
    ['a theft', atCrates('thief')],
    ['a bite', bossAtCrates()],
    ['a ghost at the line', atLine()],
    ['a boss at the line', bossAtLine()],
  ])('is spoilt by %s, and the next is not', (_, ghost) => {
    const game = night({ stock: FULL, player: { x: 468 }, enemies: [{ ...ghost, hp: 1 }] }).wait();
    expect(game.hold(FIRE, 120).now.phase).toBe('picking');
    expect(measures(game).cleanWaves).toBe(0);
    watchWave(game.pick());
    expect(measures(game).cleanWaves).toBe(1);
  });
});

describe('a foiled move', () => {
  test.each([
    [48, 1],
    [12, 0],
  ])('of The Starved, under fire for %i ticks, counts %i', (ticks, foiled) => {
    const game = until('BossWindup', night({ enemies: [enemy('starved', { x: 1300 })] }));
    expect(measures(game.hold(FIRE, ticks).wait(130)).movesFoiled).toBe(foiled);
  });

  // 21 ticks of walking lead between two of the three rows, and 42 into the next one.
  test.each([
    ['one cleaver, dodged', 42, 21, 1],
    ['one cleaver, taken', 42, 0, 0],
    ['three cleavers, dodged', 10, 21, 1],
    ['three cleavers, with the first taken', 10, 0, 0],
    ['three cleavers, with another taken', 10, 42, 0],
  ])('of The Frenzied counts once if nothing hits: %s', (_, hp, ticks, foiled) => {
    const game = until('BossWindup', night({ enemies: [enemy('frenzied', { x: 1900, hp })] }));
    until('BossMove', game.hold({ moveY: 1 }, ticks));
    expect(measures(game.wait(90)).movesFoiled).toBe(foiled);
  });
});

describe('dawn', () => {
  const dawnOf = (game) => {
    const { dawnDifficulty, dawnUnharmed, dawnDaily } = measures(game);
    return [dawnDifficulty, dawnUnharmed, dawnDaily];
  };

  test.each([
    [{ wave: 14, difficulty: 3, day: 20_454 }, [0, 0, 0]],
    [{ wave: 15, difficulty: 3 }, [3, 1, 0]],
    [{ wave: 15, day: 20_454 }, [1, 1, 1]],
  ])('after %j has a difficulty, no harm and a date of %j', (scenario, expected) => {
    expect(dawnOf(cleared(scenario))).toEqual(expected);
  });

  test('is not unharmed after a life was lost, even one that Sky Lantern gave back', () => {
    const game = take(night({ wave: 14, enemies: [atLine()] }).wait(), 'skyLantern');
    watchWave(game);
    expect([game.now.lives, dawnOf(game)]).toEqual([6, [1, 0, 0]]);
  });

  test('stays unharmed when a life is lost after it', () => {
    const game = take(cleared({ wave: 15 }).pick(0), 'jumbo');
    until('EnemyReachedEnd', game);
    expect(dawnOf(game)).toEqual([1, 1, 0]);
  });
});
