import { nanoid } from 'nanoid';
import { useDevice } from '../../../platform/input/device';
import { onAway } from '../../../platform/input/keyboard';
import { isDebug } from '../../../platform/query';
import { saves } from '../../../platform/save';
import type { HintId } from '../content/controls';
import type { FeatId } from '../content/night/feats';
import { encodeReplay, isFull } from '../replay/codec';
import { CommandLog } from '../replay/CommandLog';
import type { Claim } from '../replay/raceCode';
import { NO_ASSISTS, replayOf, type Assists, type Replay } from '../replay/replay';
import type { Command } from '../rules/command';
import { muzzleX } from '../rules/combat';
import type { Enemy } from '../rules/entities';
import type { Run } from '../rules/run';
import { scoreOf } from '../rules/snapshot';
import { DEFENSE, type SavedRun } from '../saveSection';
import type { DefenseState, Result } from '../store';
import type { Driver } from './loop';
import { Coach } from './Coach';
import { Controls } from './Controls';
import { PLAY, playOf } from './modes';
import { reportClosed } from './outcomes';
import { beatsRecord } from './records';
import { RunSlot } from './RunSlot';
import { Steering } from './Steering';

const CHECKPOINT_MS = 1000;

/** Auto-fire spends no rounds on an empty row, and looks at who would be hit first. */
function hasTarget(run: Run): boolean {
  const { enemies, player, buff, stats, rules } = run;
  const muzzle = muzzleX(run);
  const wanted = (enemy: Enemy): boolean => PLAY[rules.mode.id].firesAt(run, enemy);
  let first: Enemy | undefined;
  for (const enemy of enemies.items) {
    const { x, y, half, veiled } = enemy;
    if (veiled || x - half >= muzzle + stats.shotRange) continue;
    if (buff === 'bloodCake' && wanted(enemy)) return true;
    if (x + half > muzzle && Math.abs(y - player.y) < half && (!first || x < first.x)) first = enemy;
  }
  return first !== undefined && wanted(first);
}

function markSeen(hint: HintId): void {
  saves.update(DEFENSE, 'hint', (save) => ({ ...save, hintsSeen: [...new Set([...save.hintsSeen, hint])] }));
}

/** The player's run: reads the controls, records the replay and keeps the save up to date. */
export class LiveRun implements Driver {
  readonly kind = 'live';
  readonly steering: Steering;
  readonly controls: Controls;
  readonly id: string;
  readonly slot: RunSlot;
  /** Scenarios and tweaked rules are never saved or ranked. */
  ranked = true;
  /** The friend that it is played against. */
  rival: Claim | undefined;

  private readonly saved: SavedRun | undefined;
  private readonly commands: CommandLog;
  private assists: Assists;
  /** Those earned since the run was opened. */
  private feats: readonly FeatId[] = [];
  private closed = false;
  private savedCommands: number;
  private readonly stopped = new AbortController();
  private readonly coach: Coach;
  private readonly coaching = !isDebug();

  constructor(
    readonly run: Run,
    resumed?: { saved: SavedRun; replay: Replay },
  ) {
    this.saved = resumed?.saved;
    this.id = this.saved?.id ?? nanoid(10);
    this.rival = this.saved?.rival;
    this.slot = new RunSlot(this.id, this.saved);
    this.commands = resumed?.replay.commands ?? new CommandLog();
    this.savedCommands = this.commands.count;
    this.assists = resumed?.replay.assists ?? NO_ASSISTS;
    this.steering = new Steering(run);
    this.controls = new Controls(this.steering);
    this.controls.forgetPresses();
    this.coach = new Coach(markSeen, PLAY[run.rules.mode.id].lessons);

    const { signal } = this.stopped;
    const timer = setInterval(() => this.checkpoint(), CHECKPOINT_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    addEventListener('pagehide', () => this.checkpoint(), { signal });
    onAway(() => this.checkpoint(), signal);
  }

  /** Another tab has played it on, ended it or imported over it. */
  get isElsewhere(): boolean {
    return this.ranked && !this.closed && !this.slot.isOurs(saves.read(DEFENSE));
  }

  speed(): number {
    return saves.read(DEFENSE).assists.speedPercent / 100;
  }

  nextCommand(): Command | undefined {
    if (this.run.phase !== 'playing') return undefined;
    const { keys, assists } = saves.read(DEFENSE);
    const command = this.controls.read(keys, this.run.rules.mode.acts.length > 0);
    // Both thumbs are busy, so by touch this is how the game is played, and no assist.
    const firesHimself = assists.autoFire || useDevice.getState().device === 'touch';
    return firesHimself && hasTarget(this.run) ? { ...command, fire: true } : command;
  }

  applied(command: Command): Partial<DefenseState> {
    const { assists, hintsSeen } = saves.read(DEFENSE);
    this.commands.push(command);
    this.assists = {
      autoFire: this.assists.autoFire || assists.autoFire,
      speedPercent: Math.min(this.assists.speedPercent, assists.speedPercent),
    };
    if (this.hasEnded()) {
      const result = this.close();
      this.run.phase = 'over';
      return { result, hint: null, feats: this.feats };
    }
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
    const counts = this.ranked && !this.closed && this.run.tick > 0;
    this.closed = true;
    if (counts) this.award();
    const run = this.toSaved();
    const newRecord = counts && playOf(run).isWorthAStamp(run) && beatsRecord(saves.read(DEFENSE), run);
    if (counts) {
      this.slot.close(run);
      reportClosed(run);
    }
    return { run, ranked: this.ranked, newRecord };
  }

  /** The run is being tampered with: it stops counting. What was saved before that can still be continued. */
  disqualify(): void {
    this.ranked = false;
  }

  /** The replay so far. It needs nothing from the run's state, which a crash may have left broken. */
  replayCode(): string {
    return encodeReplay(replayOf(this.run, this.commands, this.assists));
  }

  /** A run also ends once its replay could hold no more. */
  private hasEnded(): boolean {
    return this.run.phase === 'over' || (this.ranked && isFull(this.commands));
  }

  private award(): void {
    const earned = PLAY[this.run.rules.mode.id].award(this.run, this.id);
    if (earned.length > 0) this.feats = [...this.feats, ...earned];
  }

  private checkpoint(): void {
    if (this.commands.count === this.savedCommands || !this.ranked || this.closed) return;
    this.savedCommands = this.commands.count;
    this.award();
    this.slot.keep(this.toSaved());
  }

  private toSaved(): SavedRun {
    const { id, saved, assists, run, rival } = this;
    const counts = PLAY[run.rules.mode.id].countsOf(run);
    const feats = [...new Set([...(saved?.feats ?? []), ...this.feats])];
    return {
      id,
      ...(saved?.origin && { origin: saved.origin }),
      at: Date.now(),
      rules: run.rules.id,
      seed: run.seed,
      wave: run.wave,
      assists,
      ended: this.hasEnded(),
      score: scoreOf(run),
      ...(feats.length > 0 && { feats }),
      ...(counts && { counts }),
      ...(rival && { rival }),
      replay: this.replayCode(),
    };
  }
}
