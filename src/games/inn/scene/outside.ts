import { CHIMNEYS } from '../content/chimneys';
import { OUTSIDE_VIEW } from '../content/floorPlan';
import { spotId } from '../content/spots';
import { DAY, HOUR } from '../content/time';
import { dayOf, festivalOn, isOpen, seasonOn } from '../rules/calendar';
import { exteriorOf } from '../rules/facilities';
import type { Guest, Inn } from '../state';
import type { Brush } from './Brush';
import { lightAt, paintClouds, paintFall, paintHalo, paintShade, paintSky } from './sky';

type Point = readonly [x: number, y: number];

const ROAD: [Point, Point] = [
  [-8, 124],
  [104, 180],
];
const GATE: Point = [44, 150];
const DOOR: Point = [62, 138];
const SKY = { width: OUTSIDE_VIEW.width, height: 44 };
const PASSING_SECONDS = 14;
const PATH_MINUTES = 3;

function paintWalker(
  brush: Brush,
  look: number,
  [from, to]: [Point, Point],
  part: number,
  seconds: number,
): void {
  if (part <= 0 || part >= 1) return;
  const [x, y] = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  brush.draw(`outside/walker/${look % 6}/${Math.floor(seconds * 4) % 2}`, x, y, {
    mirrored: to[0] < from[0],
  });
}

/** Those on the path are the real guests, just come or about to go. */
function paintCaller(brush: Brush, { id, walk }: Guest, time: number, seconds: number): void {
  if (walk.to === spotId('entrance'))
    paintWalker(brush, id, [DOOR, GATE], 1 - (walk.end - time) / PATH_MINUTES, seconds);
  else if (walk.from === spotId('entrance'))
    paintWalker(brush, id, [GATE, DOOR], (time - walk.start) / PATH_MINUTES, seconds);
}

function paintSunOrMoon(brush: Brush, time: number, alpha: number): void {
  const sinceDawn = ((time + DAY - 6 * HOUR) % DAY) / (12 * HOUR);
  const part = sinceDawn % 1;
  brush.draw(
    sinceDawn < 1 ? 'outside/sun' : 'outside/moon',
    part * 150 - 8,
    52 - 48 * Math.sin(part * Math.PI),
    { alpha },
  );
}

export function paintOutside(brush: Brush, inn: Inn, time: number, seconds: number): void {
  const light = lightAt(time, inn.weather);
  const season = seasonOn(dayOf(inn));
  const level = exteriorOf(inn);
  paintSky(brush, OUTSIDE_VIEW, light, seconds);
  paintSunOrMoon(brush, time, 1 - light.overcast);
  paintClouds(brush, SKY, light, seconds);
  brush.draw(`outside/land/${season}`);
  brush.draw(`outside/inn/${level}`);
  if (inn.weather === 'snow') brush.draw(`outside/snow/${level}`);
  if (inn.banquet?.day === dayOf(inn) || festivalOn(dayOf(inn))) brush.draw('outside/bunting');
  if (inn.staff.some(({ job }) => job?.kind === 'cook'))
    brush.draw(`outside/smoke/${Math.floor(seconds * 3) % 4}`, ...CHIMNEYS[level - 1]!);
  if (inn.weather !== 'rain') brush.draw(`outside/cat/${Math.floor(seconds * 1.5) % 4}`, 76, 152);
  for (const guest of inn.guests) paintCaller(brush, guest, time, seconds);
  if (isOpen(inn)) {
    for (const [index, road] of [ROAD, ROAD.toReversed() as typeof ROAD].entries()) {
      const trips = seconds / (PASSING_SECONDS + 5 * index);
      paintWalker(brush, Math.floor(trips) + 3 * index, road, (trips % 1) * 1.5, seconds);
    }
  }
  paintFall(brush, OUTSIDE_VIEW, inn.weather, season, seconds);
  paintShade(brush, OUTSIDE_VIEW, light, 0.9);
  const glow = light.night * (isOpen(inn) ? 1 : 0.55);
  brush.draw(`outside/lights/${level}`, 0, 0, { alpha: glow });
  paintHalo(brush, DOOR[0] + 4, DOOR[1] - 8, glow * 0.7);
}
