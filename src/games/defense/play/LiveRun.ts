import { nanoid } from 'nanoid';
import { EventQueue } from '../../../kernel/EventQueue';
import { onAway } from '../../../platform/input/keyboard';
import { isDebug } from '../../../platform/query';
import { saves } from '../../../platform/save';
import { MUZZLE_OFFSET } from '../content/field';
import type { FeatId } from '../content/night/feats';
import { encodeReplay } from '../replay/codec';
import { CommandLog } from '../replay/CommandLog';
import { NO_ASSISTS, type Assists, type Replay } from '../replay/replay';
import type { Command } from '../rules/command';
import { isNight, type Run } from '../rules/run';
import { scoreOf } from '../rules/snapshot';
import { DEFENSE, type SavedRun } from '../saveSection';
import type { DefenseState, Driver, Result } from '../store';
import { Coach } from './Coach';
import { Controls } from './Controls';
import { progressAfter } from './progress';
import { beatsRecord, withCheckpoint, withClosedRun } from './records';

const CHECKPOINT_MS = 1000;

/** Ranked runs that were played to their end. A run keeps this `id` in every tab that resumes it. */
export const outcomes = new EventQueue<{ finished: { id: string; waves: number; dawn: boolean } }>();

/** Auto-fire spends no rounds on an empty row. */
function hasTarget({ enemies, player, buff, stats }: Run): boolean {
  const muzzle = player.x + MUZZLE_OFFSET;
  return enemies.items.some(
    ({ x, y, half }) =>
      x - half < muzzle + stats.shotRange &&
      (buff === 'bloodCake' || (x + half > muzzle && Math.abs(y - player.y) < half)),
  );
}

/** The player's run: reads the controls, records the replay and keeps the save up to date. */
export class LiveRun implements Driver {
  readonly mode = 'live';
  readonly controls = new Controls();
  /** Scenarios and tweaked rules are never saved or ranked. */
  ranked = true;

  // A resumed run takes a new id, so that two tabs that resume one run do not write over each other.
  private readonly id = nanoid(10);
  private readonly formerIds: string[];
  private readonly origin: string | undefined;
  private readonly commands: CommandLog;
  private assists: Assists;
  private feats: readonly FeatId[] = [];
  private played = false;
  private closed = false;
  private savedTick = -1;
  private readonly stopped = new AbortController();
  private readonly coach = new Coach((hint) => {
    saves.update(DEFENSE, 'hint', (save) => ({
      ...save,
      hintsSeen: [...new Set([...save.hintsSeen, hint])],
    }));
  });
  private readonly coaching = !isDebug();

  constructor(
    readonly run: Run,
    resumed?: { id: string; origin?: string; replay: Replay },
  ) {
    this.formerIds = resumed ? [resumed.id] : [];
    this.origin = resumed?.origin ?? resumed?.id;
    this.commands = resumed?.replay.commands ?? new CommandLog();
    this.assists = resumed?.replay.assists ?? NO_ASSISTS;
    this.controls.forgetPresses();

    const { signal } = this.stopped;
    const timer = setInterval(() => this.savedTick !== run.tick && this.checkpoint(), CHECKPOINT_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    addEventListener('pagehide', () => this.checkpoint(), { signal });
    onAway(() => this.checkpoint(), signal);
  }

  speed(): number {
    return saves.read(DEFENSE).assists.speedPercent / 100;
  }

  nextCommand(): Command | undefined {
    if (this.run.phase !== 'playing') return undefined;
    const { keys, assists } = saves.read(DEFENSE);
    const command = this.controls.read(keys, this.run.night !== null);
    return assists.autoFire && hasTarget(this.run) ? { ...command, fire: true } : command;
  }

  applied(command: Command): Partial<DefenseState> {
    const { assists, hintsSeen } = saves.read(DEFENSE);
    this.played = true;
    this.commands.push(command);
    this.assists = {
      autoFire: this.assists.autoFire || assists.autoFire,
      speedPercent: Math.min(this.assists.speedPercent, assists.speedPercent),
    };
    if (this.run.phase === 'over') return { result: this.close(), hint: null, feats: this.feats };
    if (command.pick !== null) this.controls.forgetPresses();
    if (command.pick !== null || this.run.phase !== 'playing') this.checkpoint();
    const hint = this.coaching && this.ranked ? this.coach.hintAfter(this.run, command, hintsSeen) : null;
    return { hint, feats: this.feats };
  }

  stop(): void {
    this.checkpoint();
    this.stopped.abort();
  }

  /** Moves the run to the history: it is over, or the player gives it up. */
  close(): Result {
    const run = this.toSaved();
    const counts = this.ranked && !this.closed && this.run.tick > 0;
    if (counts) this.award();
    const newRecord = counts && beatsRecord(saves.read(DEFENSE), run);
    if (counts) saves.update(DEFENSE, 'finish', (save) => withClosedRun(save, run, this.formerIds), this.id);
    if (counts && run.ended) {
      const { waves, night } = run.score;
      outcomes.publish('finished', { id: run.origin ?? run.id, waves, dawn: night?.dawn ?? false });
    }
    this.closed = true;
    return { run, ranked: this.ranked, newRecord };
  }

  /** The run is being tampered with: it stops counting, and leaves the save. */
  disqualify(): void {
    if (this.ranked && this.savedTick >= 0) {
      const others = ({ id }: SavedRun): boolean => id !== this.id;
      saves.update(
        DEFENSE,
        'disqualify',
        (save) => ({ ...save, unfinished: save.unfinished.filter(others) }),
        this.id,
      );
    }
    this.ranked = false;
  }

  /** The replay so far. It needs nothing from the run's state, which a crash may have left broken. */
  replayCode(): string {
    const { assists, commands, run } = this;
    return encodeReplay({
      ruleSetId: run.rules.id,
      seed: run.seed,
      assists,
      commands,
      night: run.night?.setup,
    });
  }

  /** Feats and dawns are stored as they happen, so they count even if the run is never finished. */
  private award(): void {
    const { run } = this;
    if (!isNight(run)) return;
    const before = saves.read(DEFENSE).night;
    const after = progressAfter(before, run);
    if (after === before) return;
    this.feats = [...this.feats, ...after.feats.slice(before.feats.length)];
    saves.update(DEFENSE, 'feat', (save) => ({ ...save, night: progressAfter(save.night, run) }));
  }

  private checkpoint(): void {
    if (!this.played || !this.ranked || this.closed) return;
    this.award();
    this.savedTick = this.run.tick;
    const run = this.toSaved();
    saves.update(DEFENSE, 'checkpoint', (save) => withCheckpoint(save, run, this.formerIds), this.id);
  }

  private toSaved(): SavedRun {
    const { id, origin, assists, run } = this;
    const ended = run.phase === 'over';
    return {
      id,
      ...(origin && { origin }),
      at: Date.now(),
      seed: run.seed,
      wave: run.wave,
      assists,
      ended,
      score: scoreOf(run),
      replay: this.replayCode(),
    };
  }
}
