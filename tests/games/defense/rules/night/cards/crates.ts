import { EMPTY, FULL, stockOf } from '../../play';
import {
  atCrates,
  atLine,
  bossAtLine,
  cleared,
  damageOf,
  dummy,
  frail,
  losses,
  near,
  night,
  percentOfFreeBlocks,
  percentOfGhostsThatDrop,
  PLAIN_CRATES,
  shoot,
  take,
} from '../night';
import { check } from './check';

export const CRATES = {
  doggyBag: [
    check('percent of blocks that are free', [0, near(40, 4), near(80, 4)], (upgrades) =>
      percentOfFreeBlocks({ upgrades, ...PLAIN_CRATES }),
    ),
    check('the same for Guardian Auntie, up to 90', [near(25, 4), near(65, 4), near(90, 3)], (upgrades) =>
      percentOfFreeBlocks({ upgrades, mask: 'granny' }),
    ),
  ],
  leftovers: [
    check(
      'damage from a drop that does not fit, and from one that does',
      [0, 20, 40, 60].map((damage) => [damage, 0]),
      (upgrades) =>
        [FULL, EMPTY].flatMap((stock) =>
          losses(shoot({ upgrades, stock, enemies: [frail('red'), dummy(1500, 214)] })),
        ),
    ),
    check('percent of plain ghosts that drop food', [0, near(6, 2.5), near(12, 3)], (upgrades) =>
      percentOfGhostsThatDrop({ upgrades }),
    ),
  ],
  restock: [
    check(
      'stalls of 0, 1 and 5 as the next wave starts',
      [stockOf(0, 1, 5), stockOf(2, 3, 6), stockOf(4, 5, 6)],
      (upgrades) => take(cleared({ upgrades, stock: stockOf(0, 1, 5) }), 'jumbo').now.stock,
    ),
  ],
  hotOil: [
    check(
      'ghosts 515 and 525 px from a block',
      [0, 15, 30, 45].map((damage) => [damage, 0]),
      (upgrades) => {
        const enemies = [atCrates(), dummy(468 + 517), dummy(468 + 527)];
        return losses(night({ upgrades, ...PLAIN_CRATES, stock: FULL, enemies }).wait(10));
      },
    ),
    check('kills when two are stopped at once, with a third behind', [0, 1], (upgrades) => {
      const enemies = [atCrates(), atCrates(), frail('ghost', { x: 700 })];
      return night({ upgrades, stock: FULL, enemies }).wait(10).now.kills;
    }),
  ],
  fullPantry: [
    check(
      'a shot with 0, 5 and 18 food',
      [
        [1, 1, 1],
        [1, 1.3, 2.08],
        [1, 1.6, 3.16],
      ],
      (upgrades) => [EMPTY, stockOf(2, 0, 3), FULL].map((stock) => damageOf({ upgrades, stock })),
    ),
  ],
  skyLantern: [
    // Each stack is taken at a picker, with two lives left.
    check(
      'lives once it is taken, at difficulties 1 and 4',
      [
        [2, 2],
        [6, 4],
        [7, 5],
      ],
      ({ skyLantern }) =>
        [1, 4].map((difficulty) => {
          const game = cleared({
            difficulty,
            lives: 2,
            upgrades: { skyLantern: Math.max(0, skyLantern - 1) },
          });
          return take(game, skyLantern ? 'skyLantern' : 'jumbo').now.lives;
        }),
    ),
    check(
      'the farthest ghost when a ghost, or a boss, takes lives',
      [0, 20, 40].map((damage) => [damage, damage]),
      (upgrades) =>
        [atLine(), bossAtLine()].flatMap((raider) =>
          losses(night({ upgrades, enemies: [raider, dummy(1950, 826)] }).wait(10)),
        ),
    ),
  ],
};
