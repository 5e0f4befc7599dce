import { RESALE } from '../../content/foods';
import { GEAR, MOST_SPARE_GEAR } from '../../content/gear';
import type { Attribute, EmployeeId, GearId, GearSlot, StationId, WorkerId } from '../../content/ids';
import { BONUS_SHARE, PEOPLE } from '../../content/staff';
import { MOOD } from '../../content/stations';
import type { Inn, Worker } from '../../state';
import { hasReached } from '../affection';
import { dayOf } from '../calendar';
import { beginErrand } from '../jobs';
import { book } from '../ledger';
import { clampPercent } from '../numbers';
import { assign, hasRoomAt, isStationBuilt, newWorker, workerOf } from '../workers';
import { lacks, order, rule } from './rule';

export const bonusOf = (who: WorkerId): number => PEOPLE[who].salary * BONUS_SHARE;
export const gearResale = (gear: GearId): number => GEAR[gear].price * RESALE;

function takeOff(inn: Inn, worker: Worker, slot: GearSlot): void {
  const worn = worker.gear[slot];
  if (worn) inn.spareGear.push(worn);
  worker.gear[slot] = null;
}

export const STAFF_COMMANDS = {
  hire: rule<{ who: EmployeeId }>({
    refuse: (inn, { who }) =>
      workerOf(inn, who)
        ? 'already'
        : inn.reputation < PEOPLE[who].fame && !inn.introduced.includes(who)
          ? 'fame'
          : lacks(inn, PEOPLE[who].fee),
    run(inn, { who }) {
      book(inn, 'hiring', -PEOPLE[who].fee);
      const worker = newWorker(who, dayOf(inn));
      inn.staff.push(worker);
      assign(inn, worker, PEOPLE[who].talent.stations.find((station) => hasRoomAt(inn, station)) ?? null);
      beginErrand(worker, 'welcome');
      inn.tally.hired++;
      inn.news.push({ what: 'hired', who });
    },
  }),
  assign: order<{ station: StationId | null }>({
    refuse(inn, worker, { station }) {
      if (!station || station === worker.station) return false;
      if (!hasReached(worker, 'acquaintance') && !PEOPLE[worker.id].talent.stations.includes(station))
        return 'stranger';
      return isStationBuilt(inn, station) ? !hasRoomAt(inn, station) && 'stationFull' : 'noYard';
    },
    run(inn, worker, { station }) {
      if (station !== worker.station) assign(inn, worker, station);
    },
  }),
  pushOn: order<{ on: boolean }>({ run: (_, worker, { on }) => (worker.pushOn = on) }),
  train: order<{ attribute: Attribute }>({ run: (_, worker, { attribute }) => (worker.trains = attribute) }),
  giveBonus: order<object>({
    refuse: (inn, { id, bonusIn }) =>
      id === 'player' || bonusIn === inn.tally.months ? 'bonusGiven' : lacks(inn, bonusOf(id)),
    run(inn, worker) {
      book(inn, 'wages', -bonusOf(worker.id));
      worker.bonusIn = inn.tally.months;
      worker.mood = clampPercent(worker.mood + MOOD.bonus);
    },
  }),
  /** Wears a spare one, or buys one. */
  equip: order<{ gear: GearId }>({
    refuse(inn, worker, { gear }) {
      if (worker.gear[GEAR[gear].slot] === gear) return 'already';
      return (
        !inn.spareGear.includes(gear) &&
        (inn.spareGear.length >= MOST_SPARE_GEAR ? 'storeFull' : lacks(inn, GEAR[gear].price))
      );
    },
    run(inn, worker, { gear }) {
      const { slot, price } = GEAR[gear];
      if (inn.spareGear.includes(gear)) inn.spareGear.splice(inn.spareGear.indexOf(gear), 1);
      else book(inn, 'equipment', -price);
      takeOff(inn, worker, slot);
      worker.gear[slot] = gear;
    },
  }),
  unequip: order<{ slot: GearSlot }>({ run: (inn, worker, { slot }) => takeOff(inn, worker, slot) }),
  sellGear: rule<{ gear: GearId }>({
    refuse: (inn, { gear }) => !inn.spareGear.includes(gear) && 'noneLeft',
    run(inn, { gear }) {
      inn.spareGear.splice(inn.spareGear.indexOf(gear), 1);
      book(inn, 'sales', gearResale(gear));
    },
  }),
};
