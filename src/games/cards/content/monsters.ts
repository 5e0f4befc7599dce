import type { Abilities } from './abilities';
import { card, type Card, type MonsterFields, type SubType } from './record';

type Numbers = Pick<MonsterFields, 'tier' | 'hp'> & Partial<MonsterFields>;

/** Unless it says otherwise, a monster's tier gives its rewards. */
function monster<const Id extends string>(
  id: Id,
  subType: SubType,
  numbers: Numbers,
  abilities: Abilities = {},
): Card<Id> {
  const { tier } = numbers;
  return card(id, 'Monster', {
    subTypes: [subType],
    vp: 2 * tier - 1,
    abilities,
    monster: { xpGain: tier + 1, goldGain: tier, penalty: 0, ...numbers },
  });
}

export const MONSTERS = [
  monster('rat', 'Beast', { tier: 1, hp: 2, xpGain: 1 }),
  monster('centipede', 'Beast', { tier: 1, hp: 3 }, { onEntry: 'discard 1' }),
  monster('slime', 'Spirit', { tier: 1, hp: 2 }, { onBattle: 'halve' }),
  monster('bat', 'Beast', { tier: 1, hp: 2, penalty: 1 }),
  monster('toad', 'Beast', { tier: 1, hp: 4, xpGain: 1, goldGain: 4 }, { aura: 'greed 1' }),
  monster('wisp', 'Undead', { tier: 1, hp: 3 }),

  monster('spider', 'Beast', { tier: 2, hp: 4 }, { aura: 'weaken 1' }),
  monster('shaman', 'Spirit', { tier: 2, hp: 5 }, { onEntry: 'discard 2' }),
  monster('wraith', 'Undead', { tier: 2, hp: 2 }, { aura: 'physicalImmune' }),
  monster('jiangshi', 'Undead', { tier: 2, hp: 6, goldGain: 3 }),
  monster('pangolin', 'Beast', { tier: 2, hp: 3 }, { onBattle: 'armour 3' }),
  monster('trickster', 'Spirit', { tier: 2, hp: 4 }, { aura: 'gloom 1' }),

  monster('lich', 'Undead', { tier: 3, hp: 6 }, { onBattle: 'needsHeroes 3' }),
  monster('tigerAunt', 'Beast', { tier: 3, hp: 7 }, { onEntry: 'discard 1' }),
  monster('golem', 'Spirit', { tier: 3, hp: 6 }, { onBattle: 'magicImmune' }),
  monster('earthOx', 'Beast', { tier: 3, hp: 8 }, { onEntry: 'breach 1' }),
  monster('floodDragon', 'Dragon', { tier: 3, hp: 7, penalty: 1 }),
  monster('ogre', 'Spirit', { tier: 3, hp: 7 }, { aura: 'toughen 1' }),
];
