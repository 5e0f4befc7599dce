// What a market's rule looks like. Each has a plain shape beneath its sprites, which may not have come yet.
import type { ServiceRun } from '../../../rules/night/service/run';
import type { Weather } from '../../../rules/night/tour/events';
import { weatherOf } from '../../../rules/night/tour/view';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { CHARACTER_FPS, type Frame } from '../../frame';
import { fraction } from '../../street';
import { fill } from '../surroundings';

const SEA = { colour: 0x2aa6c8, tile: 256, depth: 150, drop: 44, kerb: 245 };
const MARCHERS = ['banner', 'lantern', 'drummer', 'palanquin', 'lantern'].map((who) => `procession/${who}`);
const LANE_WIDTH = 130;
const STREAKS = 9;

function paintTide(
  { layers: { ground }, time, looks }: Frame,
  { rules: { street } }: ServiceRun,
  weather: Weather,
): void {
  const width = street.right - street.boxFront;
  const water = looped('tide/water', looks.motion ? (time * CHARACTER_FPS) / 2 : 0);
  const band = (row: number, alpha: number): void => {
    // It lies at their feet, and laps no higher than the kerb.
    const bottom = row + SEA.drop + SEA.depth / 2;
    const depth = Math.min(SEA.depth, bottom - SEA.kerb);
    const y = bottom - depth / 2;
    fill(ground, street.boxFront, y, width, 0.8 * depth, 0.25 * alpha, SEA.colour);
    for (let x = street.boxFront; x < street.right; x += SEA.tile)
      ground.put(water, x + SEA.tile / 2, y, 1, depth / SEA.depth, 0, 0.55 * alpha);
  };
  for (const row of weather.flooded!) band(row, 1);
  for (const row of weather.rising!)
    if (!weather.flooded!.includes(row)) band(row, 0.3 + (looks.flashing ? 0.12 * Math.sin(time * 8) : 0));
}

function paintProcession({ layers, time }: Frame, { rules: { street } }: ServiceRun, weather: Weather): void {
  const { x, top, bottom } = weather.procession!;
  fill(layers.ground, x - LANE_WIDTH / 2, (top + bottom) / 2, LANE_WIDTH, bottom - top, 0.3, COLOURS.gold);
  const gap = (bottom - top) / MARCHERS.length;
  // From the back, so that those in front overlap them.
  for (let place = MARCHERS.length - 1; place >= 0; place--) {
    const y = bottom - (place + 0.5) * gap;
    const alpha = Math.min(1, (y - street.top) / gap);
    if (alpha > 0)
      layers.player.put(
        looped(MARCHERS[place]!, (time * CHARACTER_FPS) / 2 + place),
        x,
        y - 20,
        1,
        1,
        0,
        alpha,
      );
  }
}

function paintWind({ layers, time, looks }: Frame, { rules: { street } }: ServiceRun, wind: number): void {
  const [width, height] = [street.right - street.boxFront, street.bottom - street.top];
  for (let streak = 0; streak < STREAKS; streak++) {
    const age = fraction((looks.motion ? time * 0.55 : 0) + streak * 0.382);
    const [x, y] = [
      street.boxFront + (width * (streak + 0.5)) / STREAKS,
      street.top + height * (0.5 + wind * (age - 0.5)),
    ];
    const cut = looped('wind/streak', time * CHARACTER_FPS + streak);
    layers.ground.put(cut, x, y, 1, 1, (wind * Math.PI) / 2, 0.75 * Math.sin(age * Math.PI));
  }
}

export function paintWeather(frame: Frame, run: ServiceRun): void {
  if (run.phase !== 'playing') return;
  const weather = weatherOf(run);
  if (weather.flooded) paintTide(frame, run, weather);
  if (weather.procession) paintProcession(frame, run, weather);
  if (weather.wind) paintWind(frame, run, weather.wind);
}
