import { clamp } from '../../../kernel/numbers';
import { Random } from '../../../kernel/Random';
import type { Weather } from '../content/ids';
import { DAY, HOUR, type Season } from '../content/time';
import type { Brush, Stroke } from './Brush';

/** Each is from 0 to 1. */
export interface Light {
  night: number;
  dusk: number;
  overcast: number;
}

export interface Size {
  width: number;
  height: number;
}

const OVERCAST: Record<Weather, number> = { sunny: 0, cloudy: 0.55, rain: 1, snow: 0.8 };
const SKY = { day: 0x8fd0f0, overcast: 0x93a0b4, dusk: 0xf5a06a, night: 0x171a45 };
const BANDS = 5;
const DRIFT: Partial<Record<Season, number>> = { spring: 0xffc2d8, autumn: 0xf08a3c };

const dice = new Random(1);
const SPECKS = Array.from({ length: 110 }, () => ({ x: dice.next(), y: dice.next(), pace: 1 + dice.next() }));

export function lightAt(time: number, weather: Weather): Light {
  const hour = (time % DAY) / HOUR;
  const overcast = OVERCAST[weather];
  return {
    night: clamp(Math.max((6.4 - hour) / 1.6, (hour - 18.2) / 1.6), 0, 1),
    dusk: clamp(1 - Math.min(Math.abs(hour - 6), Math.abs(hour - 18.2)) / 1.5, 0, 1) * (1 - 0.7 * overcast),
    overcast,
  };
}

/** Coats of colour that add up to the sky's. */
export function skyCoats({ night, dusk, overcast }: Light): Stroke[] {
  return [
    { tint: SKY.day },
    { tint: SKY.overcast, alpha: overcast },
    { tint: SKY.dusk, alpha: dusk },
    { tint: SKY.night, alpha: night },
  ];
}

export function paintSky(brush: Brush, { width, height }: Size, light: Light, seconds: number): void {
  for (const coat of skyCoats(light)) brush.fill(0, 0, width, height, coat);
  for (let band = 1; band < BANDS; band++)
    brush.fill(0, (height * band) / BANDS, width, height, { alpha: 0.08 - 0.06 * light.night });
  const starlight = light.night * (1 - light.overcast);
  for (const { x, y, pace } of SPECKS.slice(0, width / 8))
    brush.fill(x * width, y * height * 0.8, 1, 1, {
      alpha: starlight * (0.6 + 0.4 * Math.sin(seconds * pace)),
    });
}

export function paintClouds(brush: Brush, { width, height }: Size, light: Light, seconds: number): void {
  const count = Math.round((width / 110) * (1 + 2.5 * light.overcast));
  SPECKS.slice(0, count).forEach(({ x, y, pace }, index) => {
    const left = ((x * (width + 40) + seconds * pace * 1.5) % (width + 40)) - 40;
    brush.draw(`outside/cloud/${index % 3}`, left, y * height, { alpha: 0.9 - 0.7 * light.night });
  });
}

/** Rain or snow, or on a dry day the season's petals or leaves. */
export function paintFall(brush: Brush, size: Size, weather: Weather, season: Season, seconds: number): void {
  const { width, height } = size;
  const wet = weather === 'rain' || weather === 'snow';
  const tint = wet ? (weather === 'rain' ? 0xd8ecff : 0xffffff) : DRIFT[season];
  if (tint === undefined) return;
  for (const { x, y, pace } of SPECKS.slice(0, width / (wet ? 4 : 24))) {
    const top = (y * height + seconds * pace * (weather === 'rain' ? 110 : 10)) % height;
    if (weather === 'rain') brush.fill(x * width, top, 1, 5, { tint, alpha: 0.65 });
    else brush.fill(x * width + 5 * Math.sin(seconds * pace + x * 9), top, 2, wet ? 2 : 1, { tint });
  }
}

/** `exposure` is 1 outdoors, and less under a roof. */
export function paintShade(brush: Brush, { width, height }: Size, light: Light, exposure: number): void {
  const shades: [number, number][] = [
    [0xb8c0d8, light.overcast * 0.6],
    [0xffc090, light.dusk * 0.6],
    [0x5a5cb0, light.night],
  ];
  for (const [tint, alpha] of shades)
    brush.fill(0, 0, width, height, { tint, alpha: alpha * exposure, blend: 'multiply' });
}

export function paintHalo(brush: Brush, x: number, y: number, strength: number): void {
  for (const size of [0, 1, 2])
    brush.draw(`fx/halo/${size}`, x, y, { alpha: 0.085 * strength, blend: 'add' });
}
