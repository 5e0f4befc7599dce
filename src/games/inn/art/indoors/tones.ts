import { RAMPS, type Colour, type Paint, type Ramp } from '../../../../artkit/pixels';
import { clamp } from '../../../../kernel/numbers';
import { Random } from '../../../../kernel/Random';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export const BRICK: Ramp = [0x55282e, 0x8a4438, 0xb86848, 0xd89064, 0xf0bc8c];
export const STRAW: Ramp = [0x6a4a2c, 0xa07c3c, 0xccaa58, 0xe8d080, 0xf8ecb0];
/** Marks where the sky shows. Nothing else is this colour, so the panes can be cut from it. */
export const SKY = 0xcdeefa;

export function byLevel<Item>(level: Level, humble: Item, tidy: Item, rich: Item): Item {
  return { 1: humble, 2: tidy, 3: rich }[level];
}

function halfway(from: Colour, to: Colour): Colour {
  return ((from & 0xfefefe) + (to & 0xfefefe)) >> 1;
}

const PLACES = new Map<Colour, { scale: Colour[]; index: number }>();
for (const ramp of [RAMPS.darkWood, ...Object.values(RAMPS), BRICK, STRAW]) {
  const scale = ramp.flatMap((colour, index) =>
    index ? [halfway(ramp[index - 1]!, colour), colour] : [colour],
  );
  scale.forEach((colour, index) => {
    // The two woods share colours, which go to the ramp that leaves them the most room.
    const known = PLACES.get(colour);
    if (!known || Math.abs(index - 4) < Math.abs(known.index - 4)) PLACES.set(colour, { scale, index });
  });
}

/** Lighter or darker by half steps of the colour's own ramp, so light and shadow keep the hue shift. */
export function tone(colour: Colour, steps: number): Colour {
  const place = PLACES.get(colour);
  return place ? place.scale[clamp(place.index + steps, 0, 8)]! : colour;
}

export function sample(paint: Paint, x: number, y: number): Colour | null {
  return typeof paint === 'number' ? paint : paint(x, y);
}

export function toned(paint: Paint, steps: number): Paint {
  return (x, y) => {
    const colour = sample(paint, x, y);
    return colour === null ? null : tone(colour, steps);
  };
}

/** From 0 up to 1, and always the same for one plank or brick. */
export function chance(column: number, row: number): number {
  return new Random(column * 7919 + row * 104_729 + 17).next();
}
