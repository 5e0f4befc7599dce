import type { Phrase } from '../../../kernel/text';
import type { RuleSet } from './ruleSet';

type Group = 'challenge' | 'upgrade' | 'enemy' | 'mask' | 'twist' | 'cart' | 'charm' | 'market';
export type NameTable = Record<`${Group}.${string}.name` | `mask.${string}.move` | `stat.${string}`, Phrase>;

interface Named {
  readonly id: string;
  readonly name: Phrase;
  readonly move?: { readonly name: Phrase };
}

const LISTS: Record<Group, string> = {
  challenge: 'challenges',
  upgrade: 'upgrades',
  enemy: 'enemies',
  mask: 'masks',
  twist: 'twists',
  cart: 'carts',
  charm: 'charms',
  market: 'markets',
};

/** One kind of thing from all these rule sets, in the order in which each first came. */
export function everyOne(ruleSets: readonly RuleSet[], group: Group): Named[] {
  const all = ruleSets.flatMap((rules) => (Reflect.get(rules, LISTS[group]) as Named[] | undefined) ?? []);
  return [...new Map(all.map((each) => [each.id, each])).values()];
}

/** What definitions are called, for wherever only an id is at hand, as in a saved run. */
export function namesIn(ruleSets: readonly RuleSet[]): NameTable {
  const names = (Object.keys(LISTS) as Group[]).flatMap((group) =>
    everyOne(ruleSets, group).flatMap(({ id, name, move }) => [
      [`${group}.${id}.name`, name],
      ...(move ? [[`${group}.${id}.move`, move.name]] : []),
    ]),
  );
  const labels = ruleSets.flatMap(({ statTypes }) =>
    Object.entries(statTypes).flatMap(([id, { label }]) => (label ? [[`stat.${id}`, label]] : [])),
  );
  return Object.fromEntries([...names, ...labels]) as NameTable;
}
