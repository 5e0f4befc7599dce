import { FULL, seeds, STRAGGLER, stockOf } from '../../play';
import {
  damageNextWave,
  damageOf,
  dishTicks,
  dishTicksLeft,
  dummies,
  dummy,
  FIRE,
  foodIn,
  frail,
  losses,
  MOVE,
  near,
  nextShot,
  night,
  percentOfGhostsThatDrop,
  PLAIN_CRATES,
  RANGE,
  shoot,
  ticksOf,
  until,
} from '../night';
import { check } from './check';

const dine = (game, dishes) => dishes.reduce((_, dish) => until('BuffExpired', game.cook(dish)), game);

export const KITCHEN = {
  coconut: [
    check(
      'pearls in a round',
      [3, 5, 7, 9],
      (upgrades) => night({ upgrades, stock: FULL }).serve('bubbleTea').now.bullets.length,
    ),
  ],
  longFast: [
    check('ticks of a dish', [240, 360, 480, 600], (upgrades) => dishTicks({ upgrades }, 'bloodCake')),
  ],
  madeToOrder: [
    check(
      'rounds after cooking in mid-reload',
      [0, 10],
      (upgrades) => night({ upgrades, stock: FULL }).hold(FIRE, 109).cook('platter').now.ammo,
    ),
    check('shots from cooking to the next reload', [10, 22, 34], (upgrades) => {
      const game = night({ upgrades, stock: FULL }).cook('platter');
      const shots = ticksOf(game, 'ShotFired');
      while (game.run.ammo > 0) game.hold(FIRE);
      return shots.length;
    }),
  ],
  luckyCat: [
    check('percent of plain ghosts that drop food', [0, near(12, 3), near(24, 4)], (upgrades) =>
      percentOfGhostsThatDrop({ upgrades }),
    ),
    check('stalls that gain when tofu is scarcest', [new Set(), new Set(['tofu'])], (upgrades) => {
      const gains = seeds(60).flatMap((seed) => {
        const game = night({ upgrades, stock: stockOf(2, 1, 2), enemies: [frail()] }, seed);
        const stored = game.record('FoodStored');
        game.hold(FIRE);
        return stored.map(({ foodType }) => foodType);
      });
      return new Set(gains);
    }),
  ],
  wokHei: [
    check(
      'ghosts 649 and 651 px from the cooking',
      [0, 4, 8, 12].map((damage) => [damage, 0]),
      (upgrades) =>
        losses(
          night({ upgrades, stock: FULL, enemies: [dummy(960 + 649), dummy(960 + 651)] }).cook('platter'),
        ),
    ),
  ],
  discount: [
    check(
      'the price of dishes 1 to 4',
      [
        [3, 3, 3, 3],
        [3, 2, 2, 2],
      ],
      (upgrades) =>
        ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake'].map(
          (dish) => 18 - foodIn(night({ upgrades, ...PLAIN_CRATES, stock: FULL }).cook(dish)),
        ),
    ),
  ],
  buffet: [
    check(
      'the Platter',
      [
        [1.5, 1.05, 0.735],
        [1.5, 1.275, 1.0838, 0.9212, 0.783],
        [1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5],
      ].map((chain) => chain.map((damage) => near(damage, 0.0002))),
      (upgrades) => losses(shoot({ upgrades, enemies: dummies(8) }, 'platter')).filter(Boolean),
    ),
  ],
  secondHelping: [
    check(
      'ticks of a dish left after a kill at 1 s, and at 0.1 s',
      [
        [180, 234],
        [192, 240],
        [204, 240],
      ],
      (upgrades) =>
        [59, 5].map((ticks) => {
          const game = night({ upgrades, stock: FULL, enemies: [frail(), STRAGGLER] }).cook('stinkyTofu');
          return dishTicksLeft(game.wait(ticks).hold(FIRE));
        }),
    ),
  ],
  soldOut: [
    check(
      'a shot with none, one and three stalls under 3',
      [
        [1, 1, 1],
        [1, 1.2, 1.6],
        [1, 1.4, 2.2],
      ],
      (upgrades) =>
        [stockOf(3, 3, 3), stockOf(3, 2, 6), stockOf(0, 1, 2)].map((stock) => damageOf({ upgrades, stock })),
    ),
  ],
  encore: [
    check(
      'the dish after a move',
      [
        [null, 0],
        ['platter', 240],
        ['platter', 480],
      ],
      (upgrades) => {
        const game = night({ upgrades }).hold(MOVE);
        return [game.now.buff, dishTicksLeft(game)];
      },
    ),
    check(
      'a dish with 3 s left after a move',
      [180, 420, 660].map((ticks) => ['bubbleTea', ticks]),
      (upgrades) => {
        const game = night({ upgrades, stock: FULL }).cook('bubbleTea').wait(59).hold(MOVE);
        return [game.now.buff, dishTicksLeft(game)];
      },
    ),
  ],
  banquet: [
    check(
      'a shot after like dishes, after one change, and after two',
      [
        [1, 1, 1],
        [1, 1.12, 1.24],
      ],
      (upgrades) =>
        [
          ['platter', 'platter'],
          ['platter', 'bubbleTea'],
          ['platter', 'bubbleTea', 'platter'],
        ].map((dishes) => {
          const game = night({ upgrades, stock: FULL, ...RANGE, enemies: [dummy(1900, 520, 'stack')] });
          return nextShot(dine(game, dishes));
        }),
    ),
    check(
      'Bubble Tea after a Platter, and a shot in the next wave',
      [
        [1, 1],
        [1.12, 1],
      ],
      (upgrades) => {
        const game = night({ upgrades, stock: FULL, enemies: [frail('ghost', { x: 1630 })] });
        const hits = game.record('EnemyHit');
        dine(game, ['platter']).serve('bubbleTea');
        return [hits[0].damage, damageNextWave(game)];
      },
    ),
  ],
};
