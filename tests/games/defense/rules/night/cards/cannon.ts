import {
  countHit,
  damageOf,
  dishTicks,
  dummies,
  dummy,
  FIRE,
  losses,
  MOVE,
  near,
  nextShot,
  night,
  percentOf,
  RANGE,
  RELOAD,
  reloadTicks,
  shoot,
  ticksBetweenShots,
  wounds,
} from '../night';
import { check } from './check';

const roundsOf = (game, ticks) => wounds(game, ticks, FIRE).map(({ damage }) => damage);
const ones = (length) => Array(length).fill(1);

export const CANNON = {
  jumbo: [
    check('a shot', [1, 1.2, 1.4, 1.6, 1.8], (upgrades) => damageOf({ upgrades })),
    check('a dish', [2, 2.4], (upgrades) => damageOf({ upgrades }, 'stinkyTofu')),
    check('a move', [[6], [7.2]], (upgrades) =>
      losses(night({ upgrades, mask: 'farSight', enemies: [dummy()] }).hold(MOVE)),
    ),
    check('a shot with +60% from Sold Out and +50% from Old Hand', [2.1, 2.52], (upgrades) =>
      nextShot(night({ upgrades: { ...upgrades, soldOut: 1, oldHand: 1 }, enemies: [dummy()] }).wait(15)),
    ),
  ],
  firecrackers: [
    check(
      'ticks between shots',
      [1, 1.3, 1.6, 1.9].map((rate) => [near(12 / rate, 0.5)]),
      (upgrades) => ticksBetweenShots({ upgrades }),
    ),
  ],
  lastBite: [
    check(
      'a magazine and the next round',
      [1, 5, 9, 13].map((last) => [...ones(9), last, 1]),
      (upgrades) => roundsOf(night({ upgrades, ...RANGE }), 240).slice(0, 11),
    ),
  ],
  freshBatch: [
    check(
      'seven rounds after a reload',
      [ones(7), [2, 2, 2, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 1]],
      (upgrades) => {
        const game = night({ upgrades, ...RANGE }).hold(FIRE, 90);
        return roundsOf(game.hold(RELOAD).letBulletsLand(), 150).slice(0, 7);
      },
    ),
  ],
  oldHand: [
    check(
      'a shot just short of 0.25 s after a step, and one at 0.25 s',
      [1, 1.5, 2, 2.5].map((still) => [1, still]),
      (upgrades) =>
        [13, 14].map((ticks) =>
          nextShot(
            night({ upgrades, enemies: [dummy(1200)] })
              .wait(20)
              .hold({ moveY: 1 })
              .wait(ticks),
          ),
        ),
    ),
  ],
  bigEater: [
    check(
      'the magazine',
      [10, 20, 30, 40],
      (upgrades) => night({ upgrades }).tap().hold(RELOAD).wait(44).now.ammo,
    ),
    check('ticks of a dish', [240, 300, 360, 420], (upgrades) => dishTicks({ upgrades }, 'platter')),
  ],
  soHungry: [
    check('ticks of a reload', [72, near(46.8), near(30.42)], (upgrades) => reloadTicks({ upgrades })),
  ],
  skewer: [
    check('ghosts hit by a shot', [1, 2, 3], (upgrades) => countHit({ upgrades, enemies: dummies(6) })),
    check('ghosts hit by Stinky Tofu', [3, 4, 5], (upgrades) =>
      countHit({ upgrades, enemies: dummies(6) }, 'stinkyTofu'),
    ),
  ],
  moonBlocks: [
    check('percent of hits that deal triple', [0, near(18, 4), near(36, 4)], (upgrades) =>
      percentOf((seed) => night({ upgrades, enemies: [dummy()] }, seed).hold(FIRE).hps[0] === 997),
    ),
  ],
  pinball: [
    check(
      'a shot among three rows',
      [
        [1, 0, 0],
        [1, 0.6, 0],
        [1, 0.6, 0.36],
      ],
      (upgrades) => losses(shoot({ upgrades, enemies: [dummy(), dummy(1150, 673), dummy(1150, 826)] })),
    ),
    check(
      'a ghost 449 px on, and one 451 px on',
      [
        [0, 0],
        [0.6, 0],
      ],
      (upgrades) => [449, 451].map((gap) => losses(shoot({ upgrades, enemies: dummies(2, gap) }))[1]),
    ),
  ],
  twinSteamer: [
    check('the rows of one round', [[520], [430, 520, 610], [340, 430, 520, 610, 700]], (upgrades) =>
      night({ upgrades })
        .hold(FIRE)
        .now.bullets.map(({ y }) => y)
        .toSorted((a, b) => a - b),
    ),
    check(
      'damage above and below, and rounds left',
      [
        [0, 0, 9],
        [0.4, 0.4, 9],
      ],
      (upgrades) => {
        const game = shoot({ upgrades, enemies: [dummy(1150, 367), dummy(1150, 673)] });
        return [...losses(game), game.now.ammo];
      },
    ),
  ],
};
