import type { StatId } from '../content/stats';
import type { RuleSet } from '../rules/ruleSet';
import type { Text } from './text';

function tidy(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function statText(stat: StatId, value: number, rules: RuleSet, t: Text): string {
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
        [label, (range) => tidy(range * dishes.bloodCake.lockOnRange)],
        [t('stat.slowSpread'), (range) => tidy((range - 1) * dishes.bloodCake.slowSpread)],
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
