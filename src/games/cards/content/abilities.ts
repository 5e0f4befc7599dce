/** The effects that each moment can have. An ability is an effect and its number, such as `draw 2`. */
export const EFFECTS = {
  /** Used from the hand, once a turn for each card. */
  onVillage: ['draw', 'mend', 'sell'],
  onDungeon: ['draw', 'dispel', 'scare'],
  /** A slotted card's, or the monster's own. */
  onBattle: [
    'strength',
    'attack',
    'magic',
    'withWeapon',
    'withSpell',
    'withFood',
    'perHero',
    'perRank',
    'perLight',
    'vsBeast',
    'vsUndead',
    'halve',
    'armour',
    'magicImmune',
    'needsHeroes',
  ],
  onWin: ['draw', 'mend', 'xp', 'bank'],
  onEntry: ['discard', 'breach'],
  aura: ['weaken', 'physicalImmune', 'gloom', 'toughen', 'greed'],
} as const;

export type Trigger = keyof typeof EFFECTS;
export type EffectName<When extends Trigger = Trigger> = (typeof EFFECTS)[When][number];
export type Abilities = { readonly [When in Trigger]?: EffectName<When> | `${EffectName<When>} ${number}` };

export interface Effect<When extends Trigger = Trigger> {
  name: EffectName<When>;
  amount: number;
}

const parsed = new Map<string, Effect>();

export function effectOf<When extends Trigger>(
  { abilities }: { abilities: Abilities },
  when: When,
): Effect<When> | null {
  const ability: string | undefined = abilities[when];
  if (!ability) return null;
  if (!parsed.has(ability)) {
    const [name, amount = 1] = ability.split(' ');
    parsed.set(ability, { name: name as EffectName, amount: Number(amount) });
  }
  return parsed.get(ability) as Effect<When>;
}
