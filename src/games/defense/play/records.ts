import { isAssisted } from '../replay/replay';
import { DAY_MS } from '../rules/night/setup';
import { HISTORY_LENGTH, NO_RECORDS, type DefenseSave, type Records, type SavedRun } from '../saveSection';

function recordFor(run: SavedRun): keyof Records {
  return isAssisted(run.assists) ? 'bestAssisted' : 'best';
}

/** A day's records, which are empty again on the next. */
export function dailyRecords({ night }: DefenseSave, day: number): Records {
  const { best, bestAssisted } = night.records.daily ?? NO_RECORDS;
  const ofThatDay = (run: SavedRun | null): SavedRun | null => (run?.score.night?.day === day ? run : null);
  return { best: ofThatDay(best), bestAssisted: ofThatDay(bestAssisted) };
}

/** The records that a run competes for: Classic's, its mask's or its day's. Null for a daily night that is past. */
function recordsOf(save: DefenseSave, { score: { night }, at }: SavedRun): Records | null {
  if (!night) return save.records;
  if (night.day === null) return save.night.records[night.mask] ?? NO_RECORDS;
  // A night begun before midnight may end after it, unless the new day has been played already.
  const today = Math.floor(at / DAY_MS);
  const current =
    night.day === today ||
    (night.day === today - 1 && !Object.values(dailyRecords(save, today)).some(Boolean));
  return current ? dailyRecords(save, night.day) : null;
}

/** More waves win; difficulty and then kills settle a tie. Assisted runs have a record of their own. */
export function beatsRecord(save: DefenseSave, run: SavedRun): boolean {
  const records = recordsOf(save, run);
  const { waves = 0, kills = 0, night = run.score.night } = records?.[recordFor(run)]?.score ?? {};
  const harder = (run.score.night?.difficulty ?? 0) - (night?.difficulty ?? 0);
  return records !== null && (run.score.waves - waves || harder || run.score.kills - kills) > 0;
}

function withRecord(save: DefenseSave, run: SavedRun): DefenseSave {
  if (!beatsRecord(save, run)) return save;
  const records = { ...NO_RECORDS, ...recordsOf(save, run), [recordFor(run)]: run };
  const { night } = run.score;
  if (!night) return { ...save, records };
  return {
    ...save,
    night: {
      ...save.night,
      records: { ...save.night.records, [night.day === null ? night.mask : 'daily']: records },
    },
  };
}

function without(runs: SavedRun[], { id }: SavedRun): SavedRun[] {
  return runs.filter((other) => other.id !== id);
}

/** Files a run that is over or given up. */
export function withClosedRun(save: DefenseSave, closed: SavedRun): DefenseSave {
  const { keeper: _, ...run } = closed;
  return {
    ...withRecord(save, run),
    unfinished: without(save.unfinished, run),
    history: [run, ...without(save.history, run)].slice(0, HISTORY_LENGTH),
  };
}

/** Puts a run in progress first in line. */
export function withCheckpoint(save: DefenseSave, run: SavedRun): DefenseSave {
  return { ...save, unfinished: [run, ...without(save.unfinished, run)] };
}

/** The night that lasted longest in any mask, or undefined. */
export function bestNight({ night }: DefenseSave, kind: keyof Records = 'best'): SavedRun | undefined {
  return Object.values(night.records)
    .flatMap((records) => records[kind] ?? [])
    .toSorted((a, b) => b.score.waves - a.score.waves || b.score.kills - a.score.kills)[0];
}
