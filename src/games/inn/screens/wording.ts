// Puts the chronicle's facts into words, for a notice and for the page alike.
import type { Phrase } from '../../../kernel/text';
import { DISHES } from '../content/dishes';
import { FEATS } from '../content/feats';
import { GOALS } from '../content/goals';
import type { WorkerId } from '../content/ids';
import { PLACES } from '../content/places';
import { PEOPLE } from '../content/staff';
import { STORY_BY_ID } from '../content/stories';
import { TECHS } from '../content/techs';
import { BAND_NAMES, FRIENDSHIP, SWEETHEART } from '../content/text/friends';
import { HOUSE, NOTICES } from '../content/text/house';
import { FACILITY_NAMES, SKILL_NAMES } from '../content/text/names';
import { ROAD_NEWS } from '../content/text/road';
import { loverOf } from '../rules/romance';
import type { Inn } from '../state';
import type { Fact } from '../state/chronicle';
import type { Notice } from './notices';
import { signed } from './text';

const PLAIN = {
  relief: 'food/rice',
  unpaid: 'mood/worried',
  sprouts: 'food/sprouts',
  vipCame: 'icon/vip',
  vipPleased: 'icon/vip',
  banquetOffered: 'icon/banquet',
  banquetLost: 'mood/angry',
};

/** A save may name what the tables no longer have. */
function lookUp<Row>(table: Readonly<Record<string, Row>>, id: string): Row | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

const AND = new Intl.ListFormat('en-GB');

function namesOf({ owner }: Inn, people: WorkerId[]): Phrase {
  const names = (language: 'en' | 'zh'): string[] =>
    people.map((who) => (who === 'player' && owner.name) || PEOPLE[who].name[language]);
  return { en: AND.format(names('en')), zh: names('zh').join(HOUSE.comma.zh) };
}

function roadNotice(inn: Inn, fact: Extract<Fact, { place: unknown }>): Notice {
  const place = PLACES[fact.place].name;
  const kind = `road ${fact.place}`;
  if (fact.what === 'ambushed')
    return { text: ROAD_NEWS.ambushed, values: { place }, icon: 'icon/attack', kind };
  if (fact.what === 'fought') {
    const icon = fact.outcome === 'won' ? 'icon/defend' : 'icon/flee';
    return { text: ROAD_NEWS.fought[fact.outcome], values: { place }, icon, effects: fact.gains, kind };
  }
  const party = namesOf(inn, fact.party);
  if (fact.what === 'setOut')
    return { text: ROAD_NEWS.setOut, values: { place, party }, icon: 'icon/map', kind };
  const { outcome, lots, worth, gains } = fact;
  return {
    text: (lots > 0 ? ROAD_NEWS.laden : ROAD_NEWS.returned)[outcome],
    values: { place, party, worth },
    icon: outcome === 'done' ? 'icon/map' : 'icon/flee',
    effects: gains,
    kind,
  };
}

function storyNotice({ story, changes }: Extract<Fact, { what: 'told' }>): Notice | null {
  const { title, who } = STORY_BY_ID.get(story) ?? {};
  if (title) return { text: NOTICES.told, values: { title }, icon: 'icon/story', changes };
  return who ? { text: NOTICES.talked, values: { who: PEOPLE[who].name }, icon: 'icon/talk', changes } : null;
}

export function noticeOf(inn: Inn, fact: Fact): Notice | null {
  if ('place' in fact) return roadNotice(inn, fact);
  const who = namesOf(inn, 'who' in fact ? [fact.who] : []);
  switch (fact.what) {
    case 'left':
      return { text: NOTICES[fact.why], icon: 'mood/angry' };
    case 'banquetWon':
      return { text: NOTICES.banquetWon, icon: 'icon/banquet', effects: { gold: fact.gold } };
    case 'dayClosed':
    case 'monthClosed':
      // The month's takes the place of its last day's, which the wages make look bad.
      return {
        text: NOTICES[fact.what],
        values: { profit: signed(fact.profit) },
        icon: 'icon/ledger',
        kind: 'books',
      };
    case 'goal': {
      const goal = lookUp(GOALS, fact.goal);
      return goal
        ? { text: NOTICES.goal, values: { goal: goal.text, reward: goal.reward }, icon: 'icon/goal' }
        : null;
    }
    case 'feat': {
      const feat = lookUp(FEATS, fact.feat)?.name;
      return feat ? { text: NOTICES.feat, values: { feat }, icon: 'icon/trophy' } : null;
    }
    case 'closer': {
      const isSweetheart = fact.band === 'closest' && loverOf(inn) === fact.who;
      const band = isSweetheart ? SWEETHEART : lookUp(BAND_NAMES, fact.band);
      return band ? { text: NOTICES.closer, values: { who, band }, icon: 'icon/heart' } : null;
    }
    case 'hired':
      return { text: NOTICES.hired, values: { who }, icon: 'icon/staff' };
    case 'skilled':
      return { text: NOTICES.skilled, values: { who, skill: SKILL_NAMES[fact.skill] }, icon: 'icon/star' };
    case 'built':
      return { text: NOTICES.built, values: { facility: FACILITY_NAMES[fact.facility] }, icon: 'icon/build' };
    case 'researched':
      return {
        text: NOTICES.researched,
        values: { dish: DISHES[fact.dish].name },
        icon: `dish/${fact.dish}`,
      };
    case 'invented':
      return { text: NOTICES.invented, values: { tech: TECHS[fact.tech].name }, icon: `tech/${fact.tech}` };
    case 'told':
      return storyNotice(fact);
    case 'affected':
      return { effects: fact.effects };
    case 'gifted':
      return { text: NOTICES[fact.taste], values: { who, change: signed(fact.change) }, icon: 'icon/gift' };
    case 'requested':
      return { text: FRIENDSHIP.asks, values: { who }, icon: 'icon/talk' };
    case 'thanked':
      return { text: NOTICES.thanked, values: { who }, icon: 'icon/heart' };
    case 'disappointed':
      return { text: NOTICES.disappointed, values: { who }, icon: 'mood/worried' };
    default:
      return { text: NOTICES[fact.what], icon: PLAIN[fact.what] };
  }
}
