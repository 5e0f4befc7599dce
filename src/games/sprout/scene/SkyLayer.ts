import { Container, FillGradient, Graphics } from 'pixi.js';
import { SKIES, type Sky } from '../content/skies';
import { mix, mixColours, moved, path } from './curves';
import { SIZE } from './ground';
import { trace } from './ink';

const WHITE = 0xffffff;
const MARGIN = 20;
const AREA = [-MARGIN, -MARGIN, SIZE + 2 * MARGIN, SIZE + 2 * MARGIN] as const;

/** A swallowtail roof, whose ridge is 2 wide. */
const ROOF = [
  -1.3, 0.5, -1, 0.5, -0.8, 0.3, -0.8, 0.1, -0.9, 0, -1, -0.1, -1.05, -0.3, -0.6, 0.1, 0.6, 0.1, 1.05, -0.3,
  1, -0.1, 0.9, 0, 0.8, 0.1, 0.8, 0.3, 1, 0.5, 1.3, 0.5, 1, 0.8, -1, 0.8, -1.3, 0.5,
];
const HOUSES = [
  { x: 34, y: 268, size: 44 },
  { x: 112, y: 300, size: 30 },
  { x: 300, y: 296, size: 28 },
  { x: 372, y: 254, size: 42 },
];
const CLOUDS = [
  { y: 74, size: 1, secondsAcross: 90, start: 0.74 },
  { y: 150, size: 0.62, secondsAcross: 130, start: 0.2 },
  { y: 196, size: 0.45, secondsAcross: 170, start: 0.82 },
];
const CLOUD = [
  -44, 0, -60, 0, -58, -20, -38, -18, -38, -40, -6, -46, 2, -26, 14, -36, 34, -30, 32, -15, 54, -18, 58, 0,
  42, 0,
];

/** Everything is drawn in white and tinted, so a change of sky redraws nothing. */
export class SkyLayer extends Container {
  private readonly horizon = this.addChild(new Graphics().rect(...AREA).fill(WHITE));
  private readonly top = this.addChild(
    new Graphics().rect(...AREA).fill(
      new FillGradient({
        colorStops: [
          { offset: 0.05, color: '#ffffffff' },
          { offset: 0.78, color: '#ffffff00' },
        ],
      }),
    ),
  );
  private readonly sun = this.addChild(new Graphics());
  private readonly clouds = CLOUDS.map(({ size }) =>
    this.addChild(trace(new Graphics(), path(CLOUD, size)).fill({ color: WHITE, alpha: 0.7 })),
  );
  private readonly roofs = this.addChild(new Graphics());

  constructor() {
    super();
    for (const [radius, alpha] of [
      [52, 0.16],
      [38, 0.25],
      [26, 1],
    ] as const)
      this.sun.circle(0, 0, radius).fill({ color: WHITE, alpha });
    for (const { x, y, size } of HOUSES) {
      trace(this.roofs, moved(path(ROOF, size), x, y)).fill(WHITE);
      this.roofs.rect(x - size * 0.9, y + size * 0.6, size * 1.8, SIZE).fill(WHITE);
    }
  }

  /** `stage` is fractional while the sky changes. */
  paint(stage: number, seconds: number): void {
    const [from, to] = [SKIES[Math.floor(stage)]!, SKIES[Math.ceil(stage)]!];
    const tint = (name: keyof Sky): number => mixColours(from[name], to[name], stage % 1);
    this.top.tint = tint('top');
    this.horizon.tint = tint('horizon');
    this.roofs.tint = tint('roofs');
    this.sun.tint = tint('sun');
    const day = stage / (SKIES.length - 1);
    this.sun.position.set(mix(86, 48, day), mix(250, 52, Math.sin((day * Math.PI) / 2)));
    CLOUDS.forEach(({ y, secondsAcross, start }, index) => {
      this.clouds[index]!.position.set(mix(-80, SIZE + 80, (start + seconds / secondsAcross) % 1), y);
    });
  }
}
