import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { STAGE } from '../../../../platform/viewport';
import { ROOMS, type RoomId } from '../../content/floorPlan';
import type { Background } from '../../content/ids';
import { furnitureOf, wallsOf } from '../../scene/furniture';
import type { Inn } from '../../state';
import { Placed } from '../parts';
import { useSceneSize } from './useSceneSize';

export const ZOOM = 6;
/** The stage shows 320×180 of a room, from this corner. */
const CORNER = { x: 57, y: 22 };

const isRoom = (place: Background): place is RoomId => (ROOMS as readonly string[]).includes(place);

/** Indoors it is the player's own inn, as they have furnished it. */
export function Backdrop({
  inn,
  place,
  night,
}: {
  inn: Inn;
  place: Background;
  night?: boolean;
}): ReactElement {
  const { width, height } = useSceneSize();
  const cover = Math.max(1, width / STAGE.width, height / STAGE.height);
  const pieces = isRoom(place)
    ? [
        ...wallsOf(inn, place).map((sprite) => ({ sprite, x: 0, y: 0 })),
        ...furnitureOf(inn, place, 0).toSorted((a, b) => a.depth - b.depth),
      ].map(({ sprite, x, y }) => ({ sprite, x: x - CORNER.x, y: y - CORNER.y }))
    : [{ sprite: `backdrop/${place}`, x: 0, y: 0 }];
  return (
    <div
      className={clsx('inn-backdrop', night && 'night', isRoom(place) && place !== 'yard' && 'indoors')}
      style={cover > 1 ? { scale: cover } : undefined}
    >
      {pieces.map(({ sprite, x, y }) => (
        <Placed key={`${sprite} ${x} ${y}`} name={sprite} x={x} y={y} zoom={ZOOM} />
      ))}
    </div>
  );
}
