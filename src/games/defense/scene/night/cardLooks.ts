import type { Body } from '../../rules/entities';
import { inOrbit, postOf, type Orbit, type Posts } from '../../rules/night/helperSpots';
import type { NightRun } from '../../rules/night/run';
import { stateOf } from '../../rules/parts';
import { upgradeOf } from '../../rules/ruleSet';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, drawnX, drawnY, type Frame } from '../frame';
import type { BulletLook } from '../scenery';
import { paintFriendsRing } from './surroundings';

const THROW_TICKS = 8;

export const CARD_MISSILES: Readonly<Record<string, BulletLook>> = {
  rocket: { clip: 'shot/rocket', bulk: 1 },
  scrap: { clip: 'shot/scrap', bulk: 1 },
  slipper: { clip: 'shot/slipper', bulk: 1.35 },
  coin: { clip: 'coin/1', bulk: 1.2, upright: true },
  bun: { clip: 'shot/bun', bulk: 1.35 },
};

function numbersOf<Numbers>({ rules }: NightRun, card: string): Numbers {
  return upgradeOf(rules, card).numbers as Numbers;
}

/** What cards put in the street. Each is painted while its stat is above zero, and is given that stat. */
export const CARD_PAINTERS: Readonly<Record<string, (frame: Frame, run: NightRun, amount: number) => void>> =
  {
    jellySlow({ layers }, run) {
      const { rows, boxFront } = run.rules.street;
      const { to } = numbersOf<{ to: number }>(run, 'aiyu');
      rows.forEach((y, row) => {
        for (let x = to - 90 - (row % 2) * 120; x > boxFront + 60; x -= 260)
          layers.ground.put(looped('fx/jelly', row + x), x, y + 55, 0.8, 0.55, 0, 0.45);
      });
    },
    apprentices({ layers, time }, run, count) {
      const { thrower } = stateOf<{ thrower: number }>(run, 'apprentice')!;
      const throwing = run.bullets.items.some(
        ({ kind, firedAtTick }) => kind === 'bun' && run.tick - firedAtTick < THROW_TICKS,
      );
      for (let index = 0; index < count; index++) {
        const { x, y } = postOf(run, numbersOf<Posts>(run, 'apprentice'), index);
        const pose = throwing && index === thrower ? 2 : ((time * CHARACTER_FPS) / 4 + index) % 2;
        paintFriendsRing(layers.ground, x, y + 62, 120);
        layers.player.put(looped('helper/apprentice', pose), x, y, 0.9);
      }
    },
    dogDamage(frame, run) {
      const { layers, time } = frame;
      const { dog } = stateOf<{ dog: Body }>(run, 'marketDog')!;
      const running =
        run.phase === 'playing' && Math.abs(dog.x - dog.lastX) + Math.abs(dog.y - dog.lastY) > 3;
      const x = drawnX(dog, frame);
      const y = drawnY(dog, frame) + 35;
      layers.ground.put(looped('glow'), x, y, 1.7, 1.4, 0, 0.7, COLOURS.warm);
      const facing = running && dog.x < dog.lastX ? -1 : 1;
      layers.bullets.put(
        looped(running ? 'helper/dog' : 'helper/dogSit', time * CHARACTER_FPS),
        x,
        y,
        0.9 * facing,
        0.9,
      );
    },
    lanterns(frame, run, count) {
      const { layers, time, blend } = frame;
      const { player } = run;
      const orbit = numbersOf<Orbit>(run, 'lanternRing');
      for (let index = 0; index < count; index++) {
        const spot = inOrbit(run, orbit, index / count, run.tick - 1 + blend);
        const x = spot.x + drawnX(player, frame) - player.x;
        const y = spot.y + drawnY(player, frame) - player.y;
        layers.ground.put(looped('glow'), x, y, 1.6, 1.6, 0, 0.7, COLOURS.warm);
        layers.bullets.put(looped('helper/lantern', (time * CHARACTER_FPS) / 2), x, y);
      }
    },
  };
