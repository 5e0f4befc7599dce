import { clamp } from '../../../../kernel/numbers';
import type { Spot } from '../../rules/snapshot';
import type { Sight } from '../bot';

/** The room that it leaves beside a marked patch, and beside a cleaver's row. */
const BERTH = { patch: 25, cleaver: 110 };
const SIDESTEP = 165;
/** It goes for coins only while its target is at least this far from it. */
const LEISURE = 620;

function isSafe({ night }: Sight, { x, y }: Spot): boolean {
  return (
    night!.warnings.every(
      (warning) => warning.boss !== 'frenzied' || Math.abs(warning.y - y) >= BERTH.cleaver,
    ) &&
    (night!.dangers ?? []).every(
      (patch) =>
        Math.abs(patch.x - x) > patch.width / 2 + BERTH.patch ||
        Math.abs(patch.y - y) > patch.height / 2 + BERTH.patch,
    )
  );
}

/** Where it wants to be, unless that or where it stands is about to be struck. */
export function safeSpot(sight: Sight, wanted: Spot): Spot {
  const { player, rules } = sight;
  const halfWay = { x: (player.x + wanted.x) / 2, y: (player.y + wanted.y) / 2 };
  if (isSafe(sight, wanted) && isSafe(sight, halfWay)) return wanted;
  if (isSafe(sight, player)) return player;
  const { reach, rows } = rules.street;
  const steps = [-SIDESTEP, SIDESTEP].flatMap((step) => [
    { x: clamp(player.x + step, reach.left, reach.right), y: player.y },
    { x: player.x, y: clamp(player.y + step, reach.top, reach.bottom) },
  ]);
  const near = rows.toSorted((a, b) => Math.abs(a - player.y) - Math.abs(b - player.y));
  return [...steps, ...near.map((y) => ({ x: player.x, y }))].find((spot) => isSafe(sight, spot)) ?? wanted;
}

/** As near to its target as its mask, its cards and the wind ask for. */
export function gapOf({ stats, night }: Sight): number {
  const { lanterns, closeBonus, zapDamage, farBonus } = stats;
  return lanterns ? 280 : closeBonus || zapDamage || night?.weather?.wind ? 380 : farBonus ? 800 : 560;
}

/** Toward the nearest coin, as far as it can go and still have its target in front. */
export function towardCoins({ night, player, stats }: Sight, wanted: Spot, frontX: number): Spot {
  const distance = ({ x, y }: Spot): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  const [coin] = (night!.coins ?? []).toSorted((a, b) => distance(a) - distance(b));
  if (!coin) return wanted;
  const slack = 0.6 * stats.coinReach!;
  const x = Math.min(clamp(wanted.x, coin.x - slack, coin.x + slack), frontX - 220);
  return { x, y: frontX - x > LEISURE ? clamp(wanted.y, coin.y - slack, coin.y + slack) : wanted.y };
}
