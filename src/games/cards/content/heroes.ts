import { card, type Card, type Details, type SubType } from './record';

const XP_TO_UPGRADE = [2, 3, 5, 0] as const;

export const REGULAR = card('regular', 'Hero', {
  subTypes: ['Basic'],
  cost: 1,
  hero: {
    level: 0,
    series: 'regular',
    strength: 1,
    magicAttack: 0,
    xpToUpgrade: XP_TO_UPGRADE[0],
    upgradeToId: '',
  },
});

type Level = Details & { strength: number; magicAttack?: number };

function line<const Series extends string>(
  series: Series,
  subType: SubType,
  cost: number,
  levels: readonly [Level, Level, Level],
): Card<`${Series}${1 | 2 | 3}`>[] {
  return ([1, 2, 3] as const).map((level) => {
    const { strength, magicAttack = 0, ...details } = levels[level - 1]!;
    const upgradeToId = level < 3 ? `${series}${level + 1}` : '';
    return card(`${series}${level}`, 'Hero', {
      subTypes: [subType],
      cost: level === 1 ? cost : 0,
      vp: level,
      hero: { level, series, strength, magicAttack, xpToUpgrade: XP_TO_UPGRADE[level], upgradeToId },
      ...details,
    });
  });
}

export const HEROES = [
  line('lion', 'Fighter', 4, [
    { strength: 3, abilities: { onBattle: 'perHero 1' } },
    { strength: 4, abilities: { onBattle: 'perHero 2' } },
    { strength: 5, abilities: { onBattle: 'perHero 3' } },
  ]),
  line('porter', 'Fighter', 5, [
    { strength: 4 },
    { strength: 6, abilities: { onBattle: 'withWeapon 1' } },
    { strength: 8, abilities: { onBattle: 'withWeapon 2' } },
  ]),
  line('taoist', 'Wizard', 4, [
    { strength: 1, magicAttack: 2, abilities: { onBattle: 'withSpell 1' } },
    { strength: 2, magicAttack: 4, abilities: { onBattle: 'withSpell 2' } },
    { strength: 2, magicAttack: 7, abilities: { onBattle: 'withSpell 3' } },
  ]),
  line('archer', 'Scout', 5, [
    { strength: 2, abilities: { onBattle: 'perRank 1' } },
    { strength: 2, abilities: { onBattle: 'perRank 2' } },
    { strength: 3, abilities: { onBattle: 'perRank 3' } },
  ]),
  line('watch', 'Wizard', 4, [
    { strength: 2, light: 1 },
    { strength: 3, light: 1, abilities: { onBattle: 'perLight 1' } },
    { strength: 4, light: 2, abilities: { onBattle: 'perLight 1' } },
  ]),
  line('thief', 'Scout', 4, [
    { strength: 4, goldValue: 2 },
    { strength: 5, goldValue: 2, abilities: { onDungeon: 'draw 1' } },
    { strength: 8, goldValue: 3, abilities: { onDungeon: 'draw 2' } },
  ]),
  line('chef', 'Fighter', 5, [
    { strength: 3, abilities: { onBattle: 'withFood 2' } },
    { strength: 4, abilities: { onBattle: 'withFood 2', onWin: 'mend 1' } },
    { strength: 6, abilities: { onBattle: 'withFood 3', onWin: 'mend 1' } },
  ]),
].flat();
