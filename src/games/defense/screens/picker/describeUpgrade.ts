import type { UpgradeId } from '../../content/ids';
import type { RuleSet } from '../../content/ruleSets';
import type { StatId } from '../../content/stats';
import { statsFrom } from '../../rules/upgrades';
import type { Text } from '../text';
import type { UpgradeCardProps } from './UpgradeCard';

type Readout = [label: string, format: (value: number) => string];

function tidy(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** How a stat reads to a player. One stat can govern two numbers. */
function readoutsOf(stat: StatId, { dishes }: RuleSet, t: Text): Readout[] {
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
    case 'buffSeconds':
    case 'reloadSeconds':
      return [[label, (seconds) => t('unit.seconds', { value: tidy(seconds) })]];
    case 'chainKeptPercent':
      return [[label, (percent) => `${tidy(percent)}%`]];
    default:
      return [[label, tidy]];
  }
}

/** A card's props, worked out by the same functions that apply the upgrade. */
export function describeUpgrade(
  id: UpgradeId,
  rules: RuleSet,
  owned: Partial<Record<UpgradeId, number>>,
  t: Text,
): UpgradeCardProps {
  const { pool, maxStacks = 0, effects } = rules.upgrades[id];
  const stacks = owned[id] ?? 0;
  const [now, next] = [statsFrom(rules, owned), statsFrom(rules, { ...owned, [id]: stacks + 1 })];
  const [first, second] = effects.flatMap(({ stat }) =>
    readoutsOf(stat, rules, t).map(([label, format]) => ({
      label,
      now: format(now[stat]),
      next: format(next[stat]),
    })),
  );
  return {
    name: t(`upgrade.${id}.name`),
    blurb: t(`upgrade.${id}.blurb`),
    picture: id,
    boss: pool === 'boss',
    stacks,
    maxStacks,
    stat: first?.label ?? '',
    now: first?.now ?? '',
    next: first?.next ?? '',
    secondStat: second?.label ?? '',
    secondNow: second?.now ?? '',
    secondNext: second?.next ?? '',
  };
}
