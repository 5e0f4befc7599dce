import type { DishId, ShotKind } from '../content/ids';
import { buffSecondsLeft, reloadProgress, servingSeconds } from '../rules/combat';
import { frameAt, looped } from './atlas';
import { COLOURS, SHOT_COLOURS } from './colours';
import { CHARACTER_FPS, drawnX, drawnY, EFFECT_FPS, FEET_DROP, MUZZLE_DROP, type Frame } from './frame';
import { paintNumber } from './numbers';

const RECOIL_SECONDS = 2 / CHARACTER_FPS;
const MUZZLE_SECONDS = 3 / EFFECT_FPS;
/** The omelette has no buff, so its head stays for this long. */
const OMELETTE_HEAD_SECONDS = 1;
const PIPS = { perRow: 12, gap: 20, most: 48 };

/** The masked vendor, with ammo and buff beside him. */
export class Vendor {
  private firedAt = -Infinity;
  private omeletteAt = -Infinity;
  private changedAt = -Infinity;
  private dish: DishId | null = null;
  private now = 0;

  fired(shot: ShotKind): void {
    this.firedAt = this.now;
    if (shot === 'omelette') this.omeletteAt = this.now;
  }

  paint(frame: Frame): void {
    const { run, layers, time } = frame;
    const { player } = run;
    this.now = time;
    const dish = run.buff ?? (time - this.omeletteAt < OMELETTE_HEAD_SECONDS ? 'omelette' : null);
    if (dish !== this.dish) this.changedAt = time;
    this.dish = dish;

    const x = drawnX(player, frame);
    const y = drawnY(player, frame);
    const walking = run.phase === 'playing' && (player.x !== player.lastX || player.y !== player.lastY);
    const beat = Math.floor(time * CHARACTER_FPS);
    const bob = walking ? 3 * Math.cos((beat * 2 * Math.PI) / 3) : 2 * Math.sin((beat * Math.PI) / 6);
    const recoil = (time - this.firedAt) / RECOIL_SECONDS;
    const kick = recoil < 1 ? 14 * (1 - recoil) : 0;
    const size = frame.scenery.scale;
    const headSize = size * (1 + 0.2 * Math.max(0, 1 - (time - this.changedAt) / 0.2));
    const head = looped(frame.scenery.headOf(run, dish));
    // Play waits for his mask, and he does not come on without it.
    if (head.width === 0) return;

    const glow = looped('glow');
    if (frame.looks.rich)
      layers.ground.put(
        glow,
        x,
        y + 40 * size,
        3.6 * size,
        3 * size,
        0,
        0.55,
        dish ? SHOT_COLOURS[dish] : COLOURS.warm,
      );
    layers.ground.put(glow, x, y + FEET_DROP * size, 2.3 * size, 0.55 * size, 0, 0.9, COLOURS.ink);
    layers.player.put(looped(walking ? 'vendor/walk' : 'vendor/idle', beat), x - kick / 4, y, size);
    layers.player.put(head, x - kick / 2, y + bob, headSize, headSize, -kick / 300);
    const reloading = run.ammo === 0 && run.phase === 'playing';
    const cannon =
      recoil < 1
        ? frameAt('vendor/cannon/recoil', recoil)
        : looped(reloading ? 'vendor/cannon/reload' : 'vendor/cannon/rest', beat);
    layers.player.put(cannon, x - kick, y + bob * 0.6, size);

    const flash = (time - this.firedAt) / MUZZLE_SECONDS;
    if (flash < 1)
      layers.effects.put(
        frameAt('fx/muzzle', flash),
        x + 120 * size - kick,
        y + MUZZLE_DROP * size,
        (dish ? 1.5 : 1) * size,
      );
    paintGauges(frame, x, y);
  }
}

function paintGauges({ run, scenery, layers: { effects } }: Frame, x: number, y: number): void {
  // At the foot of the street there is no room under him, so the gauge rides up over his feet.
  const rows = Math.ceil(Math.min(run.stats.magazine, PIPS.most) / PIPS.perRow);
  const size = scenery.scale;
  const top = Math.min(y + 142 * size, 960 - rows * PIPS.gap);
  const reload = reloadProgress(run);
  if (reload === null) {
    const perRow = Math.min(run.stats.magazine, PIPS.perRow);
    for (let pip = 0; pip < Math.min(run.stats.magazine, PIPS.most); pip++) {
      const pipX = x + ((pip % perRow) - (perRow - 1) / 2) * PIPS.gap;
      effects.put(
        looped(pip < run.ammo ? 'gauge/round' : 'gauge/spent'),
        pipX,
        top + Math.floor(pip / perRow) * PIPS.gap,
      );
    }
  } else {
    effects.put(looped('gauge/frame'), x, top);
    effects.put(looped('gauge/fill'), x - 56 * (1 - reload), top, reload, 1, 0, 1, COLOURS.gold);
  }
  if (!run.buff) return;
  const secondsLeft = buffSecondsLeft(run);
  const dial = frameAt('gauge/dial', secondsLeft / servingSeconds(run, run.buff));
  const dialX = x + 110 * size;
  const dialY = y - 90 * size;
  effects.put(dial, dialX, dialY, 1.4, 1.4, 0, 1, SHOT_COLOURS[run.buff]);
  paintNumber(effects, String(Math.ceil(secondsLeft - 1e-6)), dialX, dialY, 0.55);
}
