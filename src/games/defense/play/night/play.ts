import { saves } from '../../../../platform/save';
import type { NightRun } from '../../rules/night/run';
import { canAfford } from '../../rules/synthesis';
import { DEFENSE } from '../../saveSection';
import type { ModeOfPlay } from '../modes';
import { NIGHT_LESSONS } from './lessons';
import { progressAfter } from './progress';

export const DAILY_BOARD = 'daily';

export const NIGHT_PLAY: ModeOfPlay<NightRun> = {
  route: '/masks',
  // The first night starts at once.
  hasLobby: ({ history, unfinished, records, night }) =>
    night.feats.length > 0 ||
    [...history, ...unfinished].some(({ score }) => score.night) ||
    Object.values(records).some((boards) => Object.values(boards).some(({ best }) => best?.score.night)),
  // He chases a customer off only if he cannot feed it.
  firesAt(run, { table, covers }) {
    if (!table || covers?.covered || table.order === run.buff) return true;
    return !table.covered && !canAfford(run, table.order);
  },
  lessons: NIGHT_LESSONS,
  // Feats and dawns are stored as they happen, so they count even if the run is never finished.
  award(run) {
    const before = saves.read(DEFENSE).night;
    const after = progressAfter(before, run);
    if (after !== before)
      saves.update(DEFENSE, 'feat', (save) => ({ ...save, night: progressAfter(save.night, run) }));
    return after.feats.slice(before.feats.length);
  },
  setupOf: ({ score: { night } }) => ({ mask: night!.mask, difficulty: night!.difficulty, day: night!.day }),
  boardOf: ({ score: { night } }) => (night!.day === null ? night!.mask : DAILY_BOARD),
  dayOf: ({ score }) => score.night!.day,
  hasWon: ({ score }) => score.night!.dawn,
  hardnessOf: ({ score }) => score.night!.difficulty,
};
