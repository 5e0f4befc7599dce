import { sightOf } from '../../games/defense/bots/bot';
import { expertBot } from '../../games/defense/bots/expert';
import { CLASSIC } from '../../games/defense/content/ruleSets';
import { encodeReplay } from '../../games/defense/replay/codec';
import { CommandLog } from '../../games/defense/replay/CommandLog';
import { NO_ASSISTS } from '../../games/defense/replay/replay';
import type { Command } from '../../games/defense/rules/command';
import { createRun } from '../../games/defense/rules/createRun';
import type { Run } from '../../games/defense/rules/run';
import { scoreOf } from '../../games/defense/rules/snapshot';
import { step } from '../../games/defense/rules/step';
import type { SavedRun } from '../../games/defense/saveSection';

export interface Take {
  /** The run so far, as a save holds it. */
  saved: SavedRun;
  /** What the bot does next, a command a tick. */
  commands: Command[];
}

const LAST_WAVE = 15;
const SEEDS_TRIED = 500;

/** The first seed on which the expert bot meets the moment in good time. */
export function seedWith(isMoment: (run: Run) => boolean): number {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    const [run, bot] = [createRun(CLASSIC, seed), expertBot()];
    while (run.phase !== 'over' && run.wave <= LAST_WAVE) {
      step(
        run,
        bot(() => sightOf(run)),
      );
      if (isMoment(run)) return seed;
    }
  }
  throw new Error(`The moment to film comes in none of the first ${SEEDS_TRIED} seeds.`);
}

/** Lets the expert bot play until `isMoment`, and cuts its run `leadTicks` earlier. */
export function takeAround(
  seed: number,
  isMoment: (run: Run) => boolean,
  leadTicks: number,
  trailTicks: number,
): Take {
  const [run, bot] = [createRun(CLASSIC, seed), expertBot()];
  const commands: Command[] = [];
  const play = (): void => {
    const command = bot(() => sightOf(run));
    if (step(run, command)) commands.push(command);
  };
  while (!isMoment(run)) play();
  const cut = commands.length - leadTicks;
  for (let left = trailTicks; left > 0; left--) play();

  const [earlier, log] = [createRun(CLASSIC, seed), new CommandLog()];
  for (const command of commands.slice(0, cut)) {
    step(earlier, command);
    log.push(command);
  }
  const replay = encodeReplay({ ruleSetId: CLASSIC.id, seed, assists: NO_ASSISTS, commands: log });
  return {
    saved: {
      id: 'bot',
      at: 0,
      seed,
      wave: earlier.wave,
      assists: NO_ASSISTS,
      ended: false,
      score: scoreOf(earlier),
      replay,
    },
    commands: commands.slice(cut),
  };
}
