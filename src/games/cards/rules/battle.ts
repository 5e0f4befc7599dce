import { effectOf, type Effect, type EffectName } from '../content/abilities';
import type { Card } from '../content/record';
import type { Rank } from '../content/ruleSet';
import { aurasOf, hpOf, lightNeeded, type Field } from './auras';
import { cardOf, SLOTS, sumOf, type Loadout, type Piece, type Slot } from './game';

export type Reason = EffectName<'onBattle' | 'aura'> | 'base' | 'tooHeavy' | 'tooJunior';

/** One line of the sum. `needs` and `has` explain a card that adds nothing. */
export interface Term {
  piece: Piece;
  reason: Reason;
  amount: number;
  needs?: number;
  has?: number;
}

export interface Battle {
  physical: Term[];
  magic: Term[];
  light: { has: number; needs: number; lost: number };
  /** What halving takes off. */
  halvedBy: number;
  attack: number;
  hp: number;
  /** How many heroes the hand lacks for this monster to be attacked at all. */
  heroesShort: number;
  wins: boolean;
}

const SLOT_BY_TYPE: Partial<Record<Card['type'], Slot>> = {
  Hero: 'hero',
  Weapon: 'arms',
  Spell: 'arms',
  Food: 'support',
  Item: 'support',
};

export function slotFor(field: Field, piece: Piece): Slot | undefined {
  const { type, hero, equipment } = cardOf(field, piece);
  if (type === 'Basic') return hero ? 'hero' : equipment ? 'arms' : 'support';
  return SLOT_BY_TYPE[type];
}

/** The slotted weapon or spell, if the hero cannot use it. */
export function unusableIn({ physical, magic }: Battle): Piece | undefined {
  return [...physical, ...magic].find(({ needs }) => needs !== undefined)?.piece;
}

export function piecesIn(loadout: Loadout): Piece[] {
  return SLOTS.flatMap((slot) => loadout[slot] ?? []);
}

function heroesIn(field: Field): number {
  return field.hand.filter((piece) => cardOf(field, piece).hero).length;
}

export function totalOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { amount }) => sum + amount, 0);
}

/** Takes `amount` away, but never more than there is. */
function reduce(terms: Term[], piece: Piece, reason: Reason, amount = Infinity): void {
  const taken = Math.min(amount, totalOf(terms));
  if (taken > 0) terms.push({ piece, reason, amount: -taken });
}

function strengthTerms(field: Field, hero: Piece, support: Piece | undefined): Term[] {
  const terms: Term[] = [{ piece: hero, reason: 'base', amount: cardOf(field, hero).hero!.strength }];
  const meal = support && effectOf(cardOf(field, support), 'onBattle');
  if (support && meal?.name === 'strength')
    terms.push({ piece: support, reason: 'strength', amount: meal.amount });
  for (const { piece, amount } of aurasOf(field, 'weaken')) reduce(terms, piece, 'weaken', amount);
  return terms;
}

/** Why the hero cannot use these arms, if so. */
function hindrance(field: Field, arms: Piece, hero: Piece, strength: number): Term | null {
  const {
    equipment,
    requirements: { minLevel = 0 },
  } = cardOf(field, arms);
  const { level } = cardOf(field, hero).hero!;
  if (strength < equipment!.weight)
    return { piece: arms, reason: 'tooHeavy', amount: 0, needs: equipment!.weight, has: strength };
  return level < minLevel
    ? { piece: arms, reason: 'tooJunior', amount: 0, needs: minLevel, has: level }
    : null;
}

/** Which side of the sum a slotted card's effect joins, and how many times. */
function bonusOf(
  { name }: Effect<'onBattle'>,
  field: Field,
  rank: Rank,
  { arms, support }: Loadout,
): ['physical' | 'magic', number] {
  const is = (piece: Piece | undefined, type: Card['type']): number =>
    Number(piece !== undefined && cardOf(field, piece).type === type);
  const { subTypes } = cardOf(field, field.hall[rank - 1]!);
  switch (name) {
    case 'attack':
      return ['physical', 1];
    case 'withWeapon':
      return ['physical', is(arms, 'Weapon')];
    case 'withFood':
      return ['physical', is(support, 'Food')];
    case 'perHero':
      return ['physical', heroesIn(field) - 1];
    case 'perRank':
      return ['physical', rank];
    case 'vsBeast':
      return ['physical', Number(subTypes.includes('Beast'))];
    case 'magic':
      return ['magic', 1];
    case 'withSpell':
      return ['magic', is(arms, 'Spell')];
    case 'perLight':
      return ['magic', sumOf(field, field.hand, 'light')];
    case 'vsUndead':
      return ['magic', Number(subTypes.includes('Undead'))];
    default:
      return ['physical', 0];
  }
}

function attackTerms(field: Field, rank: Rank, loadout: Loadout): Pick<Battle, 'physical' | 'magic'> {
  const { hero, arms, support } = loadout;
  if (!hero) return { physical: [], magic: [] };
  const sides = { physical: strengthTerms(field, hero, support), magic: [] as Term[] };
  const add = (side: keyof typeof sides, piece: Piece, reason: Reason, amount: number): void => {
    if (amount > 0) sides[side].push({ piece, reason, amount });
  };
  add('magic', hero, 'base', cardOf(field, hero).hero!.magicAttack);
  const hindered = arms && hindrance(field, arms, hero, totalOf(sides.physical));
  if (hindered) sides[hindered.reason === 'tooHeavy' ? 'physical' : 'magic'].push(hindered);
  else if (arms) {
    add('physical', arms, 'base', cardOf(field, arms).equipment!.attack);
    add('magic', arms, 'base', cardOf(field, arms).equipment!.magicAttack);
  }
  const working = hindered ? { hero, support } : loadout;
  for (const piece of piecesIn(working)) {
    const effect = effectOf(cardOf(field, piece), 'onBattle');
    if (!effect) continue;
    const [side, times] = bonusOf(effect, field, rank, working);
    add(side, piece, effect.name, effect.amount * times);
  }
  return sides;
}

/** The sum for a fight with the monster at `rank`. The preview and the fight itself both use it. */
export function battleOf(field: Field, rank: Rank, loadout: Loadout): Battle {
  const monster = field.hall[rank - 1]!;
  const { physical, magic } = attackTerms(field, rank, loadout);
  const trick = effectOf(cardOf(field, monster), 'onBattle');
  if (aurasOf(field, 'physicalImmune').some(({ piece }) => piece === monster))
    reduce(physical, monster, 'physicalImmune');
  if (trick?.name === 'armour') reduce(physical, monster, 'armour', trick.amount);
  if (trick?.name === 'magicImmune') reduce(magic, monster, 'magicImmune');

  const [has, needs] = [sumOf(field, field.hand, 'light'), lightNeeded(field, rank)];
  const lost = Math.min(totalOf(physical), field.rules.darknessPerLight * Math.max(0, needs - has));
  const whole = totalOf(physical) - lost + totalOf(magic);
  const halvedBy = trick?.name === 'halve' ? Math.ceil(whole / 2) : 0;
  const [attack, hp] = [whole - halvedBy, hpOf(field, monster)];
  const heroesShort = trick?.name === 'needsHeroes' ? Math.max(0, trick.amount - heroesIn(field)) : 0;
  return {
    physical,
    magic,
    light: { has, needs, lost },
    halvedBy,
    attack,
    hp,
    heroesShort,
    wins: attack >= hp && heroesShort === 0,
  };
}
