import { MOST_PLAQUES, type FeatId } from '../../content/feats';
import type { MasterId, PreparationId, SkillId, TechId } from '../../content/ids';
import { LESSON, MASTERS, READING } from '../../content/learning';
import { PREPARATION_PRICE, PREPARATIONS } from '../../content/seasons';
import { GROWTH } from '../../content/stations';
import { TECH_TIERS, TECHS } from '../../content/techs';
import { SEASON_DAYS } from '../../content/time';
import type { Inn } from '../../state';
import { dayOf, seasonOn } from '../calendar';
import { lessonFee, turnTo } from '../learning';
import { book } from '../ledger';
import { sendAway } from '../missions';
import { refusalToTravel } from './road';
import { lacks, order, rule } from './rule';
import { addOnce } from '../numbers';

export const tierOf = (tech: TechId): (typeof TECH_TIERS)[number] => TECH_TIERS[TECHS[tech].column]!;
export const bookPrice = (inn: Inn, skill: SkillId): number =>
  inn.books.includes(skill) ? 0 : READING.price;

export const PROGRESS_COMMANDS = {
  /** Buys the book, if the inn does not have it. */
  readBook: order<{ skill: SkillId }>({
    refuse(inn, worker, { skill }) {
      if (worker.reading?.skill === skill) return 'already';
      if (worker.skills[skill].level >= READING.upTo) return 'outgrown';
      return inn.staff.some(({ reading }) => reading?.skill === skill)
        ? 'bookTaken'
        : lacks(inn, bookPrice(inn, skill));
    },
    run(inn, worker, { skill }) {
      book(inn, 'research', -bookPrice(inn, skill));
      addOnce(inn.books, skill);
      turnTo(worker, skill);
    },
  }),
  closeBook: order<object>({ run: (_, worker) => turnTo(worker, null) }),
  takeLesson: order<{ master: MasterId }>({
    refuse(inn, worker, { master }) {
      const { skill, fame } = MASTERS[master];
      const { level } = worker.skills[skill];
      if (inn.reputation < fame) return 'fame';
      if (level >= GROWTH.topSkill && worker.masters.includes(master)) return 'outgrown';
      return level < LESSON.from
        ? 'unready'
        : refusalToTravel(inn, worker.id) || lacks(inn, lessonFee(worker, master));
    },
    run(inn, worker, { master }) {
      book(inn, 'research', -lessonFee(worker, master));
      worker.lesson = { master, until: dayOf(inn) + LESSON.days };
      sendAway(worker);
    },
  }),
  invent: rule<{ tech: TechId }>({
    refuse(inn, { tech }) {
      if (inn.techs.includes(tech) || inn.project?.tech === tech) return 'already';
      if (!TECHS[tech].after.every((earlier) => inn.techs.includes(earlier))) return 'prerequisite';
      return inn.project ? 'inventing' : lacks(inn, tierOf(tech).price);
    },
    run(inn, { tech }) {
      const { price, days } = tierOf(tech);
      book(inn, 'research', -price);
      inn.project = { tech, until: dayOf(inn) + days };
    },
  }),
  prepare: rule<{ id: PreparationId }>({
    refuse(inn, { id }) {
      if (PREPARATIONS[id].season !== seasonOn(dayOf(inn))) return 'notNow';
      return inn.preparation && inn.preparation.until > dayOf(inn)
        ? 'prepared'
        : lacks(inn, PREPARATION_PRICE);
    },
    run(inn, { id }) {
      book(inn, 'sundries', -PREPARATION_PRICE);
      inn.preparation = { id, until: (Math.floor(dayOf(inn) / SEASON_DAYS) + 1) * SEASON_DAYS };
    },
  }),
  /** On a full wall, it takes the place of the one that has hung longest. */
  hangPlaque: rule<{ feat: FeatId; on: boolean }>({
    refuse(inn, { feat, on }) {
      if (!inn.feats.includes(feat)) return 'notNow';
      return inn.plaques.includes(feat) === on && 'already';
    },
    run: (inn, { feat, on }) =>
      (inn.plaques = on
        ? [...inn.plaques, feat].slice(-MOST_PLAQUES)
        : inn.plaques.filter((other) => other !== feat)),
  }),
};
