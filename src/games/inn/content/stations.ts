import type { Attribute, SkillId, StationId } from './ids';

export interface Station {
  places: number;
  skill: SkillId;
  attribute: Attribute;
  /** Work ends at this hour, or when the inn closes. */
  until?: number;
  efficiency?: number;
  /** Multiplies what a guest pays, while someone who has the skill is on duty at an efficiency of 100. */
  incomeBonus?: number;
  /** It is in the yard, which must be built first. */
  inYard?: boolean;
}

export const STATIONS: Record<StationId, Station> = {
  lobby: { places: 2, skill: 'service', attribute: 'charisma', incomeBonus: 1.2 },
  management: { places: 1, skill: 'management', attribute: 'intelligence', incomeBonus: 1.4 },
  stove: { places: 2, skill: 'cooking', attribute: 'dexterity', incomeBonus: 1.5 },
  prep: { places: 1, skill: 'cooking', attribute: 'dexterity', efficiency: 0.8 },
  security: { places: 1, skill: 'combat', attribute: 'strength', until: 24, incomeBonus: 1 },
  stage: { places: 2, skill: 'performance', attribute: 'charisma' },
  buying: { places: 1, skill: 'haggling', attribute: 'intelligence' },
  cleaning: { places: 1, skill: 'handiwork', attribute: 'physique' },
  repairs: { places: 1, skill: 'handiwork', attribute: 'dexterity' },
  garden: { places: 1, skill: 'medicine', attribute: 'intelligence', inYard: true },
  training: { places: 2, skill: 'combat', attribute: 'physique', inYard: true },
};

/** What a station gives at an efficiency of 100. */
export const YIELDS = {
  crowd: 0.12,
  prepSaving: 0.35,
  patience: 0.3,
  stageStars: 0.4,
  discount: 0.12,
  cleanHourly: 14,
  repairHourly: 1,
  gardenHourly: 0.08,
};

export const FATIGUE = { workHour: 5, restHour: 10, sleepHour: 20, bath: 30, weary: 80, spent: 100 };
/** Fatigue at which a break starts or ends. Even the longest job begun below `forced` ends below 80. */
export const BREAKS = { whenQuiet: 45, forced: 72, recalled: 64, rested: 25 };
export const MOOD = {
  usual: 80,
  eachYardLevel: 5,
  eachShortHour: 1,
  owed: -30,
  dailyDrift: 3,
  wearyHour: -2,
  unpaid: -15,
  bonus: 15,
};
export const HEALTH = { wearyHour: -2, nightly: 8, eachMedicineLevel: 2, bedridden: 30 };
export const GROWTH = {
  workHour: 0.004,
  trainingHour: 0.02,
  eachLevel: 0.5,
  skillHour: 2,
  topSkill: 10,
  skillBonus: 0.05,
};
/** The player's own order is done this much sooner, cooked with this much more skill, and earns this many more stars. */
export const RUSH = { pace: 0.7, skill: 0.1, stars: 1, atOnce: 2 };
export const TILES_A_MINUTE = 3;
