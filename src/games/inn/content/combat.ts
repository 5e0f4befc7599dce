import type { Phrase } from '../../../kernel/text';
import type { EmployeeId, FoeId, MasterId } from './ids';
import { phrase } from './phrase';

export const COMBAT = {
  party: 3,
  life: { base: 80, eachPhysique: 2 },
  hit: 80,
  crit: 5,
  critTimes: 1.5,
  luck: 10,
  guardTimes: 0.4,
  energy: { first: 2, most: 10, eachTurn: 1, guarding: 2 },
  /** A move gains this for each level of combat skill. */
  eachSkillLevel: 0.03,
  flee: 50,
  salve: 0.5,
  /** Nobody comes home with less health than this. */
  leastHealth: 10,
};

export interface Move {
  name: Phrase;
  cost: number;
  /** Multiplies a plain attack. */
  times?: number;
  /** It reaches every foe. */
  sweeps?: boolean;
  /** It cannot miss. */
  sure?: boolean;
  /** Whoever it hits loses a turn. */
  dazes?: boolean;
  /** The share of their life that every ally gets back. */
  heals?: number;
  /** Every ally defends. */
  shields?: boolean;
}

export type MoveId = 'heavyBlow' | EmployeeId | Extract<MasterId, 'oldHan' | 'abbot' | 'physician'>;

/** Everyone has the first. An employee shows their own to someone they trust, and the rest are taught. */
export const MOVES: Record<MoveId, Move> = {
  heavyBlow: { name: phrase('Heavy Blow', '重擊'), cost: 3, times: 1.6 },
  manager: { name: phrase('Settling Up', '秋後算帳'), cost: 4, times: 2.2, sure: true },
  chef: { name: phrase('Hot Oil', '熱油澆頭'), cost: 4, times: 1.4, sweeps: true },
  waiter: { name: phrase('“I Know Your Mother”', '我認識你娘'), cost: 3, times: 1, dazes: true, sure: true },
  guard: { name: phrase('Iron Pagoda', '鐵塔護身'), cost: 3, shields: true, heals: 0.1 },
  runner: { name: phrase('Swallow Skims Water', '燕子抄水'), cost: 3, times: 1.9, sure: true },
  herbalist: { name: phrase('Golden Needles', '金針渡穴'), cost: 4, heals: 0.4 },
  storyteller: { name: phrase('Gavel Crack', '驚堂一拍'), cost: 5, times: 0.5, sweeps: true, dazes: true },
  musician: { name: phrase('Ambush in Strings', '弦外殺機'), cost: 5, times: 1.8, sweeps: true, sure: true },
  accountant: { name: phrase('Compound Interest', '利上滾利'), cost: 6, times: 4 },
  doorboy: { name: phrase('Nearly Dragon Palm', '差不多降龍掌'), cost: 4, times: 2.6 },
  oldHan: { name: phrase('Falling Leaves', '落葉劍'), cost: 4, times: 1.2, sweeps: true },
  abbot: { name: phrase('Temple Bell', '撞鐘勁'), cost: 5, times: 1.7, dazes: true },
  physician: { name: phrase('Field Dressing', '推宮過血'), cost: 4, heals: 0.25 },
};

/** A foe spends a turn winding up for this, in plain sight. */
export const FOE_MOVE: Move = { name: phrase('Savage Blow', '猛擊'), cost: 4, times: 2.6, sure: true };

export interface Foe {
  name: Phrase;
  strength: number;
  physique: number;
  dexterity: number;
  life: number;
  gold: number;
}

function foe(
  name: Phrase,
  [strength, physique, dexterity]: [number, number, number],
  life: number,
  gold: number,
): Foe {
  return { name, strength, physique, dexterity, life, gold };
}

/** Strength, physique and dexterity; then life, and the gold that beating them earns. */
export const FOES: Record<FoeId, Foe> = {
  thug: foe(phrase('Thug', '潑皮'), [36, 24, 30], 100, 15),
  wolf: foe(phrase('Wolf', '野狼'), [42, 20, 55], 85, 15),
  boar: foe(phrase('Boar', '山豬'), [58, 60, 25], 200, 35),
  bandit: foe(phrase('Bandit', '山賊'), [62, 45, 45], 190, 45),
  archer: foe(phrase('Archer', '弓手'), [68, 30, 75], 140, 45),
  pirate: foe(phrase('Pirate', '水匪'), [80, 55, 60], 270, 80),
  soldier: foe(phrase('Soldier', '兵丁'), [80, 80, 50], 280, 80),
  chief: foe(phrase('Bandit Chief', '寨主'), [94, 75, 55], 480, 180),
  tiger: foe(phrase('Tiger', '猛虎'), [108, 70, 80], 620, 240),
  assassin: foe(phrase('Assassin', '刺客'), [102, 50, 110], 340, 200),
  master: foe(phrase('Master', '高手'), [114, 95, 100], 800, 400),
};
