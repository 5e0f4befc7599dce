import type { Migration } from '../../kernel/migrate';
import { extended, type Parts } from './extended';

const MINUTES_A_DAY = 1440;
const zeros = (keys: string): Record<string, number> =>
  Object.fromEntries(keys.split(' ').map((key) => [key, 0]));
const TALLIES = zeros('talks gifts requests stories festivals endings courses battles missions trades');

const withTallies = ({ tally }: Parts): Parts => ({ tally: extended(tally, () => TALLIES) });

function grown(inn: Parts): Parts {
  const acquainted = (): Parts => ({
    affection: 20,
    seenOn: typeof inn.minute === 'number' ? Math.floor(inn.minute / MINUTES_A_DAY) : 0,
    talkedOn: null,
    giftOn: null,
    tried: [],
    requestsMade: 0,
    request: null,
    away: false,
    reading: null,
    lesson: null,
    masters: [],
  });
  const goods = ['silk', 'porcelain', 'teaBrick', 'paper', 'incense', 'furs'];
  return {
    ...withTallies(inn),
    staff: Array.isArray(inn.staff) ? inn.staff.map((worker) => extended(worker, acquainted)) : inn.staff,
    personality: zeros('righteous benevolent cautious frugal humble'),
    tales: { waiting: ['opening'], played: {}, read: [], flags: [], reading: null },
    items: {},
    introduced: [],
    boons: [],
    books: [],
    techs: [],
    project: null,
    preparation: null,
    goods: Object.fromEntries(goods.map((id) => [id, zeros('held paid pressure')])),
    missions: [],
    visited: {},
    battle: null,
    feats: [],
    plaques: [],
  };
}

/** Version 5 to 6: a running inn gains acquaintances, an untold story, and nothing yet learnt, traded or built. */
export const addInnStories: Migration = (save) => ({
  ...save,
  inn: extended(save.inn, ({ inn, before }) => ({
    inn: extended(inn, grown),
    before: extended(before, withTallies),
  })),
});
