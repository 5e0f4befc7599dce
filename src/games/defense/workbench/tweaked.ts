import type { Phrase } from '../../../kernel/text';
import type { Upgrade } from '../content/upgrades';
import type { Charm } from '../rules/night/service/definitions';
import { hasService } from '../rules/night/service/run';
import { ruleSet, type RuleSet } from '../rules/ruleSet';

/** The values that differ from a definition's, by the keys of `fields.ts`. Plain data, for a file or a worker. */
export type Tweak = Readonly<Partial<Record<string, string | number>>>;
/** By the id of a card or a charm. */
export type Tweaks = Readonly<Partial<Record<string, Tweak>>>;

function reworded(phrase: Phrase, of: 'name' | 'blurb', tweak: Tweak): Phrase {
  return { en: String(tweak[`${of}.en`] ?? phrase.en), zh: String(tweak[`${of}.zh`] ?? phrase.zh) };
}

function tweakedCard(card: Upgrade, tweak: Tweak): Upgrade {
  return {
    ...card,
    name: reworded(card.name, 'name', tweak),
    blurb: reworded(card.blurb, 'blurb', tweak),
    maxStacks: Number(tweak.maxStacks ?? card.maxStacks) || undefined,
    effects: card.effects.map((effect) => ({
      ...effect,
      by: Number(tweak[`effects.${effect.stat}`] ?? effect.by),
    })),
  };
}

function tweakedCharm(charm: Charm, tweak: Tweak): Charm {
  const numbers = Object.entries<number>({ ...charm.numbers });
  return {
    ...charm,
    name: reworded(charm.name, 'name', tweak),
    about: reworded(charm.about, 'blurb', tweak),
    price: Number(tweak.price ?? charm.price),
    numbers: Object.fromEntries(numbers.map(([name, value]) => [name, tweak[`numbers.${name}`] ?? value])),
  };
}

export function tweaked(rules: RuleSet, tweaks: Tweaks): RuleSet {
  const changed = <Each extends { id: string }>(
    list: readonly Each[],
    change: (each: Each, tweak: Tweak) => Each,
  ): Each[] => list.map((each) => (tweaks[each.id] ? change(each, tweaks[each.id]!) : each));
  return ruleSet({
    ...rules,
    upgrades: changed(rules.upgrades, tweakedCard),
    ...(hasService(rules) && { charms: changed(rules.charms, tweakedCharm) }),
  });
}
