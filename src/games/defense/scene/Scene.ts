import type { Application, Container, WebGLRenderer } from 'pixi.js';
import { LONGEST_FRAME_MS } from '../../../kernel/FixedClock';
import { saves } from '../../../platform/save';
import { motionAllowed, prefersReducedMotion, SETTINGS } from '../../../platform/settings';
import { STAGE } from '../../../platform/viewport';
import { loop } from '../play/loop';
import { usePlayfield } from '../playfieldStore';
import { looped } from './atlas';
import { paintBullets } from './bullets';
import { paintDecorations } from './decorations';
import { Effects } from './Effects';
import { paintEnemies } from './enemies';
import { CHARACTER_FPS, EFFECT_FPS, LAYER_NAMES, type Frame, type LayerName, type Looks } from './frame';
import { paintHitBoxes } from './hitBoxes';
import type { Layer } from './layers';
import { SCENERIES } from './modes';
import { QuadLayer, type QuadSheet } from './QuadSheet';
import { cue, soundRun } from './sound';
import { paintStreet } from './street';

const THRONG = 24;
const STILL: readonly LayerName[] = ['street', 'booths'];
const ACTION = LAYER_NAMES.filter((name) => name !== 'backdrop' && !STILL.includes(name));

/** Draws the loop's current run. */
export class Scene {
  readonly looks: Looks = { motion: true, shake: true, flashing: true, damageNumbers: true, rich: true };
  private frame!: Frame;
  private effects!: Effects;
  private readonly quadLayers: QuadLayer[];
  private readonly actionLayers: Layer[];
  private threatened = false;
  /** Whether the GPU is still set up to draw the sheet alone, unshaken. */
  private primed = false;
  private sinceStillMs = 0;

  constructor(
    private readonly layers: Frame['layers'],
    private readonly sheet: QuadSheet,
    /** The container that shakes. */
    private readonly world: Container,
  ) {
    this.quadLayers = Object.values(layers).filter((layer) => layer instanceof QuadLayer);
    this.actionLayers = ACTION.map((name) => layers[name]);
    layers.backdrop.put(looped('backdrop'), STAGE.width / 2, STAGE.height / 2);
    layers.backdrop.finish();
    this.followRun();
    this.followSettings();
  }

  /** Called as a run starts, so that none of its events is missed. */
  followRun(): void {
    const { run } = loop;
    const { layers, looks } = this;
    const scenery = SCENERIES[run.rules.mode.id];
    // Every run's clock starts at zero, and its effects go when it goes.
    const painted = scenery.keepsVendorInFront
      ? { ...layers, player: layers.front, particles: layers.marks }
      : layers;
    this.frame = { run, scenery, layers: painted, looks, throng: false, blend: 1, time: 0 };
    this.effects = new Effects(run, scenery, looks);
    this.sinceStillMs = 1000 / CHARACTER_FPS;
    soundRun(run);
    for (const layer of this.actionLayers) layer.drop = scenery.drop;
    scenery.follow?.(run, this.effects);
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

  /** Called when the canvas or its context changes. */
  unprime(): void {
    this.primed = false;
  }

  paint(frameMs: number): void {
    const { frame, effects } = this;
    const { run, scenery } = frame;
    if (!loop.paused) frame.time += (Math.min(frameMs, LONGEST_FRAME_MS) / 1000) * (loop.driver.speed() || 1);
    frame.blend = loop.phase === 'playing' ? loop.clock.progress : 1;

    frame.throng = run.enemies.items.length > THRONG;

    // The street keeps its picture between frames of its own, which are fewer behind a throng.
    const stillMs = 1000 / (frame.throng ? CHARACTER_FPS : EFFECT_FPS);
    this.sinceStillMs += frameMs;
    if (this.sinceStillMs >= stillMs) {
      this.sinceStillMs %= stillMs;
      if (!scenery.paintOwnStreet?.(frame, run)) paintStreet(frame);
      paintDecorations(frame);
      scenery.paintStill?.(frame, run);
      effects.booths.paintCrates(frame);
      for (const name of STILL) this.layers[name].finish();
    }
    scenery.paintUnder?.(frame, run);
    effects.booths.paintFlights(frame);
    if (loop.driver.kind !== 'none') effects.vendor.paint(frame);
    const threatened = paintEnemies(frame);
    // Once a wave is over its bullets hang still, and would look stuck.
    if (run.phase === 'playing') paintBullets(frame);
    effects.paint(frame);
    scenery.paintOver?.(frame, run);
    if (usePlayfield.getState().hitBoxes) paintHitBoxes(frame);
    for (const layer of this.actionLayers) layer.finish();
    this.sheet.gather(this.quadLayers);

    if (threatened && !this.threatened) cue('warning');
    this.threatened = threatened;
  }

  /** Most frames change nothing but the sheet's numbers, and need no walk of Pixi's scene graph. */
  render(app: Application): void {
    const { frame, effects } = this;
    const shake = this.looks.shake && effects.shake > 0.3 && loop.driver.kind !== 'demo' ? effects.shake : 0;
    const plain = shake === 0 && this.layers.particles.quads === 0;
    if (plain && this.primed && !this.sheet.isStale) return this.sheet.redraw(app.renderer as WebGLRenderer);
    this.primed = plain;

    // It grows as it shakes, so that the backdrop still covers the edges.
    const growth = (2 * shake) / STAGE.width;
    this.world.scale.set(1 + growth);
    this.world.position.set(
      shake * (Math.sin(frame.time * 83) - 1),
      ((shake * STAGE.height) / STAGE.width) * (Math.cos(frame.time * 67) - 1),
    );
    this.sheet.handOver();
    app.render();
  }
}
