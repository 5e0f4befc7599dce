import { stateOf } from '../parts';
import type { NightRun } from './run';
import { system } from './service/definitions';
import { isServiceRun } from './service/run';
import { takingsOf } from './service/tips';

/** Notes the takings as each wave opens, for a friend to race against. */
export const ledger = system({
  id: 'ledger',
  state: () => ({ atOpenings: [] as number[] }),
  hooks: (run, _, { atOpenings }) => ({
    waveOpens() {
      if (atOpenings.length <= run.rules.march.dawnWave) atOpenings.push(takingsOf(run));
    },
  }),
});

/** The takings by the end of each wave up to dawn. That of a wave still open is as it stands. */
export function takingsByWave(run: NightRun): number[] | undefined {
  const state = stateOf<{ atOpenings: number[] }>(run, ledger.id);
  if (!state || !isServiceRun(run)) return undefined;
  return [...state.atOpenings.slice(1), takingsOf(run)].slice(0, run.rules.march.dawnWave);
}
