// The sensible bot's dealings with people: stories, talks, gifts and requests.
import { FRIENDS } from '../content/friends';
import { ITEMS } from '../content/items';
import type { Choice } from '../content/stories/script';
import { employeesOf, hasReached } from '../rules/affection';
import type { Draft } from '../rules/news';
import { sumOf } from '../rules/numbers';
import { isOpenTo, openPage } from '../rules/passages';
import { apply } from '../rules/reducer';
import { dayOf } from '../rules/calendar';

/** It gives a gift only when that is this small a part of its gold. */
const GIFT_SHARE = 0.1;
const VISIT_EVERY_DAYS = 7;

/** What it thinks a choice is worth, in gold. */
function worthOf({ effects }: Choice): number {
  const { gold = 0, reputation = 0, affection = {} } = effects;
  return gold + 300 * reputation + 20 * sumOf(Object.values(affection), (change) => change);
}

/** Reads whatever is open to its end, with every fight on auto. */
export function seeThrough(inn: Draft): void {
  for (let page = openPage(inn); page || inn.battle; page = openPage(inn)) {
    const open = page?.choices.filter((choice) => isOpenTo(inn, choice)) ?? [];
    if (inn.battle) {
      apply(inn, { type: inn.battle.outcome ? 'leaveBattle' : 'autoResolve' });
    } else if (page && open.length > 0) {
      const best = open.reduce((first, other) => (worthOf(other) > worthOf(first) ? other : first));
      apply(inn, { type: 'choose', choice: page.choices.indexOf(best) });
    } else if (!apply(inn, { type: 'readOn', skip: true })) {
      throw new Error(`The story ${page?.story.id} has no way on.`);
    }
  }
}

export function bePleasant(inn: Draft): void {
  for (const story of inn.tales.waiting) if (apply(inn, { type: 'beginStory', story })) seeThrough(inn);
  for (const worker of employeesOf(inn)) {
    const { id: who, request, giftOn, talkedOn } = worker;
    if (request) {
      apply(inn, { type: 'hearRequest', who });
      apply(inn, { type: 'grantRequest', who });
    }
    // Once a week each, as a player who was not grinding might.
    if (dayOf(inn) - (talkedOn ?? -Infinity) >= VISIT_EVERY_DAYS && apply(inn, { type: 'talk', who }))
      seeThrough(inn);
    const gift = FRIENDS[who].favourites.find(
      (each) => inn.items[each] || ITEMS[each].price! <= inn.gold * GIFT_SHARE,
    );
    if (gift && !hasReached(worker, 'closest') && dayOf(inn) - (giftOn ?? -Infinity) >= VISIT_EVERY_DAYS)
      apply(inn, { type: 'giveGift', who, gift });
  }
}
