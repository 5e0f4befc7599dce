import { spotId } from '../../../src/games/inn/content/spots';
import { createInn } from '../../../src/games/inn/rules/createInn';
import { standingAt } from '../../../src/games/inn/rules/paths';
import { apply, refusalOf } from '../../../src/games/inn/rules/reducer';
import { admit } from '../../../src/games/inn/rules/traffic';
import { newWorker } from '../../../src/games/inn/rules/workers';

/** A day lasts 30 real minutes. */
export const MINUTE_MS = (30 * 60_000) / (24 * 60);
/** The game minute at an hour of a day. Days count from 0. */
export const at = (hour, day = 1) => Math.round((day * 24 + hour) * 60);
export const range = (count) => [...Array(count).keys()];
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const rises = (numbers) => numbers.every((number, index) => !index || number > numbers[index - 1]);
export const draftOf = (inn) => ({ ...structuredClone(inn), news: [] });

/** Someone newly hired, standing at their station. `skills` are levels. */
export function worker(id, station = null, { attributes, skills = {}, ...changes } = {}) {
  const hired = newWorker(id, 0);
  Object.assign(hired.attributes, attributes);
  for (const [skill, level] of Object.entries(skills)) hired.skills[skill].level = level;
  return { ...hired, station, walk: standingAt(spotId(station ?? 'rest')), ...changes };
}

/** A farmer who has just come in at the door, unless told otherwise. `spot` is where they stand. */
export function guest({ spot = 'street.0', ...changes } = {}) {
  const draft = draftOf(innWith());
  admit(draft, 'farmer');
  return { ...draft.guests[0], walk: standingAt(spot), ...changes };
}

export const batch = (portions, grade = 0, day = 1) => ({ portions, grade, day });

/**
 * A new inn, changed as told. `levels` and `standing` change only what they name, and `stock` is all that there is.
 * `staff` are joined by an owner with no station, if they have none. Guests are numbered in order.
 */
export function innWith({ seed = 1, levels, standing, stock, staff, guests = [], ...changes } = {}) {
  const inn = { ...createInn(seed, { name: 'Yue', gender: 'female' }), ...changes };
  Object.assign(inn.levels, levels);
  Object.assign(inn.standing, standing);
  if (stock) for (const food of Object.keys(inn.stock)) inn.stock[food] = stock[food] ?? [];
  if (staff) inn.staff = staff[0]?.id === 'player' ? staff : [worker('player'), ...staff];
  for (const each of guests) inn.guests.push({ ...each, id: inn.arrivals++ });
  return inn;
}

/** After an early closing, so that nobody comes but the given guests. The staff still serve those. */
export const quiet = (changes) => innWith({ minute: at(14.5), hours: { open: 6, close: 14 }, ...changes });

/** Gives commands that must not be refused. The inn that comes back carries their `news`. */
export function act(inn, ...commands) {
  const draft = draftOf(inn);
  for (const command of commands)
    if (!apply(draft, command)) throw new Error(`${command.type} is refused: ${refusalOf(draft, command)}`);
  return draft;
}

export const elapse = (minutes) => ({ type: 'elapse', ms: minutes * MINUTE_MS });
export const pass = (inn, minutes) => act(inn, elapse(minutes));
/** Jumps to the minute before an hour, and lets that minute pass. */
export const strike = (inn, hour, day = 1) => pass({ ...inn, minute: at(hour, day) - 1 }, 1);

/** What `look` sees after each minute. */
export function watch(inn, minutes, look) {
  const draft = draftOf(inn);
  return range(minutes).map(() => {
    apply(draft, elapse(1));
    return look(draft);
  });
}

export function until(inn, done, most = 600) {
  const draft = draftOf(inn);
  while (!done(draft)) {
    if (draft.minute - inn.minute >= most) throw new Error(`Still waiting after ${most} minutes.`);
    apply(draft, elapse(1));
  }
  return draft;
}

export const booked = (inn, account) => inn.ledger.total[account] ?? 0;
export const heard = (inn, what) => inn.news.filter((news) => news.what === what);
export const staffer = (inn, who) => inn.staff.find(({ id }) => id === who);
export const portions = (inn, food) => sum(inn.stock[food].map((each) => each.portions));
export const slotsUsed = (inn) =>
  sum(Object.keys(inn.stock).map((food) => Math.ceil(portions(inn, food) / 5)));
