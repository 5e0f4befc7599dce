import { TICK_MS } from '../../kernel/FixedClock';
import { BOTS, playWithBot, TICKS_PER_MINUTE } from '../../games/defense/bots/simulate';
import { CLASSIC } from '../../games/defense/content/ruleSets';
import { CommandLog } from '../../games/defense/replay/CommandLog';
import { Playback } from '../../games/defense/replay/Playback';
import { NO_ASSISTS, type Replay } from '../../games/defense/replay/replay';
import { createRun } from '../../games/defense/rules/createRun';

const SEEDS = 20;
const MINUTES = 20;

/** Game time over CPU time. Bots' runs are recorded first and then replayed, so their thinking is left out. */
export function rulesSpeed(): number {
  const replays = Array.from({ length: SEEDS }, (_, seed): Replay => {
    const commands = new CommandLog();
    playWithBot(
      createRun(CLASSIC, seed),
      BOTS[seed % 2 ? 'casual' : 'expert'](seed),
      MINUTES * TICKS_PER_MINUTE,
      commands,
    );
    return { ruleSetId: CLASSIC.id, seed, assists: NO_ASSISTS, commands };
  });
  const start = process.cpuUsage();
  let ticks = 0;
  for (const replay of replays) {
    const playback = new Playback(replay, [CLASSIC]);
    playback.advance();
    ticks += playback.run.tick;
  }
  const { user, system } = process.cpuUsage(start);
  return (ticks * TICK_MS) / ((user + system) / 1000);
}
