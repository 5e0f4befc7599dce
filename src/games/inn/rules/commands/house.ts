import { PLOT_COUNT } from '../../content/facilities';
import { CROPS } from '../../content/foods';
import { BANQUET } from '../../content/guests';
import type { CropId, FacilityId } from '../../content/ids';
import { CLOSING, MINUTE_MS, OPENING } from '../../content/time';
import { dayOf } from '../calendar';
import { upgradePrice } from '../facilities';
import { book } from '../ledger';
import { isWholeIn } from '../numbers';
import { tick } from '../tick';
import { GUEST_COMMANDS } from './guests';
import { lacks, rule } from './rule';

export const CARPENTER_A_POINT = 4;

export const HOUSE_COMMANDS = {
  /** `ms` is whole milliseconds at 1×. */
  elapse: rule<{ ms: number }>({
    refuse: (_, { ms }) => !(Number.isSafeInteger(ms) && ms >= 0) && 'limit',
    run(inn, { ms }) {
      for (inn.spareMs += ms; inn.spareMs >= MINUTE_MS; inn.spareMs -= MINUTE_MS) tick(inn);
    },
  }),
  setHours: rule<{ open: number; close: number }>({
    refuse: (_, { open, close }) =>
      !(
        isWholeIn(open, OPENING.earliest, OPENING.latest) &&
        isWholeIn(close, CLOSING.earliest, CLOSING.latest)
      ) && 'limit',
    run: (inn, { open, close }) => (inn.hours = { open, close }),
  }),
  ...GUEST_COMMANDS,
  upgrade: rule<{ facility: FacilityId }>({
    refuse(inn, { facility }) {
      const price = upgradePrice(inn, facility);
      return price === undefined ? 'topLevel' : lacks(inn, price);
    },
    run(inn, { facility }) {
      book(inn, 'building', -upgradePrice(inn, facility)!);
      inn.levels[facility]++;
      while (inn.plots.length < PLOT_COUNT[inn.levels.yard]!) inn.plots.push({ crop: null, grown: 0 });
      inn.tally.built++;
      inn.news.push({ what: 'built', facility });
    },
  }),
  callCarpenter: rule<object>({
    refuse: (inn) => (inn.repair > 95 ? 'nothingBroken' : lacks(inn, carpenterFee(inn))),
    run(inn) {
      book(inn, 'upkeep', -carpenterFee(inn));
      inn.repair = 100;
    },
  }),
  sow: rule<{ plot: number; crop: CropId }>({
    refuse: (inn, { plot, crop }) =>
      !inn.plots[plot] ? 'noYard' : inn.plots[plot].crop === crop ? 'already' : lacks(inn, CROPS[crop].seed),
    run(inn, { plot, crop }) {
      book(inn, 'food', -CROPS[crop].seed);
      inn.plots[plot] = { crop, grown: 0 };
    },
  }),
  answerBanquet: rule<{ accept: boolean }>({
    refuse: (inn) => inn.banquet?.day !== null && 'noOffer',
    run: (inn, { accept }) =>
      (inn.banquet = accept ? { day: dayOf(inn) + BANQUET.noticeDays, pleased: 0 } : null),
  }),
  payOwed: rule<object>({
    refuse: (inn) => (inn.owed === 0 ? 'already' : lacks(inn, inn.owed)),
    run(inn) {
      book(inn, 'wages', -inn.owed);
      inn.owed = 0;
    },
  }),
};

export function carpenterFee({ repair }: { repair: number }): number {
  return Math.ceil(100 - repair) * CARPENTER_A_POINT;
}
