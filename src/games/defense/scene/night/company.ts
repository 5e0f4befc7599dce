import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { ROWS } from '../../content/night/rows';
import { apprenticeSpot, lanternSpot } from '../../rules/night/helpers';
import type { NightRun } from '../../rules/run';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, drawnX, drawnY, EFFECT_FPS, type Frame } from '../frame';

const THROW_TICKS = 8;

/** The helpers, and what else stands or flies in the street that is neither ghost nor shot. */
export function paintCompany(frame: Frame, run: NightRun): void {
  const { layers, time, blend } = frame;
  const { night, stats, player, tick } = run;
  const beat = time * CHARACTER_FPS;
  const [x, y] = [drawnX(player, frame), drawnY(player, frame)];

  const throwing =
    stats.apprentices > 0 &&
    run.bullets.items.some(({ kind, firedAtTick }) => kind === 'bun' && tick - firedAtTick < THROW_TICKS);
  for (let index = 0; index < stats.apprentices; index++) {
    const spot = apprenticeSpot(index);
    layers.player.put(
      looped('helper/apprentice', throwing && index === night.thrower ? 2 : (beat / 4 + index) % 2),
      spot.x,
      spot.y,
      0.9,
    );
  }
  if (stats.dogDamage > 0) {
    const { dog } = night;
    const running = run.phase === 'playing' && Math.abs(dog.x - dog.lastX) + Math.abs(dog.y - dog.lastY) > 3;
    const [dogX, dogY] = [drawnX(dog, frame), drawnY(dog, frame) + 35];
    layers.ground.put(looped('glow'), dogX, dogY, 1.7, 1.4, 0, 0.7, COLOURS.warm);
    layers.bullets.put(
      looped(running ? 'helper/dog' : 'helper/dogSit', beat),
      dogX,
      dogY,
      running && dog.x < dog.lastX ? -0.9 : 0.9,
      0.9,
    );
  }
  for (let index = 0; index < stats.lanterns; index++) {
    const spot = lanternSpot(run, index, tick - 1 + blend);
    const [lanternX, lanternY] = [spot.x + x - player.x, spot.y + y - player.y];
    layers.ground.put(looped('glow'), lanternX, lanternY, 1.6, 1.6, 0, 0.7, COLOURS.warm);
    layers.bullets.put(looped('helper/lantern', beat / 2), lanternX, lanternY);
  }
  if (night.umbrellas) {
    const fading = Math.min(1, (night.umbrellas.untilTick - tick) / TICKS_PER_SECOND + 0.2);
    for (const row of ROWS)
      layers.bullets.put(looped('move/granny', beat + row), night.umbrellas.x - 45, row, 1, 1, 0, fading);
  }
  for (const cleaver of night.cleavers)
    layers.effects.put(looped('shot/cleaver', time * EFFECT_FPS), cleaver.x, cleaver.y);
  if (night.stunnedUntilTick > tick) layers.effects.put(looped('fx/dizzy', beat), x - 10, y - 135, 1.4);
}
