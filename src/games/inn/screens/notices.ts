import { create } from 'zustand';
import type { Phrase } from '../../../kernel/text';
import { DISHES } from '../content/dishes';
import { FEATS } from '../content/feats';
import { GOALS } from '../content/goals';
import { PLACES } from '../content/places';
import { PEOPLE } from '../content/staff';
import type { Effects } from '../content/stories/script';
import { TECHS } from '../content/techs';
import { BAND_NAMES } from '../content/text/friends';
import { NOTICES } from '../content/text/house';
import { FACILITY_NAMES, SKILL_NAMES } from '../content/text/names';
import type { News } from '../rules/news';
import type { Inn } from '../state';
import { signed, type Values } from './text';

const MOST = 4;
const SHOWN_MS = 5000;

export interface Notice {
  text?: Phrase;
  values?: Values;
  icon?: string;
  effects?: Effects;
  /** Without one, its text is its kind. */
  kind?: string;
}

export const useNotices = create<{ notices: (Notice & { id: number })[] }>(() => ({ notices: [] }));
let count = 0;

const kindOf = ({ kind, text }: Notice): unknown => kind ?? text;

/** A later notice of the same kind takes the earlier one's place. */
export function notify(notice: Notice): void {
  const id = count++;
  useNotices.setState(({ notices }) => ({
    notices: [
      ...notices.filter((other) => !kindOf(other) || kindOf(other) !== kindOf(notice)),
      { ...notice, id },
    ].slice(-MOST),
  }));
  setTimeout(
    () => useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other.id !== id) })),
    SHOWN_MS,
  );
}

const PLAIN = {
  relief: 'food/rice',
  unpaid: 'mood/worried',
  sprouts: 'food/sprouts',
  vipPleased: 'icon/vip',
  banquetOffered: 'icon/banquet',
  banquetWon: 'icon/banquet',
  banquetLost: 'mood/angry',
};
const isPlain = (what: string): what is keyof typeof PLAIN => what in PLAIN;

export function noticeOf(news: News, inn: Inn, hurried: boolean): Notice | null {
  const who = 'who' in news ? (news.who === 'player' && inn.owner.name) || PEOPLE[news.who].name : '';
  switch (news.what) {
    case 'vipCame':
      return hurried ? null : { text: NOTICES.vipCame, icon: 'icon/vip' };
    case 'left':
      return hurried ? null : { text: NOTICES[news.why], icon: 'mood/angry' };
    case 'dayClosed':
    case 'monthClosed':
      // The month's takes the place of its last day's, which the wages make look bad.
      return {
        text: NOTICES[news.what],
        values: { profit: signed(news.profit) },
        icon: 'icon/ledger',
        kind: 'books',
      };
    case 'goal': {
      const { text, reward } = GOALS[news.goal];
      return { text: NOTICES.goal, values: { goal: text, reward }, icon: 'icon/goal' };
    }
    case 'hired':
      return { text: NOTICES.hired, values: { who }, icon: 'icon/staff' };
    case 'skilled':
      return { text: NOTICES.skilled, values: { who, skill: SKILL_NAMES[news.skill] }, icon: 'icon/star' };
    case 'built':
      return { text: NOTICES.built, values: { facility: FACILITY_NAMES[news.facility] }, icon: 'icon/build' };
    case 'researched':
      return {
        text: NOTICES.researched,
        values: { dish: DISHES[news.dish].name },
        icon: `dish/${news.dish}`,
      };
    case 'affected':
      return { effects: news.effects };
    case 'gifted':
      return { text: NOTICES[news.taste], values: { who, change: signed(news.change) }, icon: 'icon/gift' };
    case 'closer':
      return { text: NOTICES.closer, values: { who, band: BAND_NAMES[news.band] }, icon: 'icon/heart' };
    case 'disappointed':
      return { text: NOTICES.disappointed, values: { who }, icon: 'mood/worried' };
    case 'invented':
      return { text: NOTICES.invented, values: { tech: TECHS[news.tech].name }, icon: `tech/${news.tech}` };
    case 'feat':
      return { text: NOTICES.feat, values: { feat: FEATS[news.feat].name }, icon: 'icon/trophy' };
    case 'returned':
      return {
        text: news.done ? NOTICES.returned : NOTICES.routed,
        values: { place: PLACES[news.place].name },
        icon: 'icon/map',
        effects: news.gains,
      };
    default:
      return isPlain(news.what) ? { text: NOTICES[news.what], icon: PLAIN[news.what] } : null;
  }
}
