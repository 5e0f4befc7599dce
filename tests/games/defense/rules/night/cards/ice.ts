import { FULL, seeds } from '../../play';
import { advances, damageOf, dummies, dummy, FIRE, near, night, percentOf, shoot, ticksHeld } from '../night';
import { check } from './check';

const hit = (upgrades, seed) => night({ upgrades, enemies: [dummy()] }, seed).hold(FIRE);
const percentFrozen = (upgrades) => percentOf((seed) => advances(hit(upgrades, seed), 1)[0] === 0);

export const ICE = {
  shavedIce: [
    check('percent of hits that freeze', [0, near(20, 4), near(40, 4)], percentFrozen),
    check('ticks of the longest freeze', [1, 90], (upgrades) =>
      Math.max(...seeds(20).map((seed) => ticksHeld(hit(upgrades, seed)))),
    ),
  ],
  aiyu: [
    check(
      'speed left of x 1050, and right of it',
      [120, 84, 48].map((slowed) => [slowed, 120]),
      (upgrades) => advances(night({ upgrades, enemies: [dummy(1049), dummy(1170)] })),
    ),
  ],
  mallet: [
    check('the farthest that a hit sends a ghost', [0, 35, 70, 105], (upgrades) => {
      const game = hit(upgrades, 1);
      const [{ x }] = game.now.enemies;
      return Math.max(x, ...seeds(20).map(() => game.wait().now.enemies[0].x)) - x;
    }),
  ],
  cilantro: [
    check('Blood Cake', [2.5, 6.25, 10, 13.75], (upgrades) => damageOf({ upgrades }, 'bloodCake')),
    check(
      'whether it turns toward ghosts 1,190 and 1,210 px away',
      [
        [false, false],
        [true, false],
        [true, true],
      ],
      (upgrades) =>
        [1190, 1210].map((distance) => {
          const enemies = [dummy(568 + distance * 0.96, 214 + distance * 0.28)];
          const game = night({ upgrades, stock: FULL, player: { x: 468, y: 214 }, enemies });
          return game.serve('bloodCake').now.bullets[0].y > 214;
        }),
    ),
    check(
      'the speed of its target, and of ghosts 100 and 200 px on',
      [
        [90, 120, 120],
        [90, 90, 120],
        [90, 90, 90],
      ],
      (upgrades) => advances(shoot({ upgrades, enemies: dummies(3, 100) }, 'bloodCake')),
    ),
  ],
  icePick: [
    check('percent of hits that freeze', [0, near(10, 3), near(20, 4)], percentFrozen),
    // Ice Cream Roll deals 10, and always freezes.
    check('damage to a frozen ghost', [10, 18, 26, 34], (upgrades) =>
      damageOf({ upgrades: { ...upgrades, snowRoll: 1 } }, 'bloodCake'),
    ),
    check('the damages that a shot can deal', [new Set([1]), new Set([1, 1.8])], (upgrades) => {
      return new Set(seeds(40).map((seed) => damageOf({ upgrades }, null, seed)));
    }),
  ],
};
