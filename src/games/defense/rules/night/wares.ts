import type { NightRuleSet, NightRun } from './run';
import { challengeOf } from './setup';

/** The rule set's list of each kind of thing that is dealt or sold. */
const LISTS = { upgrade: 'upgrades', cart: 'carts', charm: 'charms' } as const;

export interface Ware {
  readonly id: string;
  readonly kind: keyof typeof LISTS;
}

/** Its cards, carts and charms. A replay names a locked one by its place here. */
export function waresIn(rules: NightRuleSet): Ware[] {
  return (Object.keys(LISTS) as Ware['kind'][]).flatMap((kind) => {
    const list = Reflect.get(rules, LISTS[kind]) as readonly { id: string }[] | undefined;
    return list?.map(({ id }) => ({ id, kind })) ?? [];
  });
}

/** Whether this card, cart or charm can be dealt or sold tonight. */
export function isOpen({ rules, night: { setup } }: Pick<NightRun, 'rules' | 'night'>, id: string): boolean {
  if (setup.locked?.includes(id)) return false;
  const barred = challengeOf(rules, setup)?.bars;
  return !barred || (barred !== id && waresIn(rules).find((ware) => ware.id === id)?.kind !== barred);
}
