import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import type { ServiceRun } from '../../../rules/night/service/run';
import { COIN_FLIGHT_TICKS } from '../../../rules/night/service/tips';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { CHARACTER_FPS, drawnX, drawnY, type Frame } from '../../frame';

const CLIPS = ['coin/1', 'coin/2', 'coin/3'];
const HOP = 110;
/** They lie at a ghost's feet. */
const DROP = 45;
const FADES_FOR_SECONDS = 1.8;

export function paintCoins(frame: Frame, run: ServiceRun): void {
  const { layers, time, looks } = frame;
  for (const coin of run.service.coins.items) {
    const ticks = run.tick - coin.droppedAtTick;
    const flown = Math.min(1, (ticks + frame.blend) / COIN_FLIGHT_TICKS);
    const from = coin.spilledFrom ?? coin;
    const back = coin.spilledFrom ? 1 - flown : 0;
    const x = drawnX(coin, frame) + (from.x - coin.x) * back;
    const y = drawnY(coin, frame) + (from.y - coin.y) * back + DROP;
    const left = coin.drawnTo ? Infinity : run.rules.service.tips.fadeSeconds - ticks / TICKS_PER_SECOND;
    const fading = Math.min(1, left / FADES_FOR_SECONDS);
    const alpha = fading < 1 && looks.flashing ? 0.65 + 0.35 * Math.sin(time * 16) : 0.3 + 0.7 * fading;
    layers.ground.put(looped('glow'), x, y, 1.1, 1.1, 0, 0.7 * fading, COLOURS.gold);
    const face = looped(CLIPS[coin.size - 1]!, time * CHARACTER_FPS + coin.droppedAtTick);
    const size = 0.7 + 0.3 * fading;
    layers.effects.put(face, x, y - 4 * HOP * flown * (1 - flown), size, size, 0, alpha);
  }
}
