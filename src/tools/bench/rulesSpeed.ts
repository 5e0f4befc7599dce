import { TICK_MS } from '../../kernel/FixedClock';
import { maskOfSeed, NIGHT_BOTS } from '../../games/defense/bots/night/simulate';
import { BOTS, playWithBot, TICKS_PER_MINUTE } from '../../games/defense/bots/simulate';
import { CLASSIC, MASK_NIGHT, RULE_SETS } from '../../games/defense/rules/ruleSets';
import { CommandLog } from '../../games/defense/replay/CommandLog';
import { Playback } from '../../games/defense/replay/Playback';
import { replayOf, type Replay } from '../../games/defense/replay/replay';
import { createRun } from '../../games/defense/rules/createRun';
import type { Mode } from './pages';

const SEEDS = 20;
const MINUTES = 20;

function recordBot(mode: Mode, seed: number): Replay {
  const [rules, bots] = mode === 'night' ? [MASK_NIGHT, NIGHT_BOTS] : [CLASSIC, BOTS];
  const run = createRun(rules, seed, 1, { mask: maskOfSeed(MASK_NIGHT, seed), difficulty: 1, day: null });
  const commands = new CommandLog();
  playWithBot(
    run,
    bots[seed % 2 ? 'casual' : 'expert'](seed, MASK_NIGHT),
    MINUTES * TICKS_PER_MINUTE,
    commands,
  );
  return replayOf(run, commands);
}

/** Game time over CPU time. Bots' runs are recorded first and then replayed, so their thinking is left out. */
export function rulesSpeed(mode: Mode): number {
  const replays = Array.from({ length: SEEDS }, (_, seed) => recordBot(mode, seed));
  const start = process.cpuUsage();
  let ticks = 0;
  for (const replay of replays) {
    const playback = new Playback(replay, RULE_SETS);
    playback.advance();
    ticks += playback.run.tick;
  }
  const { user, system } = process.cpuUsage(start);
  return (ticks * TICK_MS) / ((user + system) / 1000);
}
