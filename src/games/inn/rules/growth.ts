import { ATTRIBUTES, type Attribute, type SkillId, type StationId } from '../content/ids';
import { PEOPLE, TALENT } from '../content/staff';
import { GROWTH, STATIONS } from '../content/stations';
import type { Worker } from '../state';
import type { Draft } from './news';
import { clampPercent } from './numbers';

export const expForLevel = (level: number): number => 100 * level;
export const expForSkill = (level: number): number => 40 * (level + 1) * (level + 1);

export function growthRate({ id }: Worker, attribute: Attribute): number {
  const { growth, talent } = PEOPLE[id];
  return growth[ATTRIBUTES.indexOf(attribute)]! * (talent.grows === attribute ? 1 + TALENT.growth : 1);
}

/** Gains shrink as an attribute nears its top. */
export function grow(worker: Worker, attribute: Attribute, amount: number): void {
  const value = worker.attributes[attribute];
  worker.attributes[attribute] = clampPercent(
    value + amount * growthRate(worker, attribute) * (1.1 - value / 100),
  );
}

export function gainExp(inn: Draft, worker: Worker, exp: number): void {
  worker.exp += exp;
  while (worker.exp >= expForLevel(worker.level)) {
    worker.exp -= expForLevel(worker.level++);
    for (const attribute of ATTRIBUTES) grow(worker, attribute, GROWTH.eachLevel);
    inn.news.push({ what: 'levelled', who: worker.id });
  }
}

export function practise(inn: Draft, worker: Worker, id: SkillId, exp: number): void {
  const skill = worker.skills[id];
  skill.exp += exp;
  while (skill.level < GROWTH.topSkill && skill.exp >= expForSkill(skill.level)) {
    skill.exp -= expForSkill(skill.level++);
    inn.news.push({ what: 'skilled', who: worker.id, skill: id });
  }
  if (skill.level === GROWTH.topSkill) skill.exp = 0;
}

export function learnFromHour(inn: Draft, worker: Worker, station: StationId): void {
  const { attribute, skill } = STATIONS[station];
  if (station === 'training') grow(worker, worker.trains, GROWTH.trainingHour * inn.levels.yard);
  else grow(worker, attribute, GROWTH.workHour);
  practise(inn, worker, skill, GROWTH.skillHour);
  gainExp(inn, worker, 1);
}
