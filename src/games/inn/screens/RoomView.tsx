import { useEffect, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { playEffect } from '../../../platform/audio';
import { LEAST, useViewport } from '../../../platform/viewport';
import { DOORS, project, ROOM_VIEW, SPOTS, type RoomId, type Spot } from '../content/floorPlan';
import { HOUSE, PANEL_NAMES } from '../content/text/house';
import { ROOM_NAMES } from '../content/text/names';
import { isWaiting } from '../rules/guests';
import type { Picture } from '../scene/easel';
import type { Figure } from '../scene/figures';
import { Flourishes } from '../scene/Flourishes';
import { figureNear, figureUnder, paintRoom } from '../scene/room';
import { keeper, openPanel, useView } from '../store';
import { useEasel } from './hooks';
import { Assignment } from './panels/Assignment';
import { attempt } from './parts';
import { useSay } from './text';

const flourishes = new Flourishes();
let painted: Figure[] = [];

const PICTURE: Picture = {
  ...ROOM_VIEW,
  paint(brush, seconds) {
    const { room } = useView.getState();
    if (!keeper.inn || room === 'outside') return;
    painted = paintRoom(brush, keeper.inn, room, keeper.time, seconds);
    flourishes.paint(brush, room, seconds);
  },
};

const answers = ({ who, waited }: Figure): boolean => Boolean(who) || waited !== undefined;

function figureAt({ currentTarget, clientX, clientY }: MouseEvent): Figure | undefined {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const scale = ROOM_VIEW.width / width;
  const [x, y] = [(clientX - left) * scale, (clientY - top) * scale];
  const found = figureUnder(painted, x, y);
  if (found && answers(found)) return found;
  if (useViewport.getState().layout === 'fixed') return undefined;
  // People are narrower than a finger.
  return figureNear(painted.filter(answers), x, y, (scale * LEAST.target) / 2);
}

/** A guest who is already one of the player's own orders can be given to someone by name. */
function ownOrderAt(event: MouseEvent): number | null {
  const guest = figureAt(event)?.guest;
  return guest?.rushed && isWaiting(guest) ? guest.id : null;
}

function touch(event: MouseEvent): void {
  const figure = figureAt(event);
  if (!figure && useViewport.getState().layout !== 'fixed') return useView.setState({ enlarged: true });
  const { who, guest } = figure ?? {};
  if (who) openPanel('staff', who);
  if (who || (guest && attempt({ type: 'rush', guest: guest.id }))) playEffect('ui-confirm');
}

function doorsOf(room: RoomId): [Spot, RoomId | 'outside'][] {
  const inner = DOORS.flatMap(([a, b]): [Spot, RoomId][] =>
    a.room === room ? [[a, b.room]] : b.room === room ? [[b, a.room]] : [],
  );
  return room === 'lobby' ? [...inner, [SPOTS.entrance[0]!, 'outside']] : inner;
}

function at(x: number, y: number): { left: string; top: string } {
  const [left, top] = project(x, y);
  return { left: `${(100 * left) / ROOM_VIEW.width}%`, top: `${(100 * top) / ROOM_VIEW.height}%` };
}

/** The room, with its doors. Everything that the pointer does here is also in the tabs and panels. */
export function RoomView({ room }: { room: RoomId }): ReactElement {
  const say = useSay();
  const host = useEasel(PICTURE);
  const [assigning, setAssigning] = useState<number | null>(null);
  const pressed = useRef<number | null>(null);
  useEffect(
    () =>
      keeper.events.subscribe('news', ({ news, hurried }) => {
        if (!hurried && keeper.inn) flourishes.hear(news, keeper.inn, performance.now() / 1000);
      }),
    [],
  );
  return (
    <div className="inn-scene">
      <div
        ref={host}
        role="presentation"
        className="inn-canvas"
        onMouseDown={(event) => {
          pressed.current = ownOrderAt(event);
          if (pressed.current === null) touch(event);
        }}
        // Not before the press ends, or it could land in the dialog. A double click only serves.
        onClick={({ detail }) => detail < 2 && setAssigning(pressed.current)}
        onPointerMove={(event) =>
          event.currentTarget.classList.toggle('pointing', figureAt(event) !== undefined)
        }
      />
      {doorsOf(room).map(([{ x, y }, to]) => (
        <button
          key={to}
          type="button"
          tabIndex={-1}
          className="inn-door"
          style={x === 0 ? at(0, y + 0.5) : at(x + 0.5, 0)}
          aria-label={say(HOUSE.goTo, { place: ROOM_NAMES[to] })}
          onClick={() => useView.setState({ room: to })}
        >
          <span>{say(ROOM_NAMES[to])}</span>
        </button>
      ))}
      {room === 'lobby' && (
        <button
          type="button"
          tabIndex={-1}
          className="inn-door to-counter"
          style={at(2.9, 5.2)}
          aria-label={say(HOUSE.goTo, { place: PANEL_NAMES.ledger })}
          onClick={() => openPanel('ledger')}
        />
      )}
      {assigning !== null && <Assignment id={assigning} onClose={() => setAssigning(null)} />}
    </div>
  );
}
