import type { CharmId, MarketId } from '../../../content/night/tour';
import { latestBoss, type Hud } from '../../hud';
import { hooksOf } from '../../parts';
import { inOrderOfSpawning, type Snapshot } from '../../snapshot';
import type { Ghost } from '../Ghost';
import type { ServiceRun } from '../service/run';
import { banquetOf, type BanquetView } from './banquet';
import type { Weather } from './events';
import { marketOf } from './route';

/** What the HUD and the map show of the tour. */
export interface TourHud {
  route: readonly MarketId[];
  fork: readonly MarketId[] | null;
  charms: readonly CharmId[];
  /** Of the boss in the street, counted from 1. */
  phase: number | null;
  banquet: Pick<BanquetView, 'served' | 'courses'> | null;
}

export interface TourView {
  market: MarketId;
  route: readonly MarketId[];
  weather: Weather;
  banquet: BanquetView | null;
}

declare module '../../hud' {
  interface Hud {
    tour?: TourHud;
  }
}

/** What a player can see that it is doing. */
type Doing = 'away' | 'nodding' | 'dizzy';

declare module '../../snapshot' {
  interface EnemyView {
    doing?: Doing | null;
  }
}

export function weatherOf(run: ServiceRun): Weather {
  return hooksOf(run, 'weather')[0]?.() ?? {};
}

function doingOf({ tick }: ServiceRun, ghost: Ghost): Doing | null {
  if (ghost.status.awayUntilTick > tick) return 'away';
  if (ghost.trick.isNodding?.(ghost)) return 'nodding';
  return ghost.status.dizzyUntilTick > tick ? 'dizzy' : null;
}

export function tourHudOf(run: ServiceRun, hud: Hud): Hud {
  const { route, fork, charms } = run.service;
  const [boss, banquet] = [hud.boss && latestBoss(run), banquetOf(run)];
  hud.wave.boss &&= marketOf(run).boss;
  if (hud.boss) hud.boss.phased = true;
  hud.tour = {
    route,
    fork,
    charms,
    phase: boss ? boss.status.phase + 1 : null,
    banquet: banquet && { served: banquet.served, courses: banquet.courses },
  };
  return hud;
}

export function tourSnapshotOf(run: ServiceRun, snapshot: Snapshot): Snapshot {
  inOrderOfSpawning(run).forEach((ghost, index) => (snapshot.enemies[index]!.doing = doingOf(run, ghost)));
  const view: TourView = {
    market: marketOf(run).id,
    route: run.service.route,
    weather: { ...weatherOf(run) },
    banquet: banquetOf(run),
  };
  Object.assign(snapshot.night!, view);
  return snapshot;
}
