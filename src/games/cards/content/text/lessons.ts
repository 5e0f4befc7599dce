import type { TextTable } from '../../../../kernel/text';

export const LESSON_TEXT = {
  'guide.next': { en: 'Got it', zh: '知道了' },
  'guide.stop': { en: 'End the guide', zh: '結束教學' },
  'lesson.goal': {
    en: 'Monsters march from the right toward the village. One of the last {{last}} carries the thunder stone: slay it to win.',
    zh: '怪物會從右邊一路走向村莊。最後 {{last}} 隻裡有一隻帶著雷霆之石，打倒牠就贏了。',
  },
  'lesson.enter': {
    en: 'Each turn you do one thing with your hand. This hand can win a fight, so choose the Dungeon.',
    zh: '每回合用手牌做一件事。這手牌打得贏，選「進入地城」吧。',
  },
  'lesson.slots': {
    en: 'Click or drag a hero into the slots, with a weapon and food if needed. Or press Best loadout.',
    zh: '點一下或拖曳英雄到指揮區，需要的話再配上武器和食物；也可以按「建議配置」。',
  },
  'lesson.slots.touch': {
    en: 'Drag a hero into the slots, with a weapon and food if needed. Or tap Best loadout.',
    zh: '把英雄拖到指揮區，需要的話再配上武器和食物；也可以點「建議配置」。',
  },
  'lesson.sum': {
    en: 'The sum shows whether you win. Deeper ranks need more light, and torches shine from your hand. Now fight!',
    zh: '算式會告訴你打不打得贏。越深的地方越需要光照，火把留在手上就會亮。開打吧！',
  },
  'lesson.leave': {
    en: 'A kill earns XP and gold, and nothing escapes this turn. Fight again with what is left, or leave.',
    zh: '擊殺能得到經驗和金幣，這回合也不會有怪物逃脫。可以用剩下的牌再打，或是結束行動。',
  },
  'lesson.visit': {
    en: 'Stronger monsters are coming, so visit the Village. Without a kill Rank 1 escapes, but early on that is cheap.',
    zh: '後面的怪物更強，去「造訪村莊」補強吧。沒有擊殺的回合，第 1 層的怪物會逃脫，不過前期代價不高。',
  },
  'lesson.buy': {
    en: 'Buy a hero or a weapon with your hand’s gold. It comes round after a shuffle. Point at any card to have it explained.',
    zh: '用手牌的金幣買個英雄或武器吧，洗牌後就抽得到。停在任何一張牌上都會顯示說明。',
  },
  'lesson.buy.touch': {
    en: 'Buy a hero or a weapon with your hand’s gold. It comes round after a shuffle. Tap any card to have it explained.',
    zh: '用手牌的金幣買個英雄或武器吧，洗牌後就抽得到。點任何一張牌都會顯示說明。',
  },
  'lesson.level': {
    en: 'You have enough XP to level up a hero in your hand. Click one to see what it becomes.',
    zh: '經驗夠升級手上的英雄了，點一下看看會變成什麼。',
  },
  'lesson.level.touch': {
    en: 'You have enough XP to level up a hero in your hand. Tap one, then Level up, to see what it becomes.',
    zh: '經驗夠升級手上的英雄了，點一下再選「升級」，看看會變成什麼。',
  },
  'lesson.rest': {
    en: 'A poor hand is a good time to Rest: gain XP, and destroy a weak card so that the good ones come more often.',
    zh: '手氣差的時候適合「休息整補」：拿經驗，再銷毀一張弱牌，好牌就更常出現。',
  },
  'lesson.carrier': {
    en: 'There is the carrier, with {{hp}} extra HP. Slay it at any rank to win. If it escapes, you lose.',
    zh: '帶著雷霆之石的怪物出現了，牠的生命多 {{hp}} 點。在哪一層打倒牠都算贏，讓牠逃脫就輸了。',
  },

  'rules.title': { en: 'How to play', zh: '玩法說明' },
  'rules.goal.name': { en: 'The goal', zh: '目標' },
  'rules.goal': {
    en: 'Slay the monster that carries the stone, one of the last {{last}}. You lose if it escapes or the shield breaks. Your score is the points on your cards and kills, less those that escaped.',
    zh: '打倒帶著雷霆之石的怪物（最後 {{last}} 隻之一）。牠逃脫或護罩歸零就輸了。總分是牌組與擊敗怪物的分數，減去逃脫怪物的分數。',
  },
  'rules.turn.name': { en: 'A turn', zh: '回合' },
  'rules.turn': {
    en: 'Draw {{hand}} cards, then shop and level up in the village, rest, or fight. After a turn without a kill, Rank 1 escapes, and the shield loses 1, 2 or 3 by its tier.',
    zh: '抽 {{hand}} 張牌，接著選一件事：到村莊買牌升級、休息，或戰鬥。沒有擊殺的回合，第 1 層的怪物會逃脫，幾階就扣幾點護罩。',
  },
  'rules.fight.name': { en: 'A fight', zh: '戰鬥' },
  'rules.fight': {
    en: 'Slot a hero, a weapon or spell, and a food or item. Strength is the hero’s attack, and must reach the weapon’s weight. Match the monster’s HP to win. Slotted cards are discarded; the rest may fight again.',
    zh: '配置一名英雄、一張武器或法術、一張食物或道具。力量就是英雄的攻擊，而且要拿得動武器的重量。總攻擊達到怪物生命就獲勝。上場的牌會棄掉，剩下的可以再戰。',
  },
  'rules.dark.name': { en: 'Darkness', zh: '黑暗' },
  'rules.dark': {
    en: 'Each rank needs as much light as its number, from any cards in your hand. Each light short costs {{dark}} physical attack. Magic is not weakened.',
    zh: '第幾層就需要幾點光照，整副手牌的光照都算。每少 1 點，物理攻擊 −{{dark}}；魔法不受影響。',
  },
} as const satisfies TextTable;
