import { AFFECTION } from '../content/friends';
import { GEAR } from '../content/gear';
import {
  ATTRIBUTES,
  GEAR_SLOTS,
  SKILLS,
  type Attribute,
  type GearId,
  type StationId,
  type WorkerId,
} from '../content/ids';
import { spotId } from '../content/spots';
import { PEOPLE, TALENT } from '../content/staff';
import { FATIGUE, GROWTH, MOOD, STATIONS } from '../content/stations';
import type { Inn, Worker } from '../state';
import { recordOf, sumOf } from './numbers';
import { standingAt } from './paths';

const PLAYER_MOOD = 50;

export function newWorker(id: WorkerId, joined: number): Worker {
  const person = PEOPLE[id];
  return {
    id,
    joined,
    attributes: recordOf(ATTRIBUTES, (_, index) => person.attributes[index]!),
    skills: recordOf(SKILLS, (skill) => ({ level: person.skills[skill] ?? 0, exp: 0 })),
    level: 1,
    exp: 0,
    fatigue: 0,
    health: 100,
    mood: id === 'player' ? PLAYER_MOOD : MOOD.usual,
    gear: recordOf(GEAR_SLOTS, () => null),
    station: null,
    place: 0,
    trains: person.talent.grows,
    pushOn: false,
    onBreak: false,
    state: 'idle',
    walk: standingAt(spotId('entrance')),
    job: null,
    worked: 0,
    bathedOn: null,
    bonusIn: null,
    affection: AFFECTION.first,
    history: [],
    seenOn: joined,
    talkedOn: null,
    giftOn: null,
    tried: [],
    requestsMade: 0,
    request: null,
    away: false,
    reading: null,
    bookmarks: {},
    lesson: null,
    masters: [],
  };
}

export function workerOf(inn: Inn, id: WorkerId): Worker | undefined {
  return inn.staff.find((worker) => worker.id === id);
}

const addedBy = (gear: GearId | null, attribute: Attribute): number =>
  (gear && GEAR[gear].adds[attribute]) ?? 0;

/** With what they wear and carry. */
export function attributeOf({ attributes, gear }: Worker, attribute: Attribute): number {
  return (
    attributes[attribute] +
    addedBy(gear.weapon, attribute) +
    addedBy(gear.armor, attribute) +
    addedBy(gear.accessory, attribute)
  );
}

export function jobModifier(worker: Worker, station: StationId): number {
  const { skill, efficiency = 1 } = STATIONS[station];
  const talent = PEOPLE[worker.id].talent.stations.includes(station) ? TALENT.work : 0;
  return efficiency * (1 + talent + GROWTH.skillBonus * worker.skills[skill].level);
}

export function efficiencyOf(worker: Worker, station: StationId): number {
  const { fatigue, mood } = worker;
  const usual =
    attributeOf(worker, STATIONS[station].attribute) *
    (1 - fatigue / 100) *
    (mood / 100) *
    jobModifier(worker, station);
  return fatigue >= FATIGUE.weary ? usual / 2 : usual;
}

/** Multiplies the time that a job takes: 1.4 at no efficiency, and 0.6 from 100. */
export function paceOf(worker: Worker, station: StationId): number {
  return 1.4 - (0.8 * Math.min(100, efficiencyOf(worker, station))) / 100;
}

export function crewOf(inn: Inn, station: StationId): Worker[] {
  return inn.staff.filter((worker) => worker.station === station);
}

/** Those who are away keep their places, but are no help. */
export function crewAtHome(inn: Inn, station: StationId): Worker[] {
  return crewOf(inn, station).filter(({ away }) => !away);
}

export const waitsOnGuests = ({ station }: Worker): boolean =>
  station === 'lobby' || station === 'management';

/** They have left their own station, to see to a guest for the player. */
function isLent(worker: Worker): boolean {
  const { job, station } = worker;
  if (!job || job.guest === null) return false;
  return job.kind === 'cook' ? station !== 'stove' : !waitsOnGuests(worker);
}

export function isOnDuty(worker: Worker, station: StationId): boolean {
  return (
    worker.station === station &&
    !worker.away &&
    !worker.onBreak &&
    worker.state !== 'sleeping' &&
    worker.state !== 'event' &&
    !isLent(worker)
  );
}

/** The efficiency of those on duty at a station, where 1 is one person at 100. */
export function outputOf(inn: Inn, station: StationId): number {
  return sumOf(inn.staff, (worker) => (isOnDuty(worker, station) ? efficiencyOf(worker, station) : 0)) / 100;
}

export function isStationBuilt(inn: Inn, station: StationId): boolean {
  return !STATIONS[station].inYard || inn.levels.yard > 0;
}

export function hasRoomAt(inn: Inn, station: StationId): boolean {
  return isStationBuilt(inn, station) && crewOf(inn, station).length < STATIONS[station].places;
}

export function assign(inn: Inn, worker: Worker, station: StationId | null): void {
  worker.station = null;
  worker.place = station && crewOf(inn, station).some(({ place }) => place === 0) ? 1 : 0;
  worker.station = station;
  // What they were doing for a guest goes back on the list.
  if (worker.job && worker.job.guest !== null) worker.job = null;
}
