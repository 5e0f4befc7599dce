import { DAY_MS } from '../../../kernel/days';
import type { ModeId } from '../content/ids';
import { isAssisted } from '../replay/replay';
import { sumOf } from '../rules/night/progress';
import { HISTORY_LENGTH, NO_RECORDS, type DefenseSave, type Records, type SavedRun } from '../saveSection';
import { modeOf, playOf } from './modes';

function recordFor(run: SavedRun): keyof Records {
  return isAssisted(run.assists) ? 'bestAssisted' : 'best';
}

/** A board's records under one rule set. With a `day`, only that day's, since a daily board is empty again on the next. */
export function recordsOn(
  save: DefenseSave,
  ruleSet: number,
  board: string,
  day: number | null = null,
): Records {
  const { best, bestAssisted } = save.records[ruleSet]?.[board] ?? NO_RECORDS;
  const ofThatDay = (run: SavedRun | null): SavedRun | null =>
    run && playOf(run).dayOf(run) === day ? run : null;
  return { best: ofThatDay(best), bestAssisted: ofThatDay(bestAssisted) };
}

/** The records that a run competes for. Null for a daily night that is past. */
function recordsOf(save: DefenseSave, run: SavedRun): Records | null {
  const play = playOf(run);
  const day = play.dayOf(run);
  const onDay = (which: number | null): Records => recordsOn(save, run.rules, play.boardOf(run), which);
  // A night begun before midnight may end after it, unless the new day has been played already.
  const today = Math.floor(run.at / DAY_MS);
  const current =
    day === null || day === today || (day === today - 1 && !Object.values(onDay(today)).some(Boolean));
  return current ? onDay(day) : null;
}

/** Larger takings win, where there are any, and then more waves; difficulty and then kills settle a tie. */
function lead(run: SavedRun, rival: SavedRun | null): number {
  const { waves = 0, kills = 0 } = rival?.score ?? {};
  const harder = rival ? playOf(run).hardnessOf(run) - playOf(rival).hardnessOf(rival) : 0;
  const richer = (run.score.service?.takings ?? 0) - (rival?.score.service?.takings ?? 0);
  return richer || run.score.waves - waves || harder || run.score.kills - kills;
}

/** Assisted runs have a record of their own. */
export function beatsRecord(save: DefenseSave, run: SavedRun): boolean {
  const records = recordsOf(save, run);
  return records !== null && lead(run, records[recordFor(run)]) > 0;
}

function withRecord(save: DefenseSave, run: SavedRun): DefenseSave {
  if (!beatsRecord(save, run)) return save;
  const board = { ...NO_RECORDS, ...recordsOf(save, run), [recordFor(run)]: run };
  const boards = { ...save.records[run.rules], [playOf(run).boardOf(run)]: board };
  return { ...save, records: { ...save.records, [run.rules]: boards } };
}

function without(runs: SavedRun[], { id }: SavedRun): SavedRun[] {
  return runs.filter((other) => other.id !== id);
}

/** Files a run that is over or given up. */
export function withClosedRun(save: DefenseSave, closed: SavedRun): DefenseSave {
  const { keeper: _, counts, ...run } = closed;
  const isNew = !save.history.some(({ id }) => id === run.id);
  return {
    ...withRecord(save, run),
    ...(counts && isNew && { night: { ...save.night, career: sumOf(save.night.career, counts) } }),
    unfinished: without(save.unfinished, run),
    history: [run, ...without(save.history, run)].slice(0, HISTORY_LENGTH),
  };
}

/** Puts a run in progress first in line. */
export function withCheckpoint(save: DefenseSave, run: SavedRun): DefenseSave {
  return { ...save, unfinished: [run, ...without(save.unfinished, run)] };
}

/** A mode's best run on any board but a challenge's, under each rule set that has one, newest first. */
export function bestRuns({ records }: DefenseSave, mode: ModeId, kind: keyof Records): SavedRun[] {
  return Object.values(records)
    .flatMap((boards) => Object.values(boards).flatMap((board) => board[kind] ?? []))
    .filter((run) => modeOf(run) === mode && run.score.night?.challenge === undefined)
    .toSorted((a, b) => b.rules - a.rules || lead(b, a))
    .filter((run, index, sorted) => run.rules !== sorted[index - 1]?.rules);
}

/** Under the newest rule set that has one. */
export function bestRun(save: DefenseSave, mode: ModeId, kind: keyof Records = 'best'): SavedRun | undefined {
  return bestRuns(save, mode, kind)[0];
}

/** A board's records under the last rule set before this one that has any. */
export function earlierRecordsOn(save: DefenseSave, ruleSet: number, board: string): Records {
  const earlier = Object.keys(save.records)
    .map(Number)
    .filter((id) => id < ruleSet && save.records[id]?.[board]);
  return recordsOn(save, Math.max(0, ...earlier), board);
}
