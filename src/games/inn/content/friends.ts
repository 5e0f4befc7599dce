import type { Phrase } from '../../../kernel/text';
import type { EmployeeId, GiftId, StationId } from './ids';
import type { Perk } from './perks';
import { phrase } from './phrase';

/** The affection at which each begins. */
export const BANDS = { stranger: 0, acquaintance: 20, friend: 40, trusted: 60, closest: 80 } as const;
export type Band = keyof typeof BANDS;

export const AFFECTION = {
  first: 20,
  likedWork: 1,
  hatedWork: -1,
  neglect: -1,
  neglectDays: 7,
  talkEvery: 3,
};
export const GIFT_RANGES = { favourite: [10, 15], ordinary: [3, 5], disliked: [-10, -5] } as const;
export type Taste = keyof typeof GIFT_RANGES;
export const REQUEST = { dailyChance: 0.025, fromDay: 5, days: 20, refused: -5, ignored: -10 };

export interface Friend {
  /** What they enjoy is seldom what they are best at. */
  likes: StationId;
  hates: StationId;
  favourites: GiftId[];
  dislikes: GiftId[];
  /** Their unique skill, which they use for their closest friend. */
  knack: { name: Phrase; perk: Perk };
}

export const FRIENDS: Record<EmployeeId, Friend> = {
  manager: {
    likes: 'repairs',
    hates: 'stage',
    favourites: ['antiqueVase', 'fineTea'],
    dislikes: ['cheapTrinket', 'warBook'],
    knack: { name: phrase('Old Regulars', '老主顧'), perk: ['traffic', 0.04] },
  },
  chef: {
    likes: 'buying',
    hates: 'lobby',
    favourites: ['rareSpice', 'wine'],
    dislikes: ['warBook', 'pastry'],
    knack: { name: phrase('Cooks by Ear', '聽聲辨味'), perk: ['quality', 0.02] },
  },
  waiter: {
    likes: 'stage',
    hates: 'buying',
    favourites: ['pastry', 'hairpin'],
    dislikes: ['poems', 'warBook'],
    knack: { name: phrase('“The Usual?”', '老樣子？'), perk: ['tips', 0.25] },
  },
  guard: {
    likes: 'garden',
    hates: 'training',
    favourites: ['pastry', 'poems'],
    dislikes: ['warBook', 'wine'],
    knack: { name: phrase('A Name on the Road', '道上留名'), perk: ['ambush', -0.25] },
  },
  runner: {
    likes: 'cleaning',
    hates: 'security',
    favourites: ['wine', 'pendant'],
    dislikes: ['cheapTrinket', 'medicalBook'],
    knack: { name: phrase('Back Ways', '熟門熟路'), perk: ['missionPay', 0.2] },
  },
  herbalist: {
    likes: 'garden',
    hates: 'lobby',
    favourites: ['medicalBook', 'rareSpice'],
    dislikes: ['wine', 'cheapTrinket'],
    knack: { name: phrase('Nightly Tonic', '睡前一帖'), perk: ['mood', 4] },
  },
  storyteller: {
    likes: 'lobby',
    hates: 'cleaning',
    favourites: ['wine', 'poems'],
    dislikes: ['medicalBook', 'bracelet'],
    knack: { name: phrase('To Be Continued', '且聽下回'), perk: ['lodging', 0.3] },
  },
  musician: {
    likes: 'prep',
    hates: 'lobby',
    favourites: ['fineTea', 'bracelet'],
    dislikes: ['cheapTrinket', 'hairpin'],
    knack: { name: phrase('One Who Listens', '知音'), perk: ['stars', 0.15] },
  },
  accountant: {
    likes: 'management',
    hates: 'training',
    favourites: ['antiqueVase', 'cheapTrinket'],
    dislikes: ['pendant', 'wine'],
    knack: { name: phrase('To the Last Coin', '錙銖必較'), perk: ['foodPrice', -0.04] },
  },
  doorboy: {
    likes: 'training',
    hates: 'prep',
    favourites: ['warBook', 'pastry'],
    dislikes: ['poems', 'medicalBook'],
    knack: { name: phrase('Heard a Mile Off', '聲傳十里'), perk: ['vips', 0.5] },
  },
};
