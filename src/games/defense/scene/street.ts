import { LANTERNS, NEON_SIGNS, STEAM_VENTS, type Spot } from '../content/streetLayout';
import { looped, showBackdrop } from './atlas';
import { CHARACTER_FPS, type Frame } from './frame';

const NEON_NAMES = NEON_SIGNS.map((_, index) => `neon-${index}`);
const STEAM_SECONDS = 2.6;
const WISPS = 3;
const PAPERS = 4;

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** Each sign stutters briefly, at most twice a second, on a period of its own. */
export function neonBrightness(sign: number, time: number): number {
  const moment = (time + sign * 1.7) % (5 + sign * 1.3);
  return moment < 0.09 || (moment > 0.5 && moment < 0.58) ? 0.35 : 0.93 + 0.07 * Math.sin(time * 2 + sign);
}

export function paintLanterns({ layers, looks, time }: Frame, name: string, spots: readonly Spot[]): void {
  const lantern = looped(name);
  const now = looks.motion ? time : 0;
  for (const [x, y] of spots)
    layers.street.put(lantern, x, y, 1, 1, 0.11 * Math.sin(now * 1.7 + x * 0.013 + y * 0.05));
}

export function paintSteam({ layers: { street }, looks, time }: Frame, vents: readonly Spot[]): void {
  const steam = looped('street/steam');
  vents.forEach(([x, y], vent) => {
    for (let puff = 0; puff < 2; puff++) {
      const age = fraction((looks.motion ? time : 0) / STEAM_SECONDS + puff / 2 + vent * 0.37);
      const size = 0.45 + age * 0.6;
      const drift = 9 * Math.sin(age * 5 + vent);
      street.put(steam, x + drift, y - age * 70, size, size, drift * 0.03, 0.8 * Math.sin(age * Math.PI));
    }
  });
}

/** What moves in Shilin's street. All of it is a function of time, so it keeps no state. */
export function paintStreet(frame: Frame): void {
  const {
    layers: { street },
    looks,
    time: clock,
  } = frame;
  const time = looks.motion ? clock : 0;
  showBackdrop();
  NEON_SIGNS.forEach(([x, y], sign) => {
    street.put(looped(NEON_NAMES[sign]!), x, y, 1, 1, 0, looks.flashing ? neonBrightness(sign, clock) : 1);
  });
  paintLanterns(frame, 'street/lantern', LANTERNS);
  if (!looks.rich) return;

  paintSteam(frame, STEAM_VENTS);
  for (let wisp = 0; wisp < WISPS; wisp++) {
    const age = fraction(time / 9 + wisp / WISPS);
    const x = 1500 + wisp * 160 + 40 * Math.sin(time * 0.8 + wisp);
    const y = 900 - wisp * 150 - age * 260;
    street.put(
      looped('street/wisp', time * CHARACTER_FPS + wisp),
      x,
      y,
      1,
      1,
      0,
      0.8 * Math.sin(age * Math.PI),
    );
  }
  const paper = looped('street/paper');
  for (let scrap = 0; scrap < PAPERS; scrap++) {
    const age = fraction(time / (14 + scrap * 3) + scrap * 0.31);
    const x = 1940 - age * 1450;
    const y = 330 + scrap * 150 + 50 * Math.sin(age * 14 + scrap);
    street.put(paper, x, y, 1, Math.cos(time * 2 + scrap), time + scrap, 0.7 * Math.sin(age * Math.PI));
  }
}
