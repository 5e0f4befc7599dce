import type { Phrase } from '../../../kernel/text';
import type { MasterId, SkillId } from './ids';
import { phrase } from './phrase';

/** A level takes `effort` times that level, at the reader's intelligence a night. They wake a little tired. */
export const READING = { price: 250, upTo: 6, effort: 120, least: 20, fatigue: 15 };

export const BOOKS: Record<SkillId, Phrase> = {
  cooking: phrase('Simple Mountain Fare', '山家清供'),
  service: phrase('A Record of Tea', '茶錄'),
  management: phrase('Mr Yuan’s Household Rules', '袁氏世範'),
  combat: phrase('Military Essentials', '武經總要'),
  performance: phrase('A Drunkard’s Tales', '醉翁談錄'),
  medicine: phrase('The Dispensary’s Formulas', '和劑局方'),
  haggling: phrase('Nine Chapters of Sums', '九章算術'),
  handiwork: phrase('The Builder’s Manual', '營造法式'),
};

/** A lesson gives one level, for `fee` times that level, and `gain` of the skill's attribute. */
export const LESSON = { from: 2, fee: 150, days: 3, gain: 3 };

export const MASTERS: Record<MasterId, { name: Phrase; look: string; skill: SkillId; fame: number }> = {
  oldHan: { name: phrase('Old Han', '韓老'), look: 'swordsman2', skill: 'combat', fame: 0 },
  teaMistress: { name: phrase('Granny Wang', '茶坊王婆婆'), look: 'lady2', skill: 'service', fame: 10 },
  mrsSong: { name: phrase('Mrs Song', '宋五嫂'), look: 'farmer1', skill: 'cooking', fame: 20 },
  broker: { name: phrase('Broker Zhou', '周牙人'), look: 'merchant0', skill: 'haggling', fame: 30 },
  physician: { name: phrase('Doctor Yan', '嚴太醫'), look: 'official2', skill: 'medicine', fame: 40 },
  abbot: { name: phrase('The Abbot', '靈隱方丈'), look: 'monk2', skill: 'combat', fame: 50 },
};
