import { isAssisted } from '../replay/replay';
import { HISTORY_LENGTH, MAX_UNFINISHED, type DefenseSave, type SavedRun } from '../saveSection';

function recordFor(run: SavedRun): keyof DefenseSave['records'] {
  return isAssisted(run.assists) ? 'bestAssisted' : 'best';
}

/** More waves win; kills settle a tie. Assisted runs have a record of their own. */
export function beatsRecord(save: DefenseSave, run: SavedRun): boolean {
  const { waves = 0, kills = 0 } = save.records[recordFor(run)]?.score ?? {};
  return (run.score.waves - waves || run.score.kills - kills) > 0;
}

function without(runs: SavedRun[], ids: readonly string[]): SavedRun[] {
  return runs.filter(({ id }) => !ids.includes(id));
}

/** Files a run that is over or given up. `formerIds` are the saved runs that it continued. */
export function withClosedRun(
  save: DefenseSave,
  run: SavedRun,
  formerIds: readonly string[] = [],
): DefenseSave {
  return {
    ...save,
    unfinished: without(save.unfinished, [run.id, ...formerIds]),
    history: [run, ...without(save.history, [run.id])].slice(0, HISTORY_LENGTH),
    records: beatsRecord(save, run) ? { ...save.records, [recordFor(run)]: run } : save.records,
  };
}

/** Puts a run in progress first in line. One that falls off the end goes to the history. */
export function withCheckpoint(save: DefenseSave, run: SavedRun, formerIds: readonly string[]): DefenseSave {
  const unfinished = [run, ...without(save.unfinished, [run.id, ...formerIds])];
  return unfinished
    .slice(MAX_UNFINISHED)
    .reduce<DefenseSave>((next, oldest) => withClosedRun(next, oldest), { ...save, unfinished });
}
