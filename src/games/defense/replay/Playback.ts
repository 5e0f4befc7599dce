import type { RuleSet } from '../rules/ruleSet';
import type { Command } from '../rules/command';
import { createRun } from '../rules/createRun';
import type { Run } from '../rules/run';
import { step } from '../rules/step';
import { ReplayError, type Replay } from './replay';

/** Feeds a replay's commands to a fresh run. */
export class Playback {
  readonly run: Run;
  /** How many commands have been taken. */
  played = 0;
  private readonly commands: Iterator<Command, undefined>;
  private upcoming: Command | undefined;

  constructor(replay: Replay, ruleSets: readonly RuleSet[]) {
    const rules = ruleSets.find(({ id }) => id === replay.ruleSetId);
    if (!rules) throw new ReplayError('newer');
    const setup = rules.mode.unpackSetup(rules, replay.seed, replay.setup);
    if (typeof setup === 'string') throw new ReplayError(setup);
    this.run = createRun(rules, replay.seed, 1, setup);
    this.commands = replay.commands[Symbol.iterator]();
    this.upcoming = this.commands.next().value;
  }

  get finished(): boolean {
    return this.upcoming === undefined;
  }

  takeCommand(): Command | undefined {
    const command = this.upcoming;
    this.upcoming = this.commands.next().value;
    if (command) this.played++;
    return command;
  }

  /** Plays up to `count` commands, stopping early as `untilWave` starts. Returns whether more is to do. */
  advance(count = Infinity, untilWave = Infinity): boolean {
    for (let done = 0; done < count; done++) {
      const command = this.run.wave < untilWave && this.takeCommand();
      if (!command) return false;
      // A real run records only commands that were applied.
      const fits = (command.pick !== null) === (this.run.phase !== 'playing');
      if (!fits || !step(this.run, command)) throw new ReplayError('damaged');
    }
    return true;
  }
}
