import type { TextTable } from '../../../../kernel/text';

/** Mask Night's cards. */
export const CARD_TEXT = {
  'upgrade.jumbo.name': { en: 'Jumbo Size', zh: '加大' },
  'upgrade.jumbo.blurb': { en: 'Shots, helpers and your move hit harder.', zh: '子彈、幫手和絕招都更痛。' },
  'upgrade.firecrackers.name': { en: 'Firecrackers', zh: '連珠炮' },
  'upgrade.firecrackers.blurb': {
    en: 'You fire faster, and run dry sooner.',
    zh: '射得更快，子彈也耗得更快。',
  },
  'upgrade.skewer.name': { en: 'Bamboo Skewer', zh: '竹籤串' },
  'upgrade.skewer.blurb': {
    en: 'Shots go through a ghost and on to the next.',
    zh: '子彈穿過餓鬼，繼續打下一隻。',
  },
  'upgrade.lastBite.name': { en: 'The Last Bite', zh: '最後一口' },
  'upgrade.lastBite.blurb': {
    en: 'The last round in the magazine is a whopper.',
    zh: '彈匣裡的最後一發特別大顆。',
  },
  'upgrade.freshBatch.name': { en: 'Fresh Batch', zh: '剛出爐' },
  'upgrade.freshBatch.blurb': {
    en: 'The first rounds after a reload hit ×{{freshPower}}.',
    zh: '換彈後的頭幾發，傷害 ×{{freshPower}}。',
  },
  'upgrade.oldHand.name': { en: 'Old Hand', zh: '老師傅' },
  'upgrade.oldHand.blurb': {
    en: 'Stand still, and everything hits harder.',
    zh: '站著不動時，所有攻擊都更痛。',
  },
  'upgrade.moonBlocks.name': { en: 'Moon Blocks', zh: '聖筊' },
  'upgrade.moonBlocks.blurb': {
    en: 'When the gods agree, a shot hits ×{{critPower}}.',
    zh: '神明點頭時，這一發傷害 ×{{critPower}}。',
  },
  'upgrade.pinball.name': { en: 'Pinball', zh: '彈珠台' },
  'upgrade.pinball.blurb': {
    en: 'A spent shot bounces to another ghost at {{bouncePower}}%.',
    zh: '子彈會彈向另一隻鬼，保留 {{bouncePower}}% 傷害。',
  },
  'upgrade.twinSteamer.name': { en: 'Stacked Steamers', zh: '雙層蒸籠' },
  'upgrade.twinSteamer.blurb': {
    en: 'Side barrels fire with you, at {{barrelPower}}% each.',
    zh: '上下多開炮口，各有 {{barrelPower}}% 傷害。',
  },
  'upgrade.charcoal.name': { en: 'Charcoal Grill', zh: '炭烤' },
  'upgrade.charcoal.blurb': {
    en: 'Your shots set ghosts alight for {{burnSeconds}} s.',
    zh: '子彈讓餓鬼著火 {{burnSeconds}} 秒。',
  },
  'upgrade.palmFan.name': { en: 'Fan the Flames', zh: '搧風' },
  'upgrade.palmFan.blurb': {
    en: 'Shots burn, and the fire spreads as a ghost falls.',
    zh: '子彈會點火，鬼倒下時還會延燒。',
  },
  'upgrade.popRice.name': { en: 'Popped Rice', zh: '爆米香' },
  'upgrade.popRice.blurb': {
    en: 'Beaten ghosts explode, one after another.',
    zh: '被打倒的鬼會爆炸，一隻接一隻。',
  },
  'upgrade.beehive.name': { en: 'Beehive Rockets', zh: '鹽水蜂炮' },
  'upgrade.beehive.blurb': { en: 'Reloading sets off homing rockets.', zh: '換彈時射出一批追蹤蜂炮。' },
  'upgrade.shavedIce.name': { en: 'Shaved Ice', zh: '剉冰' },
  'upgrade.shavedIce.blurb': {
    en: 'A shot may freeze a ghost for {{freezeSeconds}} s.',
    zh: '子彈有機會把鬼凍住 {{freezeSeconds}} 秒。',
  },
  'upgrade.aiyu.name': { en: 'Aiyu Jelly', zh: '愛玉' },
  'upgrade.aiyu.blurb': {
    en: 'The near half of the street turns slippery.',
    zh: '靠近攤位的半條街變得滑溜溜。',
  },
  'upgrade.mallet.name': { en: 'Mochi Mallet', zh: '麻糬槌' },
  'upgrade.mallet.blurb': { en: 'Every shot knocks a ghost back.', zh: '每一發都把鬼往後敲。' },
  'upgrade.icePick.name': { en: 'Ice Pick', zh: '碎冰錐' },
  'upgrade.icePick.blurb': { en: 'Frozen ghosts take far more damage.', zh: '被凍住的鬼會受到更多傷害。' },
  'upgrade.doggyBag.name': { en: 'Doggy Bag', zh: '打包' },
  'upgrade.doggyBag.blurb': {
    en: 'The crates may stop a ghost for free.',
    zh: '木箱擋鬼時，有機會不耗食材。',
  },
  'upgrade.leftovers.name': { en: 'Leftovers', zh: '菜尾' },
  'upgrade.leftovers.blurb': {
    en: 'More food drops. What does not fit is hurled at a ghost.',
    zh: '食材掉得更多，放不下的就拿去砸鬼。',
  },
  'upgrade.restock.name': { en: 'Restock', zh: '補貨' },
  'upgrade.restock.blurb': { en: 'A delivery arrives before every wave.', zh: '每回合開始前都先送一批貨。' },
  'upgrade.hotOil.name': { en: 'Hot Oil', zh: '熱油鍋' },
  'upgrade.hotOil.blurb': {
    en: 'When the crates stop a ghost, they scald the rest.',
    zh: '木箱擋鬼時，熱油潑向附近的鬼。',
  },
  'upgrade.fullPantry.name': { en: 'Full Pantry', zh: '滿倉' },
  'upgrade.fullPantry.blurb': {
    en: 'The more food you hold, the harder you hit.',
    zh: '食材存越多，攻擊越痛。',
  },
  'upgrade.skyLantern.name': { en: 'Sky Lantern', zh: '天燈' },
  'upgrade.skyLantern.blurb': {
    en: 'Relights every lantern. A lost life rains sparks.',
    zh: '點亮所有燈籠；失去一條命時，火星灑滿整條街。',
  },
  'upgrade.madeToOrder.name': { en: 'Made to Order', zh: '現點現做' },
  'upgrade.madeToOrder.blurb': {
    en: 'Cooking reloads at once, with rounds on the house.',
    zh: '上菜時立刻換好彈，再多送幾發。',
  },
  'upgrade.luckyCat.name': { en: 'Lucky Cat', zh: '招財貓' },
  'upgrade.luckyCat.blurb': {
    en: 'Plain ghosts may drop the food you lack.',
    zh: '普通餓鬼也可能掉你最缺的食材。',
  },
  'upgrade.wokHei.name': { en: 'Wok Hei', zh: '鑊氣' },
  'upgrade.wokHei.blurb': {
    en: 'Every dish you cook scorches the ghosts near you.',
    zh: '每次上菜，都燙傷身邊的鬼。',
  },
  'upgrade.secondHelping.name': { en: 'Second Helping', zh: '續碗' },
  'upgrade.secondHelping.blurb': {
    en: 'Each kill keeps your dish going.',
    zh: '每打倒一隻鬼，料理就延長一點。',
  },
  'upgrade.soldOut.name': { en: 'Sold Out', zh: '清倉' },
  'upgrade.soldOut.blurb': {
    en: 'Hit harder for each stall with under {{soldOutBelow}} food.',
    zh: '每有一攤食材少於 {{soldOutBelow}} 份，攻擊就更痛。',
  },
  'upgrade.encore.name': { en: 'Encore', zh: '安可' },
  'upgrade.encore.blurb': {
    en: 'Your move serves a free Platter, or extends a dish.',
    zh: '放絕招就送一份總匯，或延長目前的料理。',
  },
  'upgrade.banquet.name': { en: 'Street Banquet', zh: '辦桌' },
  'upgrade.banquet.blurb': {
    en: 'Each dish unlike the last adds damage for the wave.',
    zh: '每換一道菜，這回合的攻擊就更痛。',
  },
  'upgrade.racket.name': { en: 'Bug Zapper', zh: '電蚊拍' },
  'upgrade.racket.blurb': { en: 'Zaps the nearest ghost that comes close.', zh: '自動電擊靠近你的鬼。' },
  'upgrade.slippers.name': { en: 'Blue Slippers', zh: '藍白拖' },
  'upgrade.slippers.blurb': {
    en: 'Reloading flings a slipper down the whole row.',
    zh: '換彈時甩出拖鞋，打穿一整排。',
  },
  'upgrade.templeDrum.name': { en: 'Temple Drum', zh: '廟會大鼓' },
  'upgrade.templeDrum.blurb': { en: 'Your mask’s move comes back sooner.', zh: '面具絕招恢復得更快。' },
  'upgrade.apprentice.name': { en: 'Apprentice', zh: '小學徒' },
  'upgrade.apprentice.blurb': {
    en: 'A helper pelts the front ghost with dumplings.',
    zh: '學徒拿湯包丟最前面的鬼。',
  },
  'upgrade.marketDog.name': { en: 'Market Dog', zh: '小黑' },
  'upgrade.marketDog.blurb': {
    en: 'The market dog bites and holds the front ghost.',
    zh: '夜市的小黑會咬住最前面的鬼。',
  },
  'upgrade.lanternRing.name': { en: 'Spinning Lanterns', zh: '走馬燈' },
  'upgrade.lanternRing.blurb': {
    en: 'Lanterns circle you and singe what they touch.',
    zh: '燈籠繞著你轉，碰到的鬼都遭殃。',
  },
  'upgrade.megaphone.name': { en: 'Megaphone', zh: '大聲公' },
  'upgrade.megaphone.blurb': {
    en: 'Apprentices, dog, zapper and lanterns all hurry.',
    zh: '學徒、小黑、電蚊拍和走馬燈全都加快。',
  },
  'upgrade.thunderFeast.name': { en: 'Thunder Feast', zh: '雷公總匯' },
  'upgrade.thunderFeast.blurb': {
    en: 'The Platter stuns, and lasts {{evolvedLasts}}× as long.',
    zh: '總匯會電暈餓鬼，時間 ×{{evolvedLasts}}。',
  },
  'upgrade.hellTofu.name': { en: 'Hellfire Tofu', zh: '地獄麻辣臭豆腐' },
  'upgrade.hellTofu.blurb': {
    en: 'Stinky Tofu sets the row ablaze, and lasts {{evolvedLasts}}× as long.',
    zh: '臭豆腐把整排燒成一片，時間 ×{{evolvedLasts}}。',
  },
  'upgrade.pearlStorm.name': { en: 'Pearl Storm', zh: '黑糖珍珠暴雨' },
  'upgrade.pearlStorm.blurb': {
    en: 'Bubble Tea ricochets, and lasts {{evolvedLasts}}× as long.',
    zh: '珍珠在鬼群裡彈來彈去，時間 ×{{evolvedLasts}}。',
  },
  'upgrade.snowRoll.name': { en: 'Ice Cream Roll', zh: '花生捲冰淇淋' },
  'upgrade.snowRoll.blurb': {
    en: 'Blood Cake freezes, and lasts {{evolvedLasts}}× as long.',
    zh: '豬血糕打中就結凍，時間 ×{{evolvedLasts}}。',
  },
  'upgrade.goldenOmelette.name': { en: 'Double-Yolk Omelette', zh: '雙蛋蚵仔煎' },
  'upgrade.goldenOmelette.blurb': {
    en: 'The Omelette comes sooner, and finishes the job.',
    zh: '蚵仔煎更快上桌，而且炸得更徹底。',
  },

  'pool.common': { en: 'Common', zh: '普通' },
  'pool.rare': { en: 'Rare', zh: '稀有' },
  'pool.legendary': { en: 'Legendary', zh: '傳說' },
  'pool.evolution': { en: 'Evolution', zh: '進化' },
  'school.cannon': { en: 'Cannon', zh: '蒸籠炮' },
  'school.fire': { en: 'Fire', zh: '火候' },
  'school.ice': { en: 'Ice', zh: '冰品' },
  'school.crates': { en: 'Crates', zh: '木箱' },
  'school.kitchen': { en: 'Kitchen', zh: '廚藝' },
  'school.helpers': { en: 'Helpers', zh: '幫手' },
  'card.recipeWith': { en: '+ {{partner}} = {{evolution}}', zh: '搭配{{partner}}：{{evolution}}' },
  'card.recipeOf': { en: '{{first}} + {{second}}', zh: '{{first}}＋{{second}}' },
} as const satisfies TextTable;
