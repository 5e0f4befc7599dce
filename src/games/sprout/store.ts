import { create } from 'zustand';
import { randomSeed } from '../../platform/seeds';
import { saves } from '../../platform/save';
import type { Stage } from './content/growth';
import { harvested, watched, watered, type Grant } from './rules/garden';
import { SPROUT } from './saveSection';

export interface Showing {
  stage: Stage;
  water: number;
  /** The size of the latest watering shown, or 0. */
  poured: number;
}

/** What the live scene has got to, so that the words beside it keep in step. Null while there is none. */
export const useShowing = create<{ showing: Showing | null }>(() => ({ showing: null }));

/** The water that the latest game in this tab has earned. */
export const useEarned = create<Grant>(() => ({ grantId: '', water: 0 }));

export function grantWater(grant: Grant): void {
  if (!saves.read(SPROUT).granted.includes(grant.grantId)) useEarned.setState(grant);
  saves.update(SPROUT, 'water', (garden) => watered(garden, grant));
}

export function markWatched(harvests: number, water: number): void {
  saves.update(SPROUT, 'watch', (garden) => watched(garden, harvests, water));
}

export function harvest(): void {
  const [at, seed] = [Date.now(), randomSeed()];
  const { harvests } = saves.read(SPROUT);
  saves.update(SPROUT, 'harvest', (garden) =>
    garden.harvests === harvests ? harvested(garden, at, seed) : garden,
  );
}

export function putOut(decoration: string, out: boolean): void {
  saves.update(SPROUT, 'decorate', (garden) => {
    const others = garden.putAway.filter((id) => id !== decoration);
    return { ...garden, putAway: out ? others : [...others, decoration] };
  });
}
