import type { Phrase } from '../../../kernel/text';
import type { Attribute, SkillId, StationId, WorkerId } from './ids';
import { phrase } from './phrase';

/** Physique, strength, intelligence, charisma and dexterity. */
type Five = readonly [number, number, number, number, number];

export interface Person {
  role: Phrase;
  name: Phrase;
  about: Phrase;
  attributes: Five;
  growth: Five;
  skills: Partial<Record<SkillId, number>>;
  /** They work `work` better at these stations, and `grows` grows `growth` faster. */
  talent: { name: Phrase; stations: StationId[]; grows: Attribute };
  fee: number;
  salary: number;
  /** The reputation at which they will come. */
  fame: number;
}

export const TALENT = { work: 0.3, growth: 0.2 };
/** A red envelope costs this share of a month's pay. */
export const BONUS_SHARE = 0.5;

export const PEOPLE: Record<WorkerId, Person> = {
  player: {
    role: phrase('Owner', '東家'),
    name: phrase('Little Yue', '小悅'),
    about: phrase(
      'Twenty years old, with an inn and no idea. Learns fast.',
      '二十歲，有一間客棧，沒有半點頭緒，幸好學得快。',
    ),
    attributes: [10, 10, 10, 10, 10],
    growth: [2, 2, 2, 2, 2],
    skills: { cooking: 1 },
    talent: { name: phrase('Quick Study', '初生之犢'), stations: ['training'], grows: 'dexterity' },
    fee: 0,
    salary: 0,
    fame: 0,
  },
  manager: {
    role: phrase('Manager', '掌櫃'),
    name: phrase('Shen Qingshan', '沈青山'),
    about: phrase(
      'Twenty years behind this counter, and never once surprised.',
      '守了二十年櫃台，沒人見過他吃驚的樣子。',
    ),
    attributes: [50, 60, 80, 85, 45],
    growth: [1, 1.2, 1.5, 1.3, 0.8],
    skills: { management: 3, service: 2, combat: 2, haggling: 1 },
    talent: { name: phrase('Born Leader', '天生領導'), stations: ['management'], grows: 'intelligence' },
    fee: 0,
    salary: 100,
    fame: 0,
  },
  chef: {
    role: phrase('Chef', '廚師'),
    name: phrase('Meng Siniang', '孟四娘'),
    about: phrase(
      'Born Yunniang. Her temper is hotter than her wok, and cools sooner.',
      '本名雲娘。脾氣比鍋還燙，涼得也比鍋快。',
    ),
    attributes: [60, 50, 65, 40, 90],
    growth: [1.1, 1, 1, 0.7, 1.5],
    skills: { cooking: 5, medicine: 1 },
    talent: { name: phrase('Mistress of the Flame', '火候通神'), stations: ['stove'], grows: 'dexterity' },
    fee: 500,
    salary: 80,
    fame: 0,
  },
  waiter: {
    role: phrase('Waiter', '服務員'),
    name: phrase('Lin Xiaoman', '林小滿'),
    about: phrase(
      'Remembers every face, every order and every scrap of gossip.',
      '每張臉、每道菜、每句閒話，她全都記得。',
    ),
    attributes: [55, 30, 50, 85, 60],
    growth: [1, 0.7, 1.1, 1.5, 1.2],
    skills: { service: 4, performance: 1 },
    talent: { name: phrase('Never Forgets a Face', '過目不忘'), stations: ['lobby'], grows: 'charisma' },
    fee: 2000,
    salary: 60,
    fame: 17,
  },
  guard: {
    role: phrase('Guard', '保鏢'),
    name: phrase('Shi Gan', '石敢'),
    about: phrase(
      'Fills the doorway. Carries spiders outside in a teacup.',
      '往門口一站就擋住光，卻會用茶杯把蜘蛛請出去。',
    ),
    attributes: [80, 90, 45, 40, 50],
    growth: [1.4, 1.5, 0.8, 0.7, 1],
    skills: { combat: 5, handiwork: 2 },
    talent: { name: phrase('Door God', '一夫當關'), stations: ['security', 'repairs'], grows: 'strength' },
    fee: 6000,
    salary: 80,
    fame: 43,
  },
  runner: {
    role: phrase('Runner', '跑堂'),
    name: phrase('Yan Qi', '燕七'),
    about: phrase(
      'Very quick, very quiet, and vague about his last job.',
      '腳步又快又輕，問起上一份差事就含糊其辭。',
    ),
    attributes: [70, 55, 45, 65, 55],
    growth: [1.4, 1.1, 0.9, 1, 1.3],
    skills: { service: 3, haggling: 3, combat: 2, handiwork: 1 },
    talent: { name: phrase('Swallow’s Step', '身輕如燕'), stations: ['lobby', 'buying'], grows: 'physique' },
    fee: 8000,
    salary: 50,
    fame: 51,
  },
  herbalist: {
    role: phrase('Herbalist', '藥師'),
    name: phrase('Bai Zhi', '白芷'),
    about: phrase(
      'Greets people by telling them what is wrong with their liver.',
      '她打招呼的方式，是告訴你肝哪裡不好。',
    ),
    attributes: [50, 40, 85, 45, 80],
    growth: [0.9, 0.8, 1.5, 0.8, 1.3],
    skills: { medicine: 5, cooking: 4 },
    talent: {
      name: phrase('Knows Every Leaf', '遍識百草'),
      stations: ['garden', 'prep', 'stove'],
      grows: 'intelligence',
    },
    fee: 20_000,
    salary: 70,
    fame: 73,
  },
  storyteller: {
    role: phrase('Storyteller', '說書人'),
    name: phrase('Liu Sangeng', '柳三更'),
    about: phrase(
      'Has begun four hundred tales, and is saving the endings.',
      '開過四百個故事的頭，結尾都留待下回分解。',
    ),
    attributes: [45, 40, 80, 90, 50],
    growth: [0.7, 0.7, 1.3, 1.5, 0.9],
    skills: { performance: 5, haggling: 2 },
    talent: { name: phrase('Silver Tongue', '舌燦蓮花'), stations: ['stage'], grows: 'charisma' },
    fee: 10_000,
    salary: 60,
    fame: 63,
  },
  musician: {
    role: phrase('Musician', '樂師'),
    name: phrase('Su Wanqing', '蘇晚晴'),
    about: phrase(
      'Her pipa can hush a brawl. It is heavier than a pipa should be.',
      '一曲琵琶能讓人停手不打。那把琵琶重得不太尋常。',
    ),
    attributes: [50, 45, 60, 75, 85],
    growth: [0.9, 1, 1.1, 1.3, 1.5],
    skills: { performance: 5, service: 2, combat: 2 },
    talent: { name: phrase('Lingering Note', '餘音繞樑'), stations: ['stage'], grows: 'dexterity' },
    fee: 40_000,
    salary: 70,
    fame: 82,
  },
  accountant: {
    role: phrase('Accountant', '帳房'),
    name: phrase('Qian Shouyi', '錢守一'),
    about: phrase(
      'Once stayed up three nights over a missing coin. Found two.',
      '曾為一兩的差額熬了三夜，最後找出二兩。',
    ),
    attributes: [40, 30, 90, 60, 55],
    growth: [0.8, 0.6, 1.6, 1, 1.1],
    skills: { management: 5, haggling: 5 },
    talent: {
      name: phrase('Not a Coin Astray', '分毫不差'),
      stations: ['management', 'buying'],
      grows: 'intelligence',
    },
    fee: 60_000,
    salary: 80,
    fame: 92,
  },
  doorboy: {
    role: phrase('Door Boy', '門童'),
    name: phrase('A-Dou', '阿豆'),
    about: phrase(
      'Means to be a great hero, as soon as he has swept the step.',
      '立志要當大俠，等他先把門口掃完。',
    ),
    attributes: [60, 50, 40, 70, 45],
    growth: [1.6, 1.6, 1.4, 1.4, 1.5],
    skills: { handiwork: 3, service: 2 },
    talent: {
      name: phrase('Eager Broom', '勤能補拙'),
      stations: ['cleaning', 'lobby', 'repairs'],
      grows: 'strength',
    },
    fee: 30_000,
    salary: 40,
    fame: 97,
  },
};
