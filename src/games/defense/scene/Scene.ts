import type { Container } from 'pixi.js';
import { LONGEST_FRAME_MS } from '../../../kernel/FixedClock';
import { saves } from '../../../platform/save';
import { motionAllowed, prefersReducedMotion, SETTINGS } from '../../../platform/settings';
import { loop, usePlayfield } from '../store';
import { paintBullets } from './bullets';
import { Effects } from './Effects';
import { isThreat, paintEnemies } from './enemies';
import { LAYER_NAMES, type Frame, type Looks } from './frame';
import { paintHitBoxes } from './hitBoxes';
import { cue, soundRun } from './sound';
import { paintStreet } from './street';

/** Draws the loop's current run. */
export class Scene {
  readonly looks: Looks = { motion: true, shake: true, flashing: true, damageNumbers: true, rich: true };
  private frame!: Frame;
  private effects!: Effects;
  private threatened = false;

  constructor(
    private readonly layers: Frame['layers'],
    /** The container that shakes. */
    private readonly world: Container,
  ) {
    this.followRun();
    this.followSettings();
  }

  /** Called as a run starts, so that none of its events is missed. */
  followRun(): void {
    const { run } = loop;
    const { layers, looks } = this;
    // Every run's clock starts at zero, and its effects go when it goes.
    this.frame = { run, layers, looks, blend: 1, time: 0 };
    this.effects = new Effects(run, looks);
    soundRun(run);
  }

  followSettings(): void {
    const { shake, flashing, damageNumbers } = saves.read(SETTINGS);
    const motion = !prefersReducedMotion();
    Object.assign(this.looks, {
      motion,
      shake: motionAllowed(shake),
      flashing: motionAllowed(flashing),
      damageNumbers,
    });
  }

  paint(frameMs: number): void {
    const { frame, effects } = this;
    const { run } = frame;
    if (!loop.paused) frame.time += (Math.min(frameMs, LONGEST_FRAME_MS) / 1000) * (loop.driver.speed() || 1);
    frame.blend = loop.phase === 'playing' ? loop.clock.progress : 1;

    paintStreet(frame);
    effects.booths.paint(frame);
    if (loop.driver.mode !== 'none') effects.vendor.paint(frame);
    paintEnemies(frame);
    // Once a wave is over its bullets hang still, and would look stuck.
    if (run.phase === 'playing') paintBullets(frame);
    effects.paint(frame);
    if (usePlayfield.getState().hitBoxes) paintHitBoxes(frame);
    for (const name of LAYER_NAMES) this.layers[name].finish();

    const shake = this.looks.shake && effects.shake > 0.3 && loop.driver.mode !== 'demo' ? effects.shake : 0;
    this.world.position.set(shake * Math.sin(frame.time * 83), shake * 0.6 * Math.cos(frame.time * 67));

    const threatened = run.enemies.items.some((enemy) => isThreat(enemy, run.boxDurability > 0));
    if (threatened && !this.threatened) cue('warning');
    this.threatened = threatened;
  }
}
