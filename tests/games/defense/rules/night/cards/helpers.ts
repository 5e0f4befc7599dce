import {
  dummies,
  dummy,
  FIRE,
  gapsIn,
  losses,
  near,
  night,
  rechargeTicks,
  RELOAD,
  ticksHeld,
  ticksOf,
  wounds,
} from '../night';
import { check } from './check';

/** Each damage that the first ghost takes in 4 s with the vendor idle, and the ticks between blows. */
function blows(upgrades, ghost) {
  const all = wounds(night({ upgrades, enemies: [ghost] }), 240);
  return {
    damage: [...new Set(all.map(({ damage }) => damage))],
    every: gapsIn(all.map(({ tick }) => tick)),
  };
}
const NO_BLOWS = { damage: [], every: [] };
const blowsOf = (damage, every) => ({ damage: [damage], every: [every] });

function ticksBetweenDumplings(upgrades) {
  const game = night({ upgrades, enemies: [dummy(1900)] });
  const [seen, ticks] = [new Set(), []];
  while (game.wait().run.tick < 60) {
    for (const { id } of game.now.bullets) if (!seen.has(id) && seen.add(id)) ticks.push(game.run.tick);
  }
  return gapsIn(ticks);
}

/** The shortest wait between the lanterns' blows on a ghost that walks through their circle. */
const lanternTicks = (upgrades) => Math.min(...blows(upgrades, dummy(1300)).every);

export const HELPERS = {
  racket: [
    check('zaps', [NO_BLOWS, blowsOf(2, 36), blowsOf(4, 36), blowsOf(6, 36)], (upgrades) =>
      blows(upgrades, dummy()),
    ),
    check(
      'ghosts at 419 px, at 421 px, and the farther of two',
      [
        [0, 0, 0],
        [2, 0, 0],
      ],
      (upgrades) =>
        [[dummy(960 + 421)], [dummy(960 + 423)], [dummy(700), dummy(1100)]].map(
          (enemies) => losses(night({ upgrades, enemies }).wait())[0],
        ),
    ),
  ],
  slippers: [
    check(
      'a row of three, and a ghost off it, after a reload',
      [0, 3, 6, 9].map((damage) => [damage, damage, damage, 0]),
      (upgrades) => {
        // The round that makes room for a reload goes down another row.
        const game = night({ upgrades, player: { y: 826 }, enemies: [...dummies(3, 200), dummy(1400, 214)] });
        game.hold(FIRE);
        while (game.run.player.y > 520) game.hold({ moveY: -1 });
        return losses(game.hold(RELOAD).letBulletsLand());
      },
    ),
    check(
      'px walked in a second',
      [430, 473, 516, 559],
      (upgrades) => night({ upgrades }).hold({ moveX: 1 }, 60).now.player.x - 960,
    ),
  ],
  templeDrum: [
    check(
      'ticks to recharge a move of 12 s',
      [1, 1.75, 2.5, 3.25].map((rate) => near(720 / rate)),
      (upgrades) => rechargeTicks({ upgrades, mask: 'tiger' }),
    ),
  ],
  apprentice: [
    check('ticks between dumplings', [[], [48], [24], [16], [12]], ticksBetweenDumplings),
    check(
      'the first dumpling, on a ghost in a far row and the one in front',
      [
        [0, 0],
        [0, 2],
      ],
      (upgrades) => losses(night({ upgrades, enemies: [dummy(1300, 214), dummy(1000, 826)] }).wait(60)),
    ),
  ],
  marketDog: [
    check('bites', [NO_BLOWS, blowsOf(4, 48), blowsOf(8, 48), blowsOf(12, 48)], (upgrades) =>
      blows(upgrades, dummy()),
    ),
    check(
      'who is bitten, and ticks held',
      [
        [[0, 0], 1],
        [[4, 0], 24],
      ],
      (upgrades) => {
        const game = night({ upgrades, enemies: [dummy(900, 214), dummy(950)] });
        game.ticksUntil(({ tick }) => tick === 60 || losses(game).some(Boolean));
        return [losses(game), ticksHeld(game)];
      },
    ),
  ],
  lanternRing: [
    check(
      'damage of a touch, and ticks between touches',
      [
        [[], Infinity],
        [[1.5], 12],
      ],
      (upgrades) => [blows(upgrades, dummy(1300)).damage, lanternTicks(upgrades)],
    ),
    check('lanterns, by ghosts touched at once out of twelve round the circle', [0, 2, 4, 6], (upgrades) => {
      // Each stands 110 px outside the circle, so that a lantern touches one at most.
      const enemies = Array.from({ length: 12 }, (_, hour) => {
        const angle = (hour * Math.PI) / 6;
        return dummy(960 + 340 * Math.cos(angle), 520 + 340 * Math.sin(angle));
      });
      return losses(night({ upgrades, enemies }).wait()).filter(Boolean).length;
    }),
  ],
  megaphone: [
    check(
      'ticks between the dumplings of its own apprentices',
      [[], [near(48 / 1.7, 0.5)], [near(48 / 2.4 / 2, 0.5)]],
      ticksBetweenDumplings,
    ),
    check('ticks between the dumplings of four more, five at most in all', [[12], [6], [4]], (upgrades) =>
      ticksBetweenDumplings({ ...upgrades, apprentice: 4 }),
    ),
    ...[
      ['zap', 'racket', 36],
      ['bite', 'marketDog', 48],
      ['lantern', 'lanternRing', 12],
    ].map(([cause, card, ticks]) =>
      check(
        `ticks from ${cause} to ${cause}`,
        [1, 1.7, 2.4].map((rate) => near(ticks / rate, 0.5)),
        (upgrades) => {
          const game = night({ upgrades: { ...upgrades, [card]: 1 }, enemies: [dummy(1300)] });
          const [harms, when] = [game.record('EnemyHarmed'), ticksOf(game, 'EnemyHarmed')];
          game.wait(240);
          return Math.min(...gapsIn(when.filter((_, index) => harms[index].cause === cause)));
        },
      ),
    ),
  ],
};
