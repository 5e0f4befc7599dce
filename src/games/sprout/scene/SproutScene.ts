import { Container, Graphics } from 'pixi.js';
import { mix, shareOf, type Point } from './curves';
import { EffectLayer, GOLDS } from './EffectLayer';
import type { Genes } from './genes';
import { HILL, POT, ROOT, SIZE, UNDERGROWTH } from './ground';
import { Figure } from './ink';
import { FLOWER_RADIUS, plantParts } from './plant';
import { stemOf } from './pose';
import { SkyLayer } from './SkyLayer';
import type { Cue, Moment } from './timeline';

const WHITE = 0xffffff;
/** How far each layer follows the pointer, in scene units. The plant also leans, since its foot must stay in the pot. */
const PARALLAX = { sky: 3, ground: 10, plant: 11, effects: 20, lean: 0.04 };
const RAYS = 12;

export interface Conditions {
  motion: boolean;
  flashing: boolean;
  /** From -1 to 1 on each axis. */
  pointer: Point;
}

function halo(): Graphics {
  const graphics = new Graphics();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS;
    graphics
      .moveTo(0, 0)
      .arc(0, 0, FLOWER_RADIUS * (ray % 2 ? 1.9 : 2.3), angle, angle + 0.22)
      .fill({ color: WHITE, alpha: 0.3 });
  }
  for (const size of [1.7, 1.45, 1.2])
    graphics.circle(0, 0, FLOWER_RADIUS * size).fill({ color: 0xfffbe0, alpha: 0.26 });
  return graphics;
}

/** Four layers, back to front: sky, ground, plant and effects. */
export class SproutScene extends Container {
  private readonly sky = this.addChild(new SkyLayer());
  private readonly ground = this.addChild(new Container());
  private readonly plant = this.addChild(new Container());
  private readonly particles = this.addChild(new EffectLayer());
  private readonly flash = this.addChild(new Graphics().rect(0, 0, SIZE, SIZE).fill(WHITE));
  private readonly halo = this.plant.addChild(halo());
  private readonly figure = this.plant.addChild(new Figure());
  private drawn: Moment | null = null;
  private look: Point = [0, 0];
  private seconds = 0;
  private rustle = 0;

  constructor() {
    super();
    for (const parts of [HILL, UNDERGROWTH, POT]) this.ground.addChild(new Figure().draw(parts));
  }

  reset(): void {
    this.particles.clear();
  }

  touch(): void {
    this.rustle = 1;
  }

  cue(cue: Cue, { flower, green }: Genes): void {
    const [x, y] = this.drawn ? stemOf(this.drawn.pose)[3] : [0, 0];
    const tip: Point = [ROOT[0] + x, ROOT[1] + y];
    const middle: Point = [ROOT[0] + x / 2, ROOT[1] + y * 0.7 - 10];
    if (cue === 'rain') this.particles.rain(0.5);
    if (cue === 'sparkle') this.particles.burst('star', middle, [green.fill, ...GOLDS], 22, 420, 0.35);
    if (cue === 'burst') this.particles.burst('star', middle, GOLDS, 54, 600);
    if (cue === 'pick' || (cue === 'burst' && this.drawn?.pose.bloom))
      this.particles.burst('petal', tip, [flower.fill, flower.shade], 20, 380);
  }

  paint(genes: Genes, moment: Moment, elapsed: number, { motion, flashing, pointer }: Conditions): void {
    const { pose, lift } = moment;
    if (moment !== this.drawn) this.figure.draw(plantParts(genes, pose));
    this.drawn = moment;
    if (motion) this.seconds += elapsed;
    const { seconds } = this;

    const catchUp = 1 - Math.exp(-6 * elapsed);
    const [x, y] = motion
      ? [mix(this.look[0], pointer[0], catchUp), mix(this.look[1], pointer[1], catchUp)]
      : [0, 0];
    this.look = [x, y];
    this.sky.position.set(x * PARALLAX.sky, (y * PARALLAX.sky) / 2);
    this.ground.position.set(ROOT[0] + x * PARALLAX.ground, ROOT[1] + (y * PARALLAX.ground) / 2);
    this.plant.position.set(ROOT[0] + x * PARALLAX.plant, ROOT[1] + (y * PARALLAX.ground) / 2 - 150 * lift);
    this.particles.position.set(x * PARALLAX.effects, (y * PARALLAX.effects) / 2);

    this.rustle = motion ? this.rustle * Math.exp(-3 * elapsed) : 0;
    const asleep = 1 - shareOf(pose.husk, 0, 1);
    this.plant.skew.x =
      -x * PARALLAX.lean +
      (0.008 + 0.06 * asleep) * Math.sin(seconds * 1.3) +
      0.09 * this.rustle * Math.sin(seconds * 16);
    this.plant.scale.y = 1 + 0.06 * asleep * Math.sin(seconds * 2.2);
    this.plant.alpha = 1 - shareOf(lift, 0.5, 1);
    this.figure.sway(seconds, motion ? 1 : 0);

    this.halo.position.set(...stemOf(pose)[3]);
    this.halo.rotation = seconds * 0.12;
    this.halo.scale.set(pose.bloom * (1 + 0.04 * Math.sin(seconds * 1.8)));
    this.sky.paint(moment.sky, seconds);
    this.particles.paint(seconds, elapsed);
    this.flash.alpha = motion && flashing ? moment.flash : 0;
  }
}
