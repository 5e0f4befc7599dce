import type { EnemyKind } from '../../../content/ids';
import type { MarketId } from '../../../content/night/tour';
import { entryOf, type Choice } from '../../ruleSet';
import { restat } from '../../stats';
import { openCounter } from '../service/counter';
import { system, type Market } from '../service/definitions';
import type { ServiceRun } from '../service/run';

/** Where he is or, once he has chosen, where he is going. */
export function marketOf({ rules, service }: ServiceRun): Market {
  return entryOf(rules.markets, service.route.at(-1)!);
}

export function bossDueIn(run: ServiceRun, wave: number): EnemyKind | null {
  return wave % run.rules.waves.bossEvery === 0 ? marketOf(run).boss : null;
}

/** The markets on offer after this wave, if any. */
function forkAfter({ rules, wave }: ServiceRun): readonly MarketId[] | undefined {
  return rules.service.tour.legs[wave / rules.waves.bossEvery];
}

export function routeChoices({ service }: ServiceRun): Choice[] {
  return service.fork!.map((market, pick) => ({ id: `market:${market}`, pick }));
}

/** Returns false for a pick that is not on offer. */
export function chooseMarket(run: ServiceRun, pick: number): boolean {
  const { service, night } = run;
  const market = service.fork![pick];
  if (!market) return false;
  service.fork = null;
  service.route = [...service.route, market];
  night.tally.markets = service.route.length;
  restat(run, run.wave + 1);
  run.events.publish('MarketChosen', { market });
  openCounter(run);
  return true;
}

/** The way is chosen before the counter, whose forecast depends on it. */
export const route = system({
  id: 'route',
  hooks: (run) => ({
    delaysNextWave() {
      run.service.fork = forkAfter(run) ?? null;
      return run.service.fork !== null;
    },
  }),
});
