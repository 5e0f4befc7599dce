import { LOBBY_DRAW } from '../content/facilities';
import { SPOTS } from '../content/floorPlan';
import { CROWD, GUESTS, VIP } from '../content/guests';
import { GUEST_KINDS, type GuestKind } from '../content/ids';
import { FESTIVAL, SEASON_GUESTS, SEASON_WAYS } from '../content/seasons';
import { spotId } from '../content/spots';
import { YIELDS } from '../content/stations';
import { DAY, HOUR, HOURS, PERIODS, TRAFFIC, WEATHER_EFFECTS } from '../content/time';
import type { Guest, Inn } from '../state';
import { dayOf, festivalOn, hourOf, isOpen, periodOf, seasonOn } from './calendar';
import { pickWeighted, roll } from './dice';
import type { Draft } from './news';
import { sumOf } from './numbers';
import { standingAt } from './paths';
import { boostOf, perkOf } from './perks';
import { outputOf } from './workers';

const DAILY_TRAFFIC = sumOf(
  PERIODS,
  (period) =>
    ((PERIODS[PERIODS.indexOf(period) + 1]?.from ?? 24) - period.from) * HOUR * TRAFFIC[period.traffic],
);
const FIRST_GUEST_AT = HOURS.first * HOUR + 2;
const VIP_AT = 12 * HOUR + 30;

/** How many would come today if the inn kept full hours. */
export function crowdOf(inn: Inn): number {
  const known = CROWD.base + CROWD.eachReputation * inn.reputation;
  const weather = WEATHER_EFFECTS[inn.weather].traffic;
  const wordOfMouth = 0.75 + inn.satisfaction / 200;
  const managed = 1 + YIELDS.crowd * outputOf(inn, 'management');
  return (
    known *
    LOBBY_DRAW[inn.levels.lobby]! *
    wordOfMouth *
    managed *
    (weather < 1 ? weather + (1 - weather) * Math.min(1, perkOf(inn, 'shelter')) : weather) *
    boostOf(inn, 'traffic') *
    (dayOf(inn) === 0 ? CROWD.openingDay : festivalOn(dayOf(inn)) ? FESTIVAL.crowd : 1)
  );
}

export function shareOf(inn: Inn, kind: GuestKind): number {
  const { fame, share } = GUESTS[kind];
  const inSeason = SEASON_WAYS[seasonOn(dayOf(inn))].guests.includes(kind);
  return inn.reputation >= fame ? share * (inSeason ? SEASON_GUESTS : 1) : 0;
}

export function anyKind(inn: Inn): GuestKind {
  return pickWeighted(inn, GUEST_KINDS, (kind) => shareOf(inn, kind))!;
}

export function admit(inn: Draft, kind: GuestKind, atBanquet = false): void {
  const guest: Guest = {
    id: inn.arrivals++,
    kind,
    look: Math.floor(roll(inn) * (kind === 'vip' ? 2 : 3)),
    atBanquet,
    phase: 'queuing',
    walk: standingAt(spotId('entrance')),
    seat: null,
    bed: null,
    waited: 0,
    until: 0,
    rushed: false,
    dish: null,
    grade: 0,
    quality: 0,
    stars: 0,
  };
  inn.guests.push(guest);
  inn.news.push({ what: kind === 'vip' ? 'vipCame' : 'arrived' });
}

/** From an hour before a banquet, the lobby is kept for it. */
function isReserved(inn: Inn): boolean {
  return inn.banquet?.day === dayOf(inn) && hourOf(inn) >= HOURS.banquet - 1;
}

export function bringGuests(inn: Draft): void {
  if (!isOpen(inn) || isReserved(inn)) return;
  if (inn.minute === FIRST_GUEST_AT) return admit(inn, 'farmer');
  if (
    inn.minute % DAY === VIP_AT &&
    inn.reputation >= GUESTS.vip.fame &&
    roll(inn) < VIP.dailyChance * boostOf(inn, 'vips')
  )
    admit(inn, 'vip');

  const parties = (crowdOf(inn) * TRAFFIC[periodOf(inn).traffic]) / DAILY_TRAFFIC / (1 + CROWD.inPairs);
  if (roll(inn) >= parties) return;
  const kind = anyKind(inn);
  const size = roll(inn) < CROWD.inPairs ? 2 : 1;
  // Passers-by who see a full queue keep walking.
  if (inn.guests.filter(({ phase }) => phase === 'queuing').length + size > SPOTS.queue.length) return;
  for (let count = 0; count < size; count++) admit(inn, kind);
}
