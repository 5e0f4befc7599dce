import { BANQUET } from '../content/guests';
import { DAY, HOUR, HOURS } from '../content/time';
import type { Inn } from '../state';
import { roll } from './dice';
import { isDining } from './guests';
import { book } from './ledger';
import type { Draft } from './news';
import { clampPercent } from './numbers';
import { boostOf } from './perks';
import { admit } from './traffic';

const PARTY = ['merchant', 'lady', 'scholar', 'scholar'] as const;

export const banquetFee = (inn: Inn): number => Math.round(BANQUET.fee * boostOf(inn, 'banquetFee'));

/** An offer waits for the player, however long they take. */
export function offerBanquet(inn: Draft): void {
  if (inn.banquet || inn.reputation < BANQUET.fame || roll(inn) >= BANQUET.dailyChance) return;
  inn.banquet = { day: null, pleased: 0 };
  inn.news.push({ what: 'banquetOffered' });
}

export function holdBanquet(inn: Draft): void {
  const { banquet } = inn;
  if (!banquet || banquet.day === null) return;
  const since = inn.minute - (banquet.day * DAY + HOURS.banquet * HOUR);
  if (since < 0) return;
  if (since < 2 * BANQUET.guests) {
    if (since % 2 === 0) admit(inn, PARTY[(since / 2) % PARTY.length]!, true);
    return;
  }
  if (inn.guests.some((guest) => guest.atBanquet && isDining(guest))) return;
  const won = banquet.pleased >= BANQUET.pleased;
  const gold = banquetFee(inn);
  if (won) {
    book(inn, 'special', gold);
    inn.tally.banquets++;
  }
  inn.reputation = clampPercent(inn.reputation + (won ? 1 : -1) * BANQUET.reputation);
  inn.banquet = null;
  inn.news.push(won ? { what: 'banquetWon', gold } : { what: 'banquetLost' });
}
