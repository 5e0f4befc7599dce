import { navigate } from 'wouter/use-hash-location';
import { create } from 'zustand';
import { reportFault } from '../../../platform/faults';
import { saves } from '../../../platform/save';
import type { ModeId } from '../content/ids';
import { decodeReplay, isFull } from '../replay/codec';
import { ReplayError, type ReplayProblem } from '../replay/replay';
import { DEFENSE, type SavedRun } from '../saveSection';
import { loop } from './loop';
import { useDefense } from '../store';
import { fastForward } from './fastForward';
import { LiveRun } from './LiveRun';
import { PLAY, playOf } from './modes';
import { giveUp, liveRun, runToContinue, startNext } from './runs';

/** What stands between the player and a saved run. */
export type Threshold = { id: string } & (
  | { is: 'opening'; /** Null until it has taken long enough to show. */ progress: number | null }
  | { is: 'unplayable'; problem: ReplayProblem }
  | { is: 'elsewhere' }
  | { is: 'over' }
);

export const useThreshold = create<Threshold | null>(() => null);

let opening = new AbortController();

/** Also stops a run from opening. */
export function setThreshold(threshold: Threshold | null): void {
  opening.abort();
  useThreshold.setState(threshold, true);
}

// Whatever takes the playfield was asked for later.
useDefense.subscribe(({ runNumber, driver }, before) => {
  if (runNumber !== before.runNumber && driver === 'live') setThreshold(null);
});

saves.store.subscribe(() => {
  const live = liveRun();
  if (!live?.isElsewhere) return;
  loop.release('live');
  setThreshold({ id: live.id, is: 'elsewhere' });
});

/** Plays a saved run's commands again, and leaves it paused where it was. */
export async function reopen(saved: SavedRun): Promise<void> {
  const { id } = saved;
  loop.release('live');
  setThreshold({ id, is: 'opening', progress: null });
  const { signal } = (opening = new AbortController());
  try {
    const replay = decodeReplay(saved.replay ?? '');
    if (isFull(replay.commands)) {
      giveUp({ ...saved, ended: true });
      return setThreshold({ id, is: 'over' });
    }
    const onProgress = (progress: number): void => useThreshold.setState({ id, is: 'opening', progress });
    const { run } = await fastForward(replay, { signal, onProgress });
    signal.throwIfAborted();
    if (run.phase === 'over') throw new ReplayError('damaged');
    const driver = new LiveRun(run, { saved, replay });
    // The picker stops the clock by itself.
    loop.start(run, driver, run.phase === 'playing');
  } catch (error) {
    if (error instanceof ReplayError) setThreshold({ id, is: 'unplayable', problem: error.problem });
    else if (!signal.aborted) reportFault('crash', error);
  }
}

/** Opens a saved run on its mode's route. */
export function continueRun(saved: SavedRun): void {
  const { route } = playOf(saved);
  if (location.hash === `#${route}`) void reopen(saved);
  else navigate(route, { state: { run: saved.id } });
}

function runOfEntry(): string | undefined {
  return (history.state as { run?: string } | null)?.run;
}

/** Ties this entry of the browser's history to a run, so that Back and a reload come to that run. */
export function markEntry(id: string | undefined): void {
  if (runOfEntry() !== id) history.replaceState({ ...(history.state as object), run: id }, '');
}

const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
/** A reload of the results asks for a new run, as the route promises. Going back to them does not. */
let reloadedRun = arrival?.type === 'reload' ? runOfEntry() : undefined;

/** Opens what a run's route stands for: the run of this entry, the latest saved one, or a new one if it has no lobby. */
export async function enterRoute(mode: ModeId): Promise<void> {
  const [id, reloaded] = [runOfEntry(), reloadedRun];
  reloadedRun = undefined;
  if (liveRun() && loop.run.rules.mode.id === mode) return;
  loop.release('live');
  const save = saves.read(DEFENSE);
  const own = save.unfinished.find((run) => run.id === id);
  const filed = save.history.find((run) => run.id === id);
  if (filed && id !== reloaded) return setThreshold({ id: filed.id, is: 'over' });
  const saved = own ?? runToContinue(save, mode);
  if (saved) return reopen(saved);
  if (!PLAY[mode].hasLobby(save)) startNext(mode);
}

/** A run of the other mode may have been started for the screen that comes next. */
export function leaveRoute(mode: ModeId): void {
  if (loop.run.rules.mode.id === mode) loop.release('live');
  setThreshold(null);
}
