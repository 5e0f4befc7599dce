import type { Phrase, TextTable } from '../../../../kernel/text';

/** What things are called. Numbers never appear here: screens fill them in from the tables. */
export const NAMES = {
  'food.pearl': { en: 'Pearls', zh: '珍珠' },
  'food.tofu': { en: 'Tofu', zh: '豆腐' },
  'food.bloodCake': { en: 'Blood cake', zh: '米血' },
  'food.kills': { en: 'Kills', zh: '擊殺' },

  'dish.platter.name': { en: 'Market Platter', zh: '夜市總匯' },
  'dish.stinkyTofu.name': { en: 'Stinky Tofu', zh: '臭豆腐' },
  'dish.bubbleTea.name': { en: 'Bubble Tea', zh: '珍珠奶茶' },
  'dish.bloodCake.name': { en: 'Blood Cake', zh: '豬血糕' },
  'dish.omelette.name': { en: 'Omelette', zh: '蚵仔煎' },
  'dish.platter.effect': { en: 'Chain', zh: '連鎖閃電' },
  'dish.stinkyTofu.effect': { en: 'Pierce', zh: '貫穿' },
  'dish.bubbleTea.effect': { en: 'Spread', zh: '散射' },
  'dish.bloodCake.effect': { en: 'Homing', zh: '追蹤減速' },
  'dish.omelette.effect': { en: 'Blast', zh: '爆炸' },
  'dish.platter.about': {
    en: 'Lightning deals {{damage}} damage and chains through up to {{targets}} ghosts, jumping up to {{range}} rows. Each jump keeps {{kept}}%.',
    zh: '閃電造成 {{damage}} 點傷害，最多連鎖 {{targets}} 隻；每跳最遠 {{range}} 排，保留 {{kept}}% 傷害。',
  },
  'dish.stinkyTofu.about': {
    en: 'Deals {{damage}} damage and drills on, hitting up to {{targets}} ghosts in a row.',
    zh: '造成 {{damage}} 點傷害並繼續往前鑽，一發最多打中 {{targets}} 隻。',
  },
  'dish.bubbleTea.about': {
    en: 'One round becomes {{pellets}} pearls in a {{degrees}}° fan, each dealing {{damage}} damage. Best up close.',
    zh: '一發變成 {{pellets}} 顆珍珠，呈 {{degrees}}° 扇形散開，每顆 {{damage}} 點傷害。越近越痛。',
  },
  'dish.bloodCake.about': {
    en: 'Homes in across {{range}}% of the street and deals {{damage}} damage. Each hit slows by {{slow}}%, down to {{floor}}% speed.',
    zh: '追蹤範圍達街長的 {{range}}%，造成 {{damage}} 點傷害；每次命中減速 {{slow}}%，最低降至原速的 {{floor}}%。',
  },
  'dish.omelette.about': {
    en: 'One shot, no ammo. Bursts {{radius}} rows each way for {{minion}}% of a ghost’s HP, {{elite}}% of an elite’s and {{boss}}% of a boss’s.',
    zh: '單發，不耗彈藥。波及周圍 {{radius}} 排，扣掉現有血量：小怪 {{minion}}%、菁英 {{elite}}%、魔王 {{boss}}%。',
  },

  'rank.minion': { en: 'Common', zh: '小怪' },
  'rank.elite': { en: 'Elite', zh: '菁英' },
  'rank.boss': { en: 'Boss', zh: '魔王' },
  'enemy.ghost.name': { en: 'Hungry Ghost', zh: '餓鬼' },
  'enemy.red.name': { en: 'Red Ghost', zh: '紅餓鬼' },
  'enemy.green.name': { en: 'Green Ghost', zh: '綠餓鬼' },
  'enemy.blue.name': { en: 'Blue Ghost', zh: '藍餓鬼' },
  'enemy.starved.name': { en: 'The Starved', zh: '餓死鬼' },
  'enemy.frenzied.name': { en: 'The Frenzied', zh: '餓瘋鬼' },
  'enemy.baby.name': { en: 'The Baby', zh: '餓幼鬼' },
  'enemy.ghost.about': { en: 'Brought a bowl. Brought no money.', zh: '碗有帶，錢沒帶。' },
  'enemy.red.about': { en: 'Will not put that tofu down.', zh: '說什麼都不肯放下那塊豆腐。' },
  'enemy.green.about': { en: 'Still chasing the last pearl.', zh: '還在吸杯底最後一顆珍珠。' },
  'enemy.blue.about': { en: 'Thinks its snack is a weapon.', zh: '把米血當成狼牙棒。' },
  'enemy.starved.about': { en: 'Slow, and all belly.', zh: '走得慢，全身都是肚子。' },
  'enemy.frenzied.about': { en: 'Too hungry to walk straight.', zh: '餓到連直線都走不了。' },
  'enemy.baby.about': { en: 'Frail, fast and not waiting.', zh: '血少腳快，一秒都等不了。' },

  'upgrade.chili.name': { en: 'Extra Spicy', zh: '加辣' },
  'upgrade.coconut.name': { en: 'Coconut Jelly', zh: '加椰果' },
  'upgrade.cilantro.name': { en: 'Extra Cilantro', zh: '加香菜' },
  'upgrade.discount.name': { en: 'Discount', zh: '打折' },
  'upgrade.bigEater.name': { en: 'Big Eater', zh: '大胃王' },
  'upgrade.fastEater.name': { en: 'Speed Eater', zh: '快吃' },
  'upgrade.longFast.name': { en: '30-Hour Famine', zh: '飢餓三十' },
  'upgrade.buffet.name': { en: 'All You Can Eat', zh: '總匯吃到飽' },
  'upgrade.soHungry.name': { en: 'So Hungry', zh: '好餓好餓' },
  'upgrade.chili.blurb': { en: 'Hot enough to wake the dead.', zh: '辣到連鬼都喊救命。' },
  'upgrade.coconut.blurb': { en: 'More to chew in every sip.', zh: '每一口都多一點料。' },
  'upgrade.cilantro.blurb': { en: 'They can smell it a block away.', zh: '隔一條街都聞得到。' },
  'upgrade.discount.blurb': { en: 'The owner is away. Everything must go.', zh: '老闆不在，隨便賣。' },
  'upgrade.bigEater.blurb': { en: 'Stack another steamer on top.', zh: '蒸籠再疊一層上去。' },
  'upgrade.fastEater.blurb': { en: 'Best eaten while it burns.', zh: '趁熱吃，燙才夠味。' },
  'upgrade.longFast.blurb': { en: 'Make every bite last.', zh: '一口慢慢吃，撐得更久。' },
  'upgrade.buffet.blurb': { en: 'Everyone in the queue gets some.', zh: '排隊的通通有份。' },
  'upgrade.soHungry.blurb': { en: 'No time to let them steam.', zh: '等不及蒸熟就上桌。' },

  'stat.tofuDamage': { en: 'Stinky Tofu damage', zh: '臭豆腐傷害' },
  'stat.teaPellets': { en: 'Bubble Tea pearls', zh: '珍珠奶茶子彈' },
  'stat.homingRange': { en: 'Blood Cake homing', zh: '豬血糕追蹤距離' },
  'stat.slowSpread': { en: 'Cake’s slow spreads', zh: '豬血糕減速波及' },
  'stat.portion': { en: 'Cost of one-food dishes', zh: '單一食材料理的用量' },
  'stat.magazine': { en: 'Magazine', zh: '彈匣容量' },
  'stat.omeletteBonus': { en: 'Omelette vs boss/elite/ghost', zh: '蚵仔煎：魔王、菁英、小怪' },
  'stat.buffSeconds': { en: 'Dish duration', zh: '料理效果時間' },
  'stat.chainTargets': { en: 'Platter targets', zh: '總匯連鎖目標' },
  'stat.chainKeptPercent': { en: 'Damage kept per jump', zh: '每跳保留傷害' },
  'stat.reloadSeconds': { en: 'Reload time', zh: '換彈時間' },
  'stat.tofuPierce': { en: 'More ghosts pierced', zh: '額外貫穿' },
  'stat.cakePower': { en: 'Blood Cake damage', zh: '豬血糕傷害' },
  'stat.omeletteDamage': { en: 'Extra Omelette damage', zh: '蚵仔煎追加傷害' },
  'stat.killsDiscount': { en: 'Omelette’s cost in kills', zh: '蚵仔煎所需擊殺' },
  'stat.footSpeed': { en: 'Walking speed', zh: '移動速度' },
  'stat.pierce': { en: 'Ghosts pierced', zh: '穿透數' },
  'stat.shotRange': { en: 'Range', zh: '射程' },
  'stat.extraLives': { en: 'Extra lives', zh: '額外生命' },
  'stat.enemyHp': { en: 'Ghosts’ HP', zh: '餓鬼血量' },
  'stat.power': { en: 'All damage', zh: '所有傷害' },
  'stat.fireRate': { en: 'Rate of fire', zh: '射速' },
  'stat.moveRate': { en: 'Mask’s recharge speed', zh: '絕招恢復速度' },
  'stat.helperRate': { en: 'Helpers’ pace', zh: '幫手速度' },
  'stat.enemyPace': { en: 'Ghosts’ speed', zh: '餓鬼速度' },
  'stat.formationRate': { en: 'Crowds', zh: '鬼群數量' },
  'stat.bossRate': { en: 'Bosses’ pace of moves', zh: '魔王出招頻率' },
  'unit.rows': { en: '{{count}} rows', enOne: '{{count}} row', zh: '{{count}} 排' },
  'unit.street': { en: '{{percent}}% of the street', zh: '街長的 {{percent}}%' },
  'unit.none': { en: 'none', zh: '無' },
  'unit.seconds': { en: '{{value}} s', zh: '{{value}} 秒' },

  'decoration.flowerPots': { en: 'Flower pots', zh: '小花盆' },
  'decoration.vines': { en: 'Bean vines', zh: '豆藤' },
  'decoration.bunting': { en: 'Bunting', zh: '三角彩旗' },
  'decoration.cat': { en: 'Stall cat', zh: '顧攤貓' },
  'decoration.pinwheels': { en: 'Pinwheels', zh: '紙風車' },
  'decoration.fairyLights': { en: 'Fairy lights', zh: '彩色燈串' },
  'decoration.windChimes': { en: 'Wind chimes', zh: '風鈴' },
  'decoration.goldPineapple': { en: 'Lucky pineapple', zh: '旺來鳳梨' },
} as const satisfies TextTable;

type IdsIn<Group extends string, Key = keyof typeof NAMES> = Key extends `${Group}.${infer Id}.name`
  ? Id
  : never;

/** The id and the words of an enemy that both modes have. */
export function enemyText(id: IdsIn<'enemy'>): { id: string; name: Phrase; about: Phrase } {
  return { id, name: NAMES[`enemy.${id}.name`], about: NAMES[`enemy.${id}.about`] };
}

/** The id and the words of an upgrade that both modes have. */
export function upgradeText(id: IdsIn<'upgrade'>): { id: string; name: Phrase; blurb: Phrase } {
  return { id, name: NAMES[`upgrade.${id}.name`], blurb: NAMES[`upgrade.${id}.blurb`] };
}
