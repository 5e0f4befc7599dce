import { Container, Graphics, GraphicsContext } from 'pixi.js';
import { mix, path, shareOf, type Point } from './curves';
import { ROOT, SIZE } from './ground';
import { trace } from './ink';
import { INK } from './parts';

const WHITE = 0xffffff;
export const GOLDS = [0xffc23c, 0xffe98a];
const WATER = 0x58c0ff;
const MOTES = 9;

function shape(numbers: number[], ink: number): GraphicsContext {
  const graphics = new Graphics(new GraphicsContext());
  return trace(graphics, path(numbers))
    .closePath()
    .fill(WHITE)
    .stroke({ color: INK.colour, width: ink, join: 'round' }).context;
}

const SHAPES = {
  drop: shape([0, -8, 2, -4, 5, -1, 5, 2, 5, 8.5, -5, 8.5, -5, 2, -5, -1, -2, -4, 0, -8], 1.4),
  star: shape([0, -9, 1, -3, 3, -1, 9, 0, 3, 1, 1, 3, 0, 9, -1, 3, -3, 1, -9, 0, -3, -1, -1, -3, 0, -9], 1),
  petal: shape([0, 7, 8, 2, 6, -7, 0, -8, -6, -7, -8, 2, 0, 7], 1.2),
};

interface Flight {
  from: Point;
  velocity: Point;
  gravity: number;
  /** How quickly the air slows it. */
  drag: number;
  spin: number;
  size: number;
  /** Seconds until it appears, and that it then lasts. */
  delay: number;
  life: number;
}

const between = (low: number, high: number): number => mix(low, high, Math.random());

/** Motes, drops, sparkles and petals. */
export class EffectLayer extends Container {
  private readonly motes = Array.from({ length: MOTES }, () =>
    this.addChild(
      new Graphics().circle(0, 0, 5).fill({ color: WHITE, alpha: 0.25 }).circle(0, 0, 2).fill(WHITE),
    ),
  );
  private flying: (Flight & { graphics: Graphics; age: number })[] = [];

  /** Drops that reach the soil within `seconds`, and their splashes. */
  rain(seconds: number): void {
    const [fall, speed] = [0.6 * seconds, 380];
    for (let index = 0; index < 22; index++) {
      const [x, delay] = [ROOT[0] + between(-52, 52), ((seconds - fall) * index) / 21];
      const gravity = (2 * (ROOT[1] + 10 - speed * fall)) / fall ** 2;
      this.launch('drop', WATER, {
        from: [x, -10],
        velocity: [0, speed],
        gravity,
        delay,
        life: fall,
        size: between(0.9, 1.4),
      });
      this.launch('drop', WATER, {
        from: [x, ROOT[1]],
        velocity: [between(-90, 90), between(-170, -90)],
        gravity: 800,
        delay: delay + fall,
        life: 0.32,
        size: 0.6,
      });
    }
  }

  /** Throws `count` outward from a point, the last after `spread` seconds. */
  burst(
    kind: 'star' | 'petal',
    from: Point,
    colours: readonly number[],
    count: number,
    speed: number,
    spread = 0,
  ): void {
    for (let index = 0; index < count; index++) {
      const [angle, pace] = [index * 2.4, speed * between(0.45, 1)];
      this.launch(kind, colours[index % colours.length]!, {
        from,
        velocity: [Math.cos(angle) * pace, Math.sin(angle) * pace],
        gravity: kind === 'petal' ? 120 : 0,
        drag: 2.6,
        spin: between(-4, 4),
        size: between(0.7, 1.5),
        delay: (spread * index) / count,
        life: spread ? 1 - spread : between(0.9, 1.3),
      });
    }
  }

  paint(seconds: number, elapsed: number): void {
    this.motes.forEach((mote, index) => {
      const rise = (seconds / (16 + index) + index * 0.41) % 1;
      mote.position.set(((index * 151) % SIZE) + 14 * Math.sin(seconds * 0.5 + index), mix(330, 10, rise));
      mote.alpha = 0.8 * Math.sin(rise * Math.PI);
    });
    for (const flight of this.flying) {
      const { graphics, from, velocity, gravity, drag, spin, size, life } = flight;
      const age = (flight.age += elapsed);
      const travel = drag ? (1 - Math.exp(-drag * age)) / drag : age;
      graphics.visible = age >= 0;
      graphics.position.set(
        from[0] + velocity[0] * travel,
        from[1] + velocity[1] * travel + (gravity * age * age) / 2,
      );
      graphics.rotation = spin * age;
      graphics.scale.set(size * (drag ? 1 - shareOf(age, 0.6 * life, life) : 1));
    }
    this.drop(({ age, life }) => age >= life);
  }

  clear(): void {
    this.drop(() => true);
  }

  private drop(isOver: (flight: { age: number; life: number }) => boolean): void {
    for (const { graphics } of this.flying.filter(isOver)) graphics.destroy({ context: false });
    this.flying = this.flying.filter(({ graphics }) => !graphics.destroyed);
  }

  private launch(
    kind: keyof typeof SHAPES,
    tint: number,
    flight: Omit<Flight, 'drag' | 'spin'> & Partial<Flight>,
  ): void {
    const graphics = this.addChild(new Graphics({ context: SHAPES[kind], tint, visible: false }));
    this.flying.push({ drag: 0, spin: 0, ...flight, graphics, age: -flight.delay });
  }
}
