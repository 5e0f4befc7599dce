// Where each person is at a moment, and what they look like there.
import { BEDS, project, type Facing, type RoomId } from '../content/floorPlan';
import type { StationId, WorkerId } from '../content/ids';
import { SPOT_BY_ID } from '../content/spots';
import { FATIGUE } from '../content/stations';
import { isWaiting } from '../rules/guests';
import { pathBetween } from '../rules/paths';
import { patienceOf } from '../rules/rating';
import type { Guest, Inn, Walk, Worker } from '../state';

export interface Figure {
  room: RoomId;
  /** The picture's point under their feet. */
  x: number;
  y: number;
  depth: number;
  sprite: string;
  mirrored: boolean;
  bubble?: string;
  /** The share of their patience that is used: at 1 they are annoyed, and at 2 they leave. */
  waited?: number;
  carries?: string;
  guest?: Guest;
  who?: WorkerId;
}

interface Place {
  room: RoomId;
  x: number;
  y: number;
  facing: Facing;
  moving: boolean;
}

const WORK: Partial<Record<StationId, string>> = {
  stove: 'cook',
  prep: 'cook',
  cleaning: 'sweep',
  garden: 'sweep',
  repairs: 'hammer',
  training: 'strike',
};
const STOOL_HEIGHT = 3;

export function placeAt({ from, to, start, end }: Walk, time: number): Place {
  if (time >= end || from === to) return { ...SPOT_BY_ID.get(to)!, moving: false };
  const path = pathBetween(from, to);
  const along = Math.max(0, (time - start) / (end - start)) * (path.length - 1);
  const here = path[Math.floor(along)]!;
  const next = path[Math.floor(along) + 1] ?? here;
  const part = along % 1;
  if (here.room !== next.room) {
    // Half the step goes into one doorway, and half comes out of the other.
    const { room, x, y } = part < 0.5 ? here : next;
    const inset = Math.min(part, 1 - part);
    const facing = x === 0 ? (part < 0.5 ? 'left' : 'right') : part < 0.5 ? 'up' : 'down';
    return { room, x: x === 0 ? -inset : x, y: x === 0 ? y : y - inset, facing, moving: true };
  }
  const [dx, dy] = [next.x - here.x, next.y - here.y];
  const facing = dx > 0 ? 'right' : dx < 0 ? 'left' : dy < 0 ? 'up' : 'down';
  return { room: here.room, x: here.x + dx * part, y: here.y + dy * part, facing, moving: true };
}

export const OWNER_LOOKS = { male: 'playerMale', female: 'playerFemale' };

export function lookOf(inn: Inn, who: WorkerId): string {
  return who === 'player' ? OWNER_LOOKS[inn.owner.gender] : who;
}

export const guestLookOf = ({ kind, look }: Guest): string => `${kind}${kind === 'vip' ? look % 2 : look}`;

function figureAt(place: Place, look: string, pose: string, seconds: number): Figure {
  const [x, y] = project(place.x + 0.5, place.y + 0.5);
  const { room, facing, moving } = place;
  const turned = facing === 'up' || facing === 'left';
  const walking = `${facing}/${moving ? Math.floor(seconds * 8) % 4 : 0}`;
  const standing = !moving && !turned;
  return {
    room,
    x,
    y,
    depth: place.x + place.y + 1.1,
    sprite: `${look}/${standing ? pose : walking}`,
    mirrored: standing && facing === 'right',
  };
}

function wishOf(guest: Guest, waited: number, seconds: number): string | undefined {
  const { phase, dish, stars } = guest;
  if (waited > 1 && seconds % 2 < 0.7) return waited > 1.5 ? 'mood/angry' : 'mood/worried';
  if (phase === 'queuing') return 'mood/seat';
  if (phase === 'choosing') return 'mood/order';
  if (phase === 'waiting' || phase === 'ready') return `dish/${dish ?? 'empty'}`;
  if (phase === 'paying') return 'mood/coin';
  if (phase === 'leaving') return stars === 5 ? 'mood/love' : stars > 2 ? 'mood/happy' : 'mood/angry';
  return undefined;
}

function guestFigure(inn: Inn, guest: Guest, time: number, seconds: number): Figure {
  const place = placeAt(guest.walk, time);
  const look = guestLookOf(guest);
  const beat = Math.floor(seconds * 2.5 + guest.id * 0.37) % 2;
  const bed = place.moving || guest.bed === null ? undefined : BEDS[guest.bed];
  if (bed && guest.walk.to.startsWith('bed')) {
    const figure = figureAt({ ...place, y: bed.y + 0.6, facing: 'down' }, look, 'sleep/0', seconds);
    return { ...figure, y: figure.y - 2, depth: bed.x + bed.y + 2, bubble: 'mood/zzz', guest };
  }
  const seated = !place.moving && guest.walk.to.startsWith('seat');
  const pose = !seated ? `idle/${beat}` : guest.phase === 'eating' ? `eat/${beat}` : 'sit/0';
  const figure = figureAt(place, look, pose, seconds);
  const waited = isWaiting(guest) ? guest.waited / patienceOf(inn, guest) : undefined;
  return {
    ...figure,
    y: figure.y - (seated ? STOOL_HEIGHT : 0),
    bubble: wishOf(guest, waited ?? 0, seconds),
    waited,
    guest,
  };
}

function poseOf({ state, station, job }: Worker, seconds: number): string {
  if (state === 'sleeping') return 'sleep/0';
  if (state === 'resting') return `sit/${Math.floor(seconds) % 2}`;
  if (state === 'working') {
    // Whoever is named for a guest leaves their own station's tools behind.
    const forGuest = job && job.guest !== null && (job.kind === 'cook' ? 'cook' : 'work');
    return `${forGuest || ((station && WORK[station]) ?? 'work')}/${Math.floor(seconds * 6) % 4}`;
  }
  return `idle/${Math.floor(seconds * 3) % 4}`;
}

function thoughtOf(worker: Worker, order: Guest | undefined): string | undefined {
  if (worker.state === 'event') return 'mood/happy';
  if (worker.job?.kind === 'cook' && order?.dish) return `dish/${order.dish}`;
  if (worker.state !== 'sleeping' && worker.fatigue >= FATIGUE.weary) return 'icon/fatigue';
  return worker.state === 'working' && worker.station === 'stage' ? 'mood/note' : undefined;
}

function workerFigure(inn: Inn, worker: Worker, index: number, time: number, seconds: number): Figure {
  const order = inn.guests.find(({ id }) => id === worker.job?.guest);
  const own = seconds + index * 0.29;
  return {
    ...figureAt(placeAt(worker.walk, time), lookOf(inn, worker.id), poseOf(worker, own), own),
    bubble: thoughtOf(worker, order),
    carries: worker.job?.kind === 'serve' && order?.dish ? `dish/${order.dish}` : undefined,
    who: worker.id,
  };
}

export function figuresOf(inn: Inn, time: number, seconds: number): Figure[] {
  return [
    ...inn.guests.map((guest) => guestFigure(inn, guest, time, seconds)),
    ...inn.staff.flatMap((worker, index) =>
      worker.state === 'mission' ? [] : workerFigure(inn, worker, index, time, seconds),
    ),
  ];
}
