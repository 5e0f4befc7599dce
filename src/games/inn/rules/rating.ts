import { clamp } from '../../../kernel/numbers';
import { DISHES, TIERS } from '../content/dishes';
import { WEAR } from '../content/facilities';
import { BANQUET, GUESTS, PATIENCE, TIPS } from '../content/guests';
import type { DishId } from '../content/ids';
import { RUSH, YIELDS } from '../content/stations';
import type { Guest, Inn, Worker } from '../state';
import { clampPercent } from './numbers';
import { boostOf, perkOf } from './perks';
import { bandOf } from './quality';
import { outputOf } from './workers';

const REPUTATION = { eachStar: 0.0062, neutralStars: 2.5, halvedAt: 4, stallsAt: 115, loss: 0.01 };

export function patienceOf(inn: Inn, guest: Pick<Guest, 'atBanquet'>): number {
  return (
    PATIENCE *
    (guest.atBanquet ? BANQUET.patience : 1) *
    (boostOf(inn, 'patience') + YIELDS.patience * outputOf(inn, 'stage'))
  );
}

export function starsFor(inn: Inn, guest: Guest, dish: DishId, server: Worker): number {
  const wait = guest.waited / patienceOf(inn, guest);
  const parts = [
    2.5,
    wait <= 0.5 ? 0.7 : wait <= 1 ? 0 : wait <= 1.5 ? -1 : -2,
    bandOf(guest.quality).stars,
    DISHES[dish].course === GUESTS[guest.kind].likes ? 0.5 : 0,
    0.06 * server.skills.service.level,
    YIELDS.stageStars * outputOf(inn, 'stage'),
    perkOf(inn, 'stars'),
    guest.rushed ? RUSH.stars : 0,
    inn.cleanliness < WEAR.minded ? -0.5 : 0,
    inn.repair < WEAR.minded ? -0.5 : 0,
  ];
  return clamp(Math.round(parts.reduce((sum, part) => sum + part)), 1, 5);
}

/** A name is made quickly at first, and ever more slowly. */
export function hearRating(inn: Inn, stars: number, dish: DishId | null): void {
  const { reputation, satisfaction } = TIERS[dish ? DISHES[dish].difficulty : 1];
  const praise = stars - REPUTATION.neutralStars;
  const gain =
    (REPUTATION.eachStar * (1 + reputation / 10) * (1 - inn.reputation / REPUTATION.stallsAt)) /
    (1 + inn.reputation / REPUTATION.halvedAt);
  inn.reputation = clampPercent(
    inn.reputation + praise * (praise > 0 ? gain : Math.min(gain * 2, REPUTATION.loss)),
  );
  const felt = clampPercent((stars - 1) * 22 + (praise > 0 ? satisfaction / 2 : 0));
  inn.satisfaction += (felt - inn.satisfaction) / 50;
}

export function tipShare(inn: Inn, stars: number): number {
  return (TIPS[stars - 1] ?? 0) * boostOf(inn, 'tips');
}
