// What a bot makes of a market's rule, a boss and the banquet.
import type { DishId } from '../../content/ids';
import type { Spot } from '../../rules/snapshot';
import type { Target } from '../aiming';
import type { Sight } from '../bot';

/** It minds a procession from this far off, and stands this near it to shoot from its far side. */
const PROCESSION = { margin: 90, stand: 30 };
/** It leaves for the offering table only while no gatecrasher is left of this. */
const ERRAND_X = 1200;
const WELL_WITHIN = 50;

/** A false copy, or a boss who is nodding off. */
export function isBestLeftAlone({ kind, doing }: Target): boolean {
  return kind === 'double' || doing === 'nodding';
}

/** Where it has to stand, if a procession is between it and its target. */
export function pastProcession({ night }: Sight, post: Spot, target?: Spot): Spot {
  const procession = night?.weather?.procession;
  if (!procession || !target || target.x < procession.x) return post;
  const isAcross = target.y > procession.top && target.y < procession.bottom + PROCESSION.margin;
  return isAcross ? { x: Math.max(post.x, procession.x - PROCESSION.stand), y: post.y } : post;
}

export function isCutOff(sight: Sight, target?: Spot): boolean {
  return pastProcession(sight, sight.player, target).x > sight.player.x + PROCESSION.stand;
}

/** The way to the banquet's table, and the dish to cook there, when it has the food and the time. */
export function errandOf(
  sight: Sight,
  rabble: readonly Target[],
): { goal: Spot; dish: DishId | null } | null {
  const { night, ready, buff, player } = sight;
  const banquet = night?.banquet;
  if (!banquet?.order || rabble.some(({ x }) => x < ERRAND_X)) return null;
  if (buff !== banquet.order && !ready.includes(banquet.order)) return null;
  const goal = { x: banquet.x - banquet.reach + WELL_WITHIN, y: banquet.y };
  const [across, down, near] = [player.x - banquet.x, player.y - banquet.y, banquet.reach + WELL_WITHIN];
  return { goal, dish: across * across + down * down < near * near ? banquet.order : null };
}
