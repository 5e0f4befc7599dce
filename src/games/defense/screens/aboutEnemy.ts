import { useSay } from '../../../platform/language';
import type { EnemyKind } from '../content/ids';
import { enemyOf, type RuleSet } from '../rules/ruleSet';
import { quotesOf } from './quotes';

/** Says what a kind of enemy does under these rules. */
export function useAboutEnemy(rules: RuleSet): (kind: EnemyKind) => string {
  const say = useSay();
  return (kind) => say(enemyOf(rules, kind).about, quotesOf(enemyOf(rules, kind), rules));
}
