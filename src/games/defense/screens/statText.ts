import type { StatId } from '../content/stats';
import type { RuleSet } from '../rules/ruleSet';
import type { Text } from './text';

function tidy(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** A distance in rows, the one measure that a player can see on the street. */
export function inRows(distance: number, { street }: RuleSet): number {
  return Math.round((10 * distance) / street.rowHeight) / 10;
}

/** A distance as a percentage of the street's length. */
export function ofStreet(distance: number, { street }: RuleSet): number {
  return Math.min(100, Math.round((100 * distance) / (street.right - street.left)));
}

function rowsText(distance: number, rules: RuleSet, t: Text): string {
  return distance > 0 ? t('unit.rows', { count: inRows(distance, rules) }) : t('unit.none');
}

function streetText(distance: number, rules: RuleSet, t: Text): string {
  return distance > 0 ? t('unit.street', { percent: ofStreet(distance, rules) }) : t('unit.none');
}

/** The stats that the rules keep in pixels. Released rule sets are frozen, so they cannot be given a unit. */
const DISTANCES: Partial<Record<StatId, typeof rowsText>> = {
  burnSpread: rowsText,
  coinReach: rowsText,
  knockback: streetText,
  shotRange: streetText,
  sightRange: streetText,
};

export function statText(stat: StatId, value: number, rules: RuleSet, t: Text): string {
  const distanceText = DISTANCES[stat];
  if (distanceText) return distanceText(value, rules, t);
  const unit = rules.statTypes[stat]?.unit;
  if (unit === 'seconds') return t('unit.seconds', { value: tidy(value) });
  return unit === 'factor' ? `${Math.round(value * 100)}%` : tidy(value) + (unit === 'percent' ? '%' : '');
}

type Readout = [label: string, format: (value: number) => string];

/** How a stat reads on a card. One stat can govern two numbers. */
export function readoutsOf(stat: StatId, rules: RuleSet, t: Text): Readout[] {
  const { dishes, recipes } = rules;
  const label = t(`stat.${stat}`);
  switch (stat) {
    case 'homingRange':
      return [
        [label, (range) => `${Math.round(range * 100)}%`],
        [t('stat.slowSpread'), (range) => rowsText((range - 1) * dishes.bloodCake.slowSpread, rules, t)],
      ];
    case 'omeletteBonus': {
      const { boss, elite, minion } = dishes.omelette.percent;
      return [
        [label, (bonus) => `${[boss, elite, minion].map((percent) => tidy(percent + bonus)).join('/')}%`],
      ];
    }
    case 'killsDiscount':
      return [[label, (discount) => tidy(Number(recipes.omelette[0]?.amount) - discount)]];
    default:
      return [[label, (value) => statText(stat, value, rules, t)]];
  }
}
