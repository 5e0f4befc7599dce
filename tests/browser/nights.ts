import { MIGRATIONS } from '../../src/app/migrations';
import { NIGHT_BOTS } from '../../src/games/defense/bots/night/simulate';
import { MASK_NIGHT } from '../../src/games/defense/rules/ruleSets';
import { scoreOf } from '../../src/games/defense/rules/snapshot';
import { recordNight } from '../games/defense/replay/recordings';
import { AT_THE_LINE, earlySave, openHeld, savedRun, storeWhole } from './situations';

export const NIGHT_ROUTE = '?debug&seed=7#/masks';
/** With a seed in the address, a saved night of another seed would be left waiting. */
export const SAVED_NIGHT_ROUTE = '?debug#/masks';

/** Like `storeSave`, in today's format. It has a feat, so that Mask Night opens on its lobby. */
export function storeNightSave(page, { settings = {}, ...defense } = {}) {
  let save = earlySave({ settings });
  for (const migrate of MIGRATIONS) save = migrate(save);
  const night = { ...save.defense.night, feats: ['dishes'] };
  return storeWhole(page, {
    ...save,
    version: MIGRATIONS.length + 1,
    defense: { ...save.defense, night, ...defense },
  });
}

export async function openLobby(page, game) {
  await storeNightSave(page);
  await openHeld(game, NIGHT_ROUTE);
}

/** The expert's night, on the first seed that comes to `enough`, and the unfinished run that a save holds of it. */
export function expertsNight(enough, mask = 'tiger') {
  for (let seed = 1; seed <= 20; seed++) {
    const setup = { mask, difficulty: 1, day: null };
    const { run, code } = recordNight(NIGHT_BOTS.expert(seed, MASK_NIGHT), seed, setup, enough);
    if (run.phase === 'over') continue;
    const played = { rules: MASK_NIGHT.id, seed, wave: run.wave, score: scoreOf(run), replay: code };
    return { run, saved: savedRun({ ...played, ended: false }) };
  }
  throw new Error('The expert never got that far.');
}

/** The wave's last ghost gets through, and the street has its moment to empty. */
export async function endNightWave(game, situation = {}) {
  await game.scenario({ night: {}, enemies: [AT_THE_LINE], ...situation });
  return game.step(600);
}

export async function openCounter(game, situation = {}) {
  const { offers } = await endNightWave(game, situation);
  return game.choose(offers[0]);
}
