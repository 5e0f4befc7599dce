import { effectOf, EFFECTS, type Trigger } from '../content/abilities';
import type { Card } from '../content/record';
import { cardOf, type Entry, type Ruled } from '../rules/game';
import type { Say } from './text';

const PRINTED = ['hp', 'strength', 'attack', 'magic', 'weight', 'light', 'xp', 'gold', 'vp'] as const;
type Printed = (typeof PRINTED)[number];
export const STATS = [...PRINTED, 'shield', 'dark'] as const;
export type Stat = (typeof STATS)[number];

export function statsOf(
  { hero, monster, equipment, light, goldValue, vp }: Card,
  hp = monster?.hp,
): [Printed, number][] {
  const all: Record<Printed, number | undefined> = {
    hp,
    strength: hero?.strength,
    attack: equipment?.attack,
    magic: hero?.magicAttack ?? equipment?.magicAttack,
    weight: equipment?.weight,
    light,
    xp: monster?.xpGain,
    gold: monster?.goldGain ?? goldValue,
    vp,
  };
  return PRINTED.flatMap((stat): [Printed, number][] => (all[stat] ? [[stat, all[stat]]] : []));
}

export function kindOf({ type, subTypes, hero, monster }: Card, t: Say): string {
  return [
    t(`type.${type}`, { count: hero?.level ?? monster?.tier ?? 0 }),
    ...subTypes.slice(-1).map((name) => t(`subType.${name}`)),
  ].join(' · ');
}

/** A card's rules, made from its record: when each applies, and what it does. */
export function rulesOf(card: Card, t: Say): [when: string, what: string][] {
  const lines = (Object.keys(EFFECTS) as Trigger[]).flatMap((when): [string, string][] => {
    const effect = effectOf(card, when);
    return effect ? [[t(`when.${when}`), t(`effect.${effect.name}`, { count: effect.amount })]] : [];
  });
  if (card.monster?.penalty) lines.push(['', t('rule.penalty', { count: card.monster.penalty })]);
  if (card.requirements.minLevel) lines.push(['', t('rule.minLevel', { count: card.requirements.minLevel })]);
  return lines;
}

export function logLine(game: Ruled, entry: Entry, t: Say): string {
  const card = 'piece' in entry ? cardOf(game, entry.piece) : null;
  const count = 'count' in entry ? entry.count : 0;
  return t(`log.${entry.what}`, {
    name: card ? t(card.name) : '',
    count,
    ...('from' in entry && { from: t(cardOf(game, entry.from).name) }),
    ...('effect' in entry && { effect: t(`effect.${entry.effect}`, { count }) }),
    ...('hp' in entry && { hp: entry.hp, xp: card!.monster!.xpGain, gold: card!.monster!.goldGain }),
  });
}
