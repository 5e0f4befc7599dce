import type { TextTable } from '../../../../kernel/text';

/** What a card's icons and keywords mean. */
export const GLOSSARY = {
  'help.price': { en: 'Price: what it costs, at the top right.', zh: '價格：右上角的數字，買它要花的金幣。' },
  'help.hp': { en: 'HP: the attack needed to slay it.', zh: '生命：總攻擊要達到這個數字才能擊敗。' },
  'help.strength': {
    en: 'Strength: its attack, and the weight it can lift.',
    zh: '力量：英雄的物理攻擊，也是拿得動的重量。',
  },
  'help.attack': { en: 'Attack: added to the hero’s.', zh: '攻擊：加在英雄的物理攻擊上。' },
  'help.magic': { en: 'Magic: attack that darkness cannot weaken.', zh: '魔法：不受黑暗影響的攻擊。' },
  'help.weight': { en: 'Weight: the strength needed to use it.', zh: '重量：英雄力量要達到才能使用。' },
  'help.light': { en: 'Light: counts from anywhere in your hand.', zh: '光照：留在手上就有效。' },
  'help.xp': { en: 'XP: earned by slaying it. It levels up heroes.', zh: '經驗：擊敗後獲得，用來升級英雄。' },
  'help.gold': {
    en: 'Gold: what it pays from your hand in the village.',
    zh: '金幣：在村莊時，這張手牌提供的金額。',
  },
  'help.loot': {
    en: 'Gold: banked for your next village visit.',
    zh: '金幣：擊敗後存起來，下次進村莊可以花。',
  },
  'help.vp': { en: 'Points: for your final score.', zh: '分數：計入最後的總分。' },
  'help.onVillage': {
    en: 'Village: press Use there, once a turn.',
    zh: '村莊：在村莊按「使用」，每回合一次。',
  },
  'help.onDungeon': {
    en: 'Dungeon: press Use there, once a turn.',
    zh: '地城：在地城按「使用」，每回合一次。',
  },
  'help.onBattle': {
    en: 'Battle: applies in a fight that it is part of.',
    zh: '戰鬥：這張牌參與戰鬥時生效。',
  },
  'help.onWin': { en: 'Win: happens if it was slotted for a kill.', zh: '獲勝：這張牌上場並打贏時生效。' },
  'help.onEntry': { en: 'Entry: happens once, as it enters the hall.', zh: '進場：進入地城大廳時觸發一次。' },
  'help.aura': { en: 'Aura: lasts while it is in the hall.', zh: '光環：只要牠還在大廳就持續生效。' },
} as const satisfies TextTable;
