import { coverPlayfield } from '../playfieldStore';
import { Playback } from '../replay/Playback';
import type { Replay } from '../replay/replay';
import { useRules } from '../rulesStore';

const SLICE_MS = 12;
/** Most runs take less than this, and open with no progress bar. */
const FIRST_SLICE_MS = 100;
const COMMANDS_BETWEEN_CLOCK_READS = 50;

interface Journey {
  signal: AbortSignal;
  untilWave?: number;
  /** From 0 to 1. It is told between slices only. */
  onProgress?: (share: number) => void;
}

/** A timer would do, but a hidden tab gets only one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Simulates a replay in short slices, so that the page stays responsive. */
export async function fastForward(
  replay: Replay,
  { signal, untilWave, onProgress }: Journey,
): Promise<Playback> {
  const playback = new Playback(replay, useRules.getState().all);
  let sliceEnd = performance.now() + FIRST_SLICE_MS;
  // A slow device would spend more time on frames than on the slices between them.
  const uncover = coverPlayfield();
  try {
    while (playback.advance(COMMANDS_BETWEEN_CLOCK_READS, untilWave)) {
      if (performance.now() < sliceEnd) continue;
      onProgress?.(Math.floor((100 * playback.played) / replay.commands.count) / 100);
      await nextTask();
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
  } finally {
    uncover();
  }
  return playback;
}
