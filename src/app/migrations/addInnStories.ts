import * as z from 'zod/mini';
import type { Migration } from '../../kernel/migrate';

const MINUTES_A_DAY = 1440;
const zeros = (keys: string): Record<string, number> =>
  Object.fromEntries(keys.split(' ').map((key) => [key, 0]));
const TALLIES = zeros('talks gifts requests stories festivals endings courses battles missions trades');

/** Just the parts that change. Whatever else is wrong is named by the check that follows the migrations. */
const Counted = z.looseObject({ tally: z.looseObject({}) });
const Section = z.looseObject({
  inn: z.extend(Counted, { minute: z.number(), staff: z.array(z.looseObject({})) }),
  before: z.nullable(Counted),
});

/** Version 5 to 6: a running inn gains acquaintances, an untold story, and nothing yet learnt, traded or built. */
export const addInnStories: Migration = (save) => {
  const { data: section } = Section.safeParse(save.inn);
  if (!section) return save;
  const { inn, before } = section;
  const staff = inn.staff.map((worker) => ({
    ...worker,
    affection: 20,
    seenOn: Math.floor(inn.minute / MINUTES_A_DAY),
    talkedOn: null,
    giftOn: null,
    tried: [],
    requestsMade: 0,
    request: null,
    away: false,
    reading: null,
    lesson: null,
    masters: [],
  }));
  const goods = ['silk', 'porcelain', 'teaBrick', 'paper', 'incense', 'furs'];
  const grown = {
    ...inn,
    staff,
    tally: { ...inn.tally, ...TALLIES },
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
  return {
    ...save,
    inn: { ...section, inn: grown, before: before && { ...before, tally: { ...before.tally, ...TALLIES } } },
  };
};
