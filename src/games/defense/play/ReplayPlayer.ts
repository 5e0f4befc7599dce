import { createStore } from 'zustand';
import { clamp } from '../../../kernel/numbers';
import { decodeReplay, isFull } from '../replay/codec';
import type { Playback } from '../replay/Playback';
import type { Replay } from '../replay/replay';
import type { Command } from '../rules/command';
import { scoreOf } from '../rules/snapshot';
import type { SavedRun } from '../saveSection';
import { useDefense } from '../store';
import { loop, type Driver } from './loop';
import { fastForward } from './fastForward';

export const REPLAY_SPEEDS = [1, 2, 4, 8] as const;

/** A replay holds no time between waves, so each answer at the counter waits this long to be seen. */
const COUNTER_TICKS = 40;

/** Shows a replay on the playfield. */
export class ReplayPlayer implements Driver {
  readonly kind = 'replay';
  readonly state = createStore(() => ({ speed: 1, finished: false, seekingWave: null as number | null }));
  private playback: Playback | null = null;
  private waited = 0;
  private seeking = new AbortController();

  private constructor(
    private readonly replay: Replay,
    /** The score here comes from simulating the commands: a replay holds no score of its own. */
    readonly outcome: SavedRun,
  ) {}

  /** Throws a `ReplayError` if the code cannot be read or does not play. */
  static async open(
    code: string,
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<ReplayPlayer> {
    const replay = decodeReplay(code);
    const { run } = await fastForward(replay, { signal, onProgress });
    const { seed, assists } = replay;
    const outcome = {
      id: 'replay',
      at: 0,
      rules: run.rules.id,
      seed,
      assists,
      wave: run.wave,
      ended: run.phase === 'over' || isFull(replay.commands),
      score: scoreOf(run),
    };
    return new ReplayPlayer(replay, { ...outcome, replay: code });
  }

  async jumpTo(wanted: number): Promise<void> {
    const wave = clamp(wanted, 1, this.outcome.wave);
    this.state.setState({ seekingWave: wave });
    this.seeking.abort();
    const { signal } = (this.seeking = new AbortController());
    try {
      const playback = await fastForward(this.replay, { signal, untilWave: wave });
      signal.throwIfAborted();
      this.playback = playback;
      loop.start(playback.run, this, loop.driver === this && loop.paused);
      this.state.setState({ finished: false, seekingWave: null });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  speed(): number {
    return this.state.getState().speed;
  }

  nextCommand(): Command | undefined {
    if (useDefense.getState().counter && this.waited++ < COUNTER_TICKS) return undefined;
    this.waited = 0;
    const command = this.playback?.takeCommand();
    if (!command && !this.state.getState().finished) this.state.setState({ finished: true });
    return command;
  }

  stop(): void {
    this.seeking.abort();
  }
}
