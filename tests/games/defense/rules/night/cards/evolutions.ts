import { FULL } from '../../play';
import {
  advances,
  countHit,
  damageOf,
  dishTicks,
  dummies,
  dummy,
  losses,
  night,
  omelettePrice,
  shoot,
  ticksHeld,
} from '../night';
import { check } from './check';

const DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake'];

const lastsTwiceAsLong = (evolved) =>
  check(
    `ticks of dishes 1 to 4, of which only ${evolved} doubles`,
    [240, 480].map((ticks) => DISHES.map((dish) => (dish === evolved ? ticks : 240))),
    (upgrades) => DISHES.map((dish) => dishTicks({ upgrades }, dish)),
  );

export const EVOLUTIONS = {
  thunderFeast: [
    lastsTwiceAsLong('platter'),
    check('targets', [3, 6], (upgrades) => countHit({ upgrades, enemies: dummies(8) }, 'platter')),
    check('ghosts that stop', [0, 6], (upgrades) => {
      const game = shoot({ upgrades, enemies: dummies(8) }, 'platter');
      return advances(game, 30).filter((px) => px === 0).length;
    }),
    check('ticks held', [1, 48], (upgrades) => ticksHeld(shoot({ upgrades }, 'platter'))),
  ],
  hellTofu: [
    lastsTwiceAsLong('stinkyTofu'),
    check('ghosts hit', [3, 13], (upgrades) => countHit({ upgrades, enemies: dummies(15) }, 'stinkyTofu')),
    check(
      'Stinky Tofu, and a plain shot, with 3 s of Charcoal Grill',
      [
        [2 + 3, 1 + 3],
        [2 + 33, 1 + 3],
      ],
      (upgrades) =>
        ['stinkyTofu', null].flatMap((dish) =>
          losses(shoot({ upgrades: { ...upgrades, charcoal: 1 } }, dish).wait(200)),
        ),
    ),
  ],
  pearlStorm: [
    lastsTwiceAsLong('bubbleTea'),
    check(
      'pearls in a round',
      [3, 7],
      (upgrades) => night({ upgrades, stock: FULL }).serve('bubbleTea').now.bullets.length,
    ),
    check(
      'ghosts hit by Bubble Tea, and by a plain shot',
      [
        [1, 1],
        [4, 1],
      ],
      (upgrades) => ['bubbleTea', null].map((dish) => countHit({ upgrades, enemies: dummies(6, 100) }, dish)),
    ),
  ],
  snowRoll: [
    lastsTwiceAsLong('bloodCake'),
    check('Blood Cake', [2.5, 10], (upgrades) => damageOf({ upgrades }, 'bloodCake')),
    check('ticks held', [1, 90], (upgrades) => ticksHeld(shoot({ upgrades }, 'bloodCake'))),
  ],
  goldenOmelette: [
    check(
      'HP left of 1,000 to the target and the ghost behind',
      [
        [300, 300],
        [265, 265],
      ],
      (upgrades) => shoot({ upgrades, spendableKills: 40, enemies: [dummy(), dummy(1400)] }, 'omelette').hps,
    ),
    check('its price', [40, 30], (upgrades) => omelettePrice({ upgrades })),
  ],
};
