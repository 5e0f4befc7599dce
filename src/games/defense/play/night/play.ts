import { saves } from '../../../../platform/save';
import { countsOf, progressAfter } from '../../rules/night/progress';
import type { NightRun } from '../../rules/night/run';
import { challengeOf, dailyUnder, setNightOf } from '../../rules/night/setup';
import { canAfford } from '../../rules/synthesis';
import { useRules } from '../../rulesStore';
import { DEFENSE, type DefenseSave } from '../../saveSection';
import type { ModeOfPlay } from '../modes';
import { earnedNight, openCounts, utcDay } from './career';
import { NIGHT_LESSONS } from './lessons';

export const DAILY_BOARD = 'daily';
export const challengeBoard = (id: string): string => `challenge:${id}`;

export const NIGHT_PLAY: ModeOfPlay<NightRun> = {
  route: '/masks',
  // The first night starts at once.
  hasLobby: ({ history, unfinished, records, night }) =>
    night.feats.length > 0 ||
    [...history, ...unfinished].some(({ score }) => score.night) ||
    Object.values(records).some((boards) => Object.values(boards).some(({ best }) => best?.score.night)),
  // A daily night is followed by today's, and a challenge by itself.
  next(save, last) {
    const { night: rules, rulesOfDay } = useRules.getState();
    const played = last?.score.night;
    if (played && played.day !== null) {
      const today = utcDay();
      return { rules: rulesOfDay(today), ...dailyUnder(rulesOfDay(today), today) };
    }
    const challenge = played && challengeOf(rules, played);
    if (challenge) return { rules, ...setNightOf(challenge) };
    return { rules, setup: earnedNight(rules, save, played ?? save.night.choice) };
  },
  // He chases a customer off only if he cannot feed it.
  firesAt(run, { table, covers }) {
    if (!table || covers?.covered || table.order === run.buff) return true;
    return !table.covered && !canAfford(run, table.order);
  },
  lessons: NIGHT_LESSONS,
  // Feats and dawns are stored as they happen, so they count even if the run is never finished.
  award(run, id) {
    const today = utcDay();
    const awarded = (save: DefenseSave): DefenseSave['night'] =>
      progressAfter(save.night, run, { others: openCounts(save, id), today });
    const before = saves.read(DEFENSE);
    const after = awarded(before);
    if (after !== before.night) saves.update(DEFENSE, 'feat', (save) => ({ ...save, night: awarded(save) }));
    return after.feats.slice(before.night.feats.length);
  },
  countsOf,
  setupOf({ score }) {
    const { dawn: _, byWave: __, ...setup } = score.night!;
    return setup;
  },
  boardOf({ score }) {
    const { mask, day, challenge } = score.night!;
    if (challenge !== undefined) return challengeBoard(challenge);
    return day === null ? mask : DAILY_BOARD;
  },
  dayOf: ({ score }) => score.night!.day,
  hasWon: ({ score }) => score.night!.dawn,
  isWorthAStamp: ({ score }) => score.service?.takings !== 0,
  hardnessOf: ({ score }) => score.night!.difficulty,
};
