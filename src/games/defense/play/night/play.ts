import { saves } from '../../../../platform/save';
import type { NightRun } from '../../rules/night/run';
import { DEFENSE } from '../../saveSection';
import type { ModeOfPlay } from '../modes';
import { progressAfter } from './progress';

export const DAILY_BOARD = 'daily';

export const NIGHT_PLAY: ModeOfPlay<NightRun> = {
  route: '/masks',
  hasLobby: true,
  lessons: {
    special: {
      matters: ({ night, enemies }) => night.charge === 1 && enemies.items.length >= 4,
      done: (_, { act }) => act === 'special',
      longestMs: 7000,
    },
    reload: {
      matters: ({ wave, ammo, stats }) => wave > 1 && ammo > 0 && ammo <= stats.magazine / 2,
      done: (_, { act }) => act === 'reload',
      longestMs: 5000,
    },
  },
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
