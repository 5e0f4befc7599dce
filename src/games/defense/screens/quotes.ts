import type { Values } from '../../../platform/language';
import type { RuleSet } from '../rules/ruleSet';

interface Quoting {
  readonly id: string;
  readonly numbers?: object;
  quotes?(numbers: object, rules: object): Values;
}

/** The numbers that a definition's text may quote. */
export function quotesOf(definition: Quoting, rules: RuleSet): Values {
  const { numbers = {} } = definition;
  return { ...numbers, ...definition.quotes?.(numbers, rules) };
}
