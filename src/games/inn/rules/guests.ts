import { DISHES } from '../content/dishes';
import { WEAR } from '../content/facilities';
import { BEDS } from '../content/floorPlan';
import { BANQUET, BILKERS, GUESTS, LODGING, PATIENCE, VIP } from '../content/guests';
import { spotId } from '../content/spots';
import { DAY, HOUR, HOURS, WEATHER_EFFECTS } from '../content/time';
import type { Guest, Inn } from '../state';
import { dayOf, hourOf } from './calendar';
import { roll, roundByLot } from './dice';
import { bedRate } from './facilities';
import { book, countGuest } from './ledger';
import type { Draft } from './news';
import { clampPercent } from './numbers';
import { isWalking, sendTo } from './paths';
import { boostOf } from './perks';
import { bandOf } from './quality';
import { hearRating, patienceOf, tipShare } from './rating';
import { billMultiplier } from './takings';
import { isOnDuty } from './workers';

export function isWaiting({ phase }: Guest): boolean {
  return phase === 'queuing' || phase === 'choosing' || phase === 'waiting' || phase === 'ready';
}

/** They are in the lobby for a meal. */
export function isDining(guest: Guest): boolean {
  return isWaiting(guest) || guest.phase === 'eating';
}

function leave(guest: Guest): void {
  Object.assign(guest, { phase: 'leaving', seat: null, bed: null });
}

export function walkOut(inn: Draft, guest: Guest, why: 'waited' | 'nothing'): void {
  guest.stars = why === 'waited' ? 1 : 2;
  hearRating(inn, guest.stars, null);
  countGuest(inn, 'lost');
  inn.news.push({ what: 'left', why });
  leave(guest);
}

export function rate(inn: Draft, guest: Guest): void {
  hearRating(inn, guest.stars, guest.dish);
  inn.news.push({ what: 'rated', stars: guest.stars, spot: guest.walk.to });
  if (guest.stars === 5) inn.tally.fiveStars++;
  if (guest.atBanquet && inn.banquet && guest.stars >= BANQUET.stars) inn.banquet.pleased++;
}

export function sendBack(inn: Draft, guest: Guest): void {
  rate(inn, guest);
  countGuest(inn, 'lost');
  leave(guest);
}

function finishMeal(inn: Draft, guest: Guest): void {
  rate(inn, guest);
  countGuest(inn, 'served');
  inn.cleanliness = clampPercent(inn.cleanliness - WEAR.dirtEachGuest);
  inn.repair = clampPercent(inn.repair - WEAR.wearEachGuest);
  const watched =
    guest.rushed ||
    guest.atBanquet ||
    guest.kind === 'vip' ||
    inn.staff.some((worker) => isOnDuty(worker, 'security'));
  if (!watched && dayOf(inn) > 0 && roll(inn) < BILKERS) {
    inn.news.push({ what: 'left', why: 'bilked' });
    leave(guest);
  } else {
    Object.assign(guest, { phase: 'paying', seat: null });
  }
}

/** The dearest free bed that the guest can afford. */
function bedFor(inn: Inn, guest: Guest): number | undefined {
  const most = GUESTS[guest.kind].purse * LODGING.purses;
  return [...BEDS.keys()]
    .filter(
      (bed) =>
        bedRate(inn, bed) > 0 && bedRate(inn, bed) <= most && !inn.guests.some((other) => other.bed === bed),
    )
    .toSorted((a, b) => bedRate(inn, b) - bedRate(inn, a))[0];
}

function pay(inn: Draft, guest: Guest): void {
  const had = inn.gold;
  const bill = guest.dish
    ? DISHES[guest.dish].price * bandOf(guest.quality).price * boostOf(inn, 'dishPrice')
    : 0;
  book(inn, 'dishes', roundByLot(inn, bill));
  book(inn, 'tips', roundByLot(inn, bill * tipShare(inn, guest.stars)));
  const stays =
    hourOf(inn) >= HOURS.lodgersFrom &&
    guest.stars >= 3 &&
    roll(inn) < LODGING.chance * WEATHER_EFFECTS[inn.weather].lodging * boostOf(inn, 'lodging');
  const bed = stays ? bedFor(inn, guest) : undefined;
  if (bed === undefined) {
    leave(guest);
  } else {
    Object.assign(guest, {
      phase: 'lodging',
      bed,
      until: (dayOf(inn) + 1) * DAY + HOURS.checkOut * HOUR + 9 * bed,
    });
    book(inn, 'lodging', Math.round(bedRate(inn, bed) * boostOf(inn, 'roomRate')));
    inn.tally.lodgers++;
  }
  // The bonus has a line of its own in the ledger, so that the player sees what the staff earn.
  book(inn, 'service', roundByLot(inn, (inn.gold - had) * (billMultiplier(inn) - 1)));

  if (guest.kind === 'vip' && guest.stars >= VIP.stars) {
    book(inn, 'special', VIP.gift);
    inn.tally.vips++;
    inn.news.push({ what: 'vipPleased' });
  }
  inn.news.push({ what: 'paid', gold: inn.gold - had, spot: guest.walk.to });
}

/** One minute of one guest. Returns false once they are out of the door. */
function passMinute(inn: Draft, guest: Guest, placeInQueue: number): boolean {
  // The first test spares working out the patience of those who have only just come.
  if (isWaiting(guest) && ++guest.waited > 2 * PATIENCE && guest.waited > 2 * patienceOf(inn, guest))
    walkOut(inn, guest, 'waited');
  if (isWalking(inn, guest)) return true;
  if (guest.phase === 'eating' && inn.minute >= guest.until) finishMeal(inn, guest);
  else if (guest.phase === 'paying' && guest.walk.to === spotId('till')) pay(inn, guest);
  else if (guest.phase === 'lodging' && inn.minute >= guest.until) leave(guest);
  else if (guest.phase === 'leaving' && guest.walk.to === spotId('entrance')) return false;

  if (guest.phase === 'queuing') sendTo(inn, guest, spotId('queue', placeInQueue));
  else if (guest.seat !== null) sendTo(inn, guest, spotId('seat', guest.seat));
  else if (guest.bed !== null) sendTo(inn, guest, spotId('bed', guest.bed));
  else sendTo(inn, guest, spotId(guest.phase === 'paying' ? 'till' : 'entrance'));
  return true;
}

export function moveGuests(inn: Draft): void {
  let queued = 0;
  inn.guests = inn.guests.filter((guest) => passMinute(inn, guest, guest.phase === 'queuing' ? queued++ : 0));
}
