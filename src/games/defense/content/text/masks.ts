import type { TextTable } from '../../../../kernel/text';

/** Who and what fills Mask Night: masks, masked ghosts, bosses' moves, twists and difficulties. */
export const MASK_TEXT = {
  'mask.prince.name': { en: 'Third Prince', zh: '三太子' },
  'mask.prince.about': {
    en: 'The child god who dances at the head of the procession.',
    zh: '踩著風火輪、在陣頭最前面跳舞的少年神。',
  },
  'mask.prince.rule': {
    en: 'Quick on his feet, and walking loads his cannon.',
    zh: '腳程快，邊走邊自動裝填子彈。',
  },
  'mask.prince.drawback': {
    en: 'His magazine holds only {{magazine}} rounds.',
    zh: '彈匣只裝得下 {{magazine}} 發。',
  },
  'mask.prince.move': { en: 'Cosmic Ring', zh: '乾坤圈' },
  'mask.prince.moveAbout': {
    en: 'It flies down the row and back, through everything.',
    zh: '飛出去再飛回來，沿路的鬼通通打到。',
  },
  'mask.tiger.name': { en: 'Tiger Lord', zh: '虎爺' },
  'mask.tiger.about': {
    en: 'The guardian under the altar, and a friend to children.',
    zh: '鎮守神桌底下，最疼小孩的守護神。',
  },
  'mask.tiger.rule': {
    en: 'Shots hit {{closeBonus}} harder up close.',
    zh: '貼近開火，傷害多 {{closeBonus}}。',
  },
  'mask.tiger.drawback': {
    en: 'Shots fall short, less than half way down the street.',
    zh: '射程短，打不到半條街遠。',
  },
  'mask.tiger.move': { en: 'Roar', zh: '虎嘯' },
  'mask.tiger.moveAbout': { en: 'Hurls back every ghost near him.', zh: '把身邊的鬼全部震退。' },
  'mask.earthGod.name': { en: 'Earth God', zh: '土地公' },
  'mask.earthGod.about': {
    en: 'The kindly keeper of every street and harvest.',
    zh: '照看每條街、每畝田的慈祥老人家。',
  },
  'mask.earthGod.rule': {
    en: 'The emptiest stall grows one food every {{growSeconds}}.',
    zh: '每 {{growSeconds}}，最空的攤位長出一份食材。',
  },
  'mask.earthGod.drawback': {
    en: 'Plain shots deal only {{plainPower}} damage.',
    zh: '普通子彈只有 {{plainPower}} 傷害。',
  },
  'mask.earthGod.move': { en: 'Gold Ingots', zh: '撒元寶' },
  'mask.earthGod.moveAbout': {
    en: 'They fall on the front {{ingots}} ghosts and stun them.',
    zh: '砸暈最前面的 {{ingots}} 隻鬼。',
  },
  'mask.granny.name': { en: 'Guardian Auntie', zh: '婆姐' },
  'mask.granny.about': {
    en: 'One of the twelve who keep mothers and children safe.',
    zh: '十二婆姐之一，守護婦女與孩子平安。',
  },
  'mask.granny.rule': {
    en: 'Each block adds {{blockBonus}} damage for the wave, and {{keepChance}} of blocks are free.',
    zh: '木箱每擋一隻鬼，本回合傷害多 {{blockBonus}}；{{keepChance}} 機率不耗食材。',
  },
  'mask.granny.drawback': {
    en: 'Dishes 2–4 cost {{portion}} food.',
    zh: '料理 2～4 要花 {{portion}} 份食材。',
  },
  'mask.granny.move': { en: 'Paper Umbrellas', zh: '撐紙傘' },
  'mask.granny.moveAbout': {
    en: 'A wall that nothing passes for {{umbrellas}} s.',
    zh: '撐起一道傘牆，{{umbrellas}} 秒內誰都過不去。',
  },
  'mask.farSight.name': { en: 'Thousand-Mile Eye', zh: '千里眼' },
  'mask.farSight.about': {
    en: 'Mazu’s general, who sees to the far side of the sea.',
    zh: '媽祖身邊的將軍，一眼望穿大海。',
  },
  'mask.farSight.rule': {
    en: 'Shots pierce, and gain up to {{farBonus}} damage as they fly.',
    zh: '子彈會穿透，飛越遠越痛，最多加 {{farBonus}}。',
  },
  'mask.farSight.drawback': {
    en: 'He fires at {{fireRate}} of the usual rate.',
    zh: '射速只有平常的 {{fireRate}}。',
  },
  'mask.farSight.move': { en: 'Piercing Gaze', zh: '金睛' },
  'mask.farSight.moveAbout': { en: 'A beam down the whole street.', zh: '一道金光貫穿整條街。' },
  'mask.zhongKui.name': { en: 'Zhong Kui', zh: '鍾馗' },
  'mask.zhongKui.about': {
    en: 'The scholar who became the catcher of ghosts.',
    zh: '鐵面虯髯、專門捉鬼的進士。',
  },
  'mask.zhongKui.rule': {
    en: 'Ghosts below {{swallowBelow}} HP are banished at once. Bosses are not.',
    zh: '血量低於 {{swallowBelow}} 的鬼直接收伏，魔王除外。',
  },
  'mask.zhongKui.drawback': {
    en: 'Ghosts drop {{dropLoss}} less food.',
    zh: '{{dropLoss}} 的食材會跟著被收走。',
  },
  'mask.zhongKui.move': { en: 'Lucky Bats', zh: '引蝠' },
  'mask.zhongKui.moveAbout': {
    en: '{{bats}} bats hunt down the front ghosts.',
    zh: '放出 {{bats}} 隻蝙蝠追擊最前面的鬼。',
  },

  'enemy.paperFace.name': { en: 'Paper Face', zh: '紙面鬼' },
  'enemy.paperFace.about': {
    en: '{{hits}} hits of any strength show who is under the mask.',
    zh: '不論輕重，打 {{hits}} 下就現出原形。',
  },
  'enemy.stack.name': { en: 'Three in a Coat', zh: '疊羅漢' },
  'enemy.stack.about': {
    en: 'Splits into {{imps}} quick imps. Pop it far from the stalls.',
    zh: '會散成 {{imps}} 隻小鬼，趁還遠的時候打。',
  },
  'enemy.imp.name': { en: 'Imp', zh: '小鬼' },
  'enemy.imp.about': {
    en: 'Small and quick, and it still costs you a food.',
    zh: '又小又快，一樣要吃掉一份食材。',
  },
  'enemy.thief.name': { en: 'Snack Thief', zh: '偷吃鬼' },
  'enemy.thief.about': {
    en: 'Grabs {{takes}} food and runs. Catch it to get them back.',
    zh: '抓了 {{takes}} 份食材就跑，打倒牠就能拿回來。',
  },
  'enemy.potLid.name': { en: 'Lid Bearer', zh: '鍋蓋鬼' },
  'enemy.potLid.about': {
    en: 'Shelters those behind. Plain shots glance off: cook!',
    zh: '掩護後面的鬼。普通子彈打不動，快上菜！',
  },
  'enemy.dodger.name': { en: 'Face Changer', zh: '變臉鬼' },
  'enemy.dodger.about': {
    en: 'Hops a row when hit, where its arrow points. Slow it.',
    zh: '被打到就照箭頭跳到隔壁排，減速就跳不動。',
  },
  'enemy.drummer.name': { en: 'Drummer', zh: '打鼓鬼' },
  'enemy.drummer.about': {
    en: 'Speeds up nearby ghosts. Silence it first.',
    zh: '鼓聲催著附近的鬼快走，先打牠。',
  },
  'boss.starved.move': {
    en: 'Inhales your stock. Hit him hard to stop it.',
    zh: '會吸走攤位的食材，猛打就能打斷。',
  },
  'boss.frenzied.move': {
    en: 'Throws a cleaver down your row. Step aside.',
    zh: '會朝你那一排丟菜刀，快閃開。',
  },
  'boss.baby.move': {
    en: 'Charges, then is dizzy and takes more damage.',
    zh: '會往前猛衝，衝完頭暈時最好打。',
  },
  'boss.starved.rage': {
    en: 'Unmasked, he inhales from all three stalls.',
    zh: '面具掉了以後，三個攤位一起吸。',
  },
  'boss.frenzied.rage': {
    en: 'Unmasked, he throws at up to three rows.',
    zh: '面具掉了以後，一次最多丟三排。',
  },
  'boss.baby.rage': {
    en: 'Unmasked, it brings imps with each charge.',
    zh: '面具掉了以後，每次衝撞都帶著小鬼。',
  },
  'boss.bite': {
    en: 'A boss eats {{bite}} food at the crates, takes {{lives}} lives at the line, and keeps coming.',
    zh: '魔王撞上木箱會吃掉 {{bite}} 份食材，闖過底線會扣 {{lives}} 條命，而且還會再來。',
  },

  'twist.rain.name': { en: 'Downpour', zh: '西北雨' },
  'twist.rain.about': {
    en: 'Reloading is slower, but the Platter hits more ghosts.',
    zh: '換彈變慢，但總匯能電到更多鬼。',
  },
  'twist.blackout.name': { en: 'Blackout', zh: '大停電' },
  'twist.blackout.about': {
    en: 'You see only what is near, but your move recharges faster.',
    zh: '只看得清身邊，但絕招恢復得更快。',
  },
  'twist.rush.name': { en: 'Festival Rush', zh: '中元普渡' },
  'twist.rush.about': { en: 'Bigger crowds, and they bring food.', zh: '鬼潮更洶湧，也帶來更多食材。' },

  'difficulty.1': { en: 'No spice', zh: '不辣' },
  'difficulty.2': { en: 'Mild', zh: '微辣' },
  'difficulty.3': { en: 'Medium', zh: '小辣' },
  'difficulty.4': { en: 'Hot', zh: '中辣' },
  'difficulty.5': { en: 'Fiery', zh: '大辣' },
} as const satisfies TextTable;
