import { ROOM_VIEW, type RoomId } from '../content/floorPlan';
import { LAMPS } from '../content/lamps';
import { dayOf, isOpen, seasonOn } from '../rules/calendar';
import type { Inn } from '../state';
import type { Brush } from './Brush';
import { figuresOf, type Figure } from './figures';
import { furnitureOf, skylineOf, wallsOf, type Piece } from './furniture';
import { lightAt, paintClouds, paintFall, paintHalo, paintShade, paintSky, skyCoats } from './sky';

const YARD_LAMPS: [number, number][] = [
  [150, 72],
  [300, 80],
];
const PATIENCE_COLOURS = [0x58c060, 0x58c060, 0xffc23c, 0xe8403a];
const LAMPLIGHT = 0xffd9a8;
const HEAD = 26;

function paintFigure(brush: Brush, { sprite, x, y, mirrored, carries }: Figure): void {
  if (!sprite.includes('/sleep')) brush.draw('fx/shadow', x, y, { alpha: 0.25 });
  brush.draw(sprite, x, y, { mirrored });
  if (carries) brush.draw(carries, x + (/\/(right|up)\//.test(sprite) ? 8 : -8), y - 14);
}

function paintBubble(brush: Brush, { x, y, bubble, waited, guest, sprite }: Figure): void {
  if (!bubble) return;
  if (sprite.includes('/sleep')) return brush.draw(bubble, x + 12, y - 22);
  const top = y - HEAD;
  brush.draw('bubble', x, top);
  brush.draw(bubble, x, top - 14);
  if (waited === undefined) return;
  const tint = PATIENCE_COLOURS[Math.min(3, Math.floor(waited * 2))];
  brush.fill(x - 9, top - 28, 18, 4, { tint: 0x2a1626 });
  brush.fill(x - 8, top - 27, 16 * Math.max(0, 1 - waited / 2), 2, { tint });
  if (guest?.rushed) brush.draw('fx/star', x + 10, top - 22);
}

/** Returns the people who are in the room, nearest last. */
export function paintRoom(brush: Brush, inn: Inn, room: RoomId, time: number, seconds: number): Figure[] {
  const light = lightAt(time, inn.weather);
  const outdoors = room === 'yard';
  const fall = (): void => paintFall(brush, ROOM_VIEW, inn.weather, seasonOn(dayOf(inn)), seconds);
  paintSky(brush, ROOM_VIEW, light, seconds);
  paintClouds(brush, ROOM_VIEW, light, seconds);
  for (const { sprite, x, y } of skylineOf(inn, room)) brush.draw(sprite, x, y);
  if (!outdoors) fall();
  for (const wall of wallsOf(inn, room)) brush.draw(wall);
  if (!outdoors) for (const coat of skyCoats(light)) brush.draw(`panes/${room}`, 0, 0, coat);

  const figures = figuresOf(inn, time, seconds)
    .filter((figure) => figure.room === room)
    .toSorted((a, b) => a.depth - b.depth);
  const everything: (Piece | Figure)[] = [...furnitureOf(inn, room, seconds), ...figures];
  for (const thing of everything.toSorted((a, b) => a.depth - b.depth)) {
    if ('room' in thing) paintFigure(brush, thing);
    else brush.draw(thing.sprite, thing.x, thing.y);
  }
  if (outdoors) fall();

  // The lamps are turned down after closing time.
  const lit = isOpen(inn);
  paintShade(brush, ROOM_VIEW, light, outdoors ? 0.75 : lit ? 0.22 : 0.8);
  if (lit && !outdoors)
    brush.fill(0, 0, ROOM_VIEW.width, ROOM_VIEW.height, {
      tint: LAMPLIGHT,
      alpha: light.night,
      blend: 'multiply',
    });
  const glow = Math.max(light.night, 0.4 * light.overcast);
  brush.draw(`glow/${room}`, 0, 0, { alpha: glow });
  for (const [x, y] of outdoors ? YARD_LAMPS : LAMPS[room])
    paintHalo(brush, x, y + 4, glow * (lit ? 1 : 0.5) * (1 + 0.08 * Math.sin(seconds * 5 + x)));
  for (const figure of figures) paintBubble(brush, figure);
  return figures;
}

export function figureUnder(figures: readonly Figure[], x: number, y: number): Figure | undefined {
  const near = figures.filter((figure) => Math.abs(x - figure.x) <= 11 && y <= figure.y + 3);
  const within = (height: number) => (figure: Figure) => figure.y - y <= height;
  // Bubbles are drawn over everyone, so they are hit first.
  return (
    near.findLast(
      (figure) => figure.waited !== undefined && figure.y - y > HEAD && within(HEAD + 28)(figure),
    ) ?? near.findLast(within(HEAD + 2))
  );
}

/** The figure whose middle is nearest, if that is within `reach` either way. */
export function figureNear(
  figures: readonly Figure[],
  x: number,
  y: number,
  reach: number,
): Figure | undefined {
  const distance = (figure: Figure): number =>
    Math.max(Math.abs(x - figure.x), Math.abs(y - figure.y + HEAD / 2));
  return figures
    .filter((figure) => distance(figure) <= reach)
    .toSorted((a, b) => distance(a) - distance(b))[0];
}
