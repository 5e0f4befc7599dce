import { SCHOOLS, type School } from '../../content/night/ids';
import { createRun } from '../../rules/createRun';
import type { Challenge } from '../../rules/night/definitions';
import type { NightRuleSet } from '../../rules/night/run';
import { setNightOf } from '../../rules/night/setup';
import { scoreOf } from '../../rules/snapshot';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../simulate';
import { EXPERT } from './styles';
import { vendorBot } from './vendor';

interface Attempt {
  build: School;
  waves: number;
  dawn: boolean;
  takings: number;
}

export interface ChallengeReport {
  id: string;
  won: boolean;
  attempts: Attempt[];
}

/** The expert tries its builds in turn, until one sees dawn. */
export function tryChallenge(rules: NightRuleSet, challenge: Challenge): ChallengeReport {
  const { seed, setup } = setNightOf(challenge);
  const attempts: Attempt[] = [];
  for (const build of SCHOOLS) {
    const run = createRun(rules, seed, 1, setup);
    playWithBot(run, vendorBot({ ...EXPERT, build }, seed), LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
    const { waves, night, service } = scoreOf(run);
    attempts.push({ build, waves, dawn: night!.dawn, takings: service!.takings });
    if (night!.dawn) break;
  }
  return { id: challenge.id, won: attempts.at(-1)!.dawn, attempts };
}
