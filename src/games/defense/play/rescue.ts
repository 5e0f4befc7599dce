import { saves } from '../../../platform/save';
import { replayFileName } from '../replay/link';
import { DEFENSE } from '../saveSection';
import { liveRun } from './runs';

/** The replay file that the recovery page offers: the run in play, or else the one played last. */
export function rescueRun(): { name: string; code: string } | null {
  const live = liveRun();
  if (live?.ranked) return { name: replayFileName(live.run.seed), code: live.replayCode() };
  const { unfinished, history } = saves.read(DEFENSE);
  const [latest] = [...unfinished, ...history].filter(({ replay }) => replay).toSorted((a, b) => b.at - a.at);
  return latest?.replay ? { name: replayFileName(latest.seed), code: latest.replay } : null;
}
