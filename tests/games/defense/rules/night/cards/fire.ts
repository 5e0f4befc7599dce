import { STRAGGLER } from '../../play';
import { damageOf, dummy, FIRE, frail, losses, night, omelettePrice, RELOAD, shoot } from '../night';
import { check } from './check';

const rocketsIn = (game) => game.now.bullets.filter(({ kind }) => kind === 'rocket').length;

export const FIRE_SCHOOL = {
  charcoal: [
    check(
      'damage 1, 3 and 4 s after a hit',
      [
        [1, 1, 1],
        [2, 4, 4],
        [3, 7, 7],
      ],
      (upgrades) => {
        const game = shoot({ upgrades });
        return [60, 120, 60].map((ticks) => losses(game.wait(ticks))[0]);
      },
    ),
  ],
  chili: [check('Stinky Tofu', [2, 3.5, 5, 6.5], (upgrades) => damageOf({ upgrades }, 'stinkyTofu'))],
  fastEater: [
    check(
      'the Omelette on a ghost, an elite and a boss',
      [
        [300, 500, 900],
        [200, 400, 800],
        [100, 300, 700],
      ],
      (upgrades) => {
        const enemies = [dummy(), dummy(1300, 520, 'red'), dummy(1400, 520, 'starved')];
        return shoot({ upgrades, spendableKills: 40, enemies }, 'omelette').hps;
      },
    ),
    check('its price', [40, 35, 30], (upgrades) => omelettePrice({ upgrades })),
  ],
  palmFan: [
    check('a hit and its burn', [[1], [4], [7]], (upgrades) => losses(shoot({ upgrades }).wait(240))),
    check(
      'ghosts 219 and 221 px from one that dies burning',
      [
        [0, 0],
        [3, 0],
        [6, 6],
      ],
      (upgrades) =>
        losses(shoot({ upgrades, enemies: [frail(), dummy(1150, 739), dummy(1150, 299)] }).wait(200)),
    ),
  ],
  popRice: [
    check(
      'ghosts 205 and 215 px from a kill',
      [0, 2, 4, 6].map((damage) => [damage, 0]),
      (upgrades) =>
        losses(shoot({ upgrades, enemies: [frail(), dummy(1150, 725), dummy(1150, 305)] }).wait(30)),
    ),
    check('kills from one shot at a file of four', [1, 4], (upgrades) => {
      const file = [1150, 1330, 1510, 1690].map((x) => frail('ghost', { x }));
      return shoot({ upgrades, enemies: [...file, STRAGGLER] }).wait(60).now.kills;
    }),
  ],
  beehive: [
    check('rockets as the magazine runs out', [0, 8, 16], (upgrades) =>
      rocketsIn(night({ upgrades }).hold(FIRE, 109)),
    ),
    check('rockets for half a magazine', [0, 4, 8], (upgrades) =>
      rocketsIn(night({ upgrades }).hold(FIRE, 49).hold(RELOAD)),
    ),
    check('their damage to a ghost in another row', [[0], [24]], (upgrades) =>
      losses(
        night({ upgrades, enemies: [dummy(1900, 214)] })
          .hold(FIRE, 109)
          .letBulletsLand(),
      ),
    ),
  ],
};
