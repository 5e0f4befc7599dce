import type { TextTable } from '../../../../kernel/text';

/** Mask Night's own screens. */
export const NIGHT_TEXT = {
  'night.title': { en: 'Mask Night', zh: '面具之夜' },
  'mode.classic': { en: 'Classic', zh: '經典模式' },
  'lobby.masks': { en: 'Masks', zh: '面具' },
  'lobby.rule': { en: 'Gift', zh: '神通' },
  'lobby.drawback': { en: 'Price', zh: '代價' },
  'lobby.move': { en: '{{about}} Every {{seconds}} s.', zh: '{{about}}每 {{seconds}} 秒一次。' },
  'lobby.locked': { en: 'To earn it: {{feat}}', zh: '取得條件：{{feat}}' },
  'lobby.lockedMask': { en: '{{name}} (locked)', zh: '{{name}}（未取得）' },
  'lobby.noBest': { en: 'Not worn yet', zh: '還沒戴過' },
  'lobby.best': { en: 'Best: {{score}}', zh: '最佳：{{score}}' },
  'lobby.bestAssisted': { en: 'Assisted: {{score}}', zh: '輔助：{{score}}' },
  'lobby.difficulty': { en: 'Difficulty', zh: '辣度' },
  'lobby.plain': {
    en: 'Hold the street for {{waves}} waves, until dawn.',
    zh: '守住 {{waves}} 回合，撐到天亮。',
  },
  'lobby.lockedDifficulty': {
    en: 'See dawn at {{before}} to unlock this.',
    zh: '先在「{{before}}」撐到天亮才能選。',
  },
  'lobby.start': { en: 'Wear it and start', zh: '戴上，開張！' },
  'lobby.daily': { en: 'Daily night', zh: '每日挑戰' },
  'lobby.dailyContinue': { en: 'Continue the daily', zh: '繼續每日挑戰' },
  'lobby.dailyAbout': {
    en: '{{date}} (UTC)\n{{mask}}, {{twist}}',
    zh: '{{date}}（UTC）\n{{mask}}、{{twist}}',
  },
  'lobby.dailyNone': { en: 'The same night for everyone.', zh: '今天大家都玩同一夜。' },
  'lobby.feats': { en: 'Feats {{earned}}/{{all}}', zh: '成就 {{earned}}/{{all}}' },
  'feats.title': { en: 'Feats', zh: '成就' },
  'feat.earned': { en: 'Feat earned', zh: '達成成就' },
  'feat.unlocks': { en: 'New mask: {{mask}}', zh: '獲得面具：{{mask}}' },
  'feat.notYet': { en: 'Not earned yet', zh: '尚未達成' },

  'hud.nightWave.title': { en: 'Wave {{wave}}/{{last}}', zh: '第 {{wave}}/{{last}} 回合' },
  'hud.moveReady': { en: '{{move}}: ready', zh: '{{move}}：可以使用' },
  'hud.moveCharging': { en: '{{move}}: {{percent}}%', zh: '{{move}}：{{percent}}%' },
  'hud.newcomer': { en: 'New: {{name}}. {{about}}', zh: '新客人：{{name}}。{{about}}' },
  'hud.finale': { en: 'The last wave: all three are coming', zh: '天亮前最後一波：三大魔王一起上' },
  'hint.special': { en: 'Use your mask’s move', zh: '放出面具的絕招' },
  'hint.reload': { en: 'Reload in a lull: it is quicker by hand', zh: '趁空檔換彈，手動換比較快' },
  'controls.reload': { en: 'Reload', zh: '換彈' },
  'controls.special': { en: 'Mask’s move', zh: '面具絕招' },

  'picker.reroll': { en: 'Reroll ({{count}} left)', zh: '換一批（剩 {{count}} 次）' },
  'picker.next': { en: 'Next wave: {{name}}. {{about}}', zh: '下一回合：{{name}}。{{about}}' },
  'picker.nextFinale': {
    en: 'Next: the last wave before dawn, with all three bosses.',
    zh: '下一回合就是天亮前的最後一波，三大魔王都會來。',
  },

  'dawn.title': { en: 'Dawn!', zh: '天亮了！' },
  'dawn.story': {
    en: 'The ghosts go home with full bellies, and the stalls still stand.',
    zh: '好兄弟都吃飽回去了，三個攤位平安無事。',
  },
  'dawn.endless': {
    en: 'Past dawn the waves never end. Your victory is already saved.',
    zh: '天亮後是無盡模式，這次的勝利已經存好了。',
  },
  'dawn.playOn': { en: 'Stay open', zh: '繼續營業' },
  'dawn.closeUp': { en: 'Close the stall', zh: '收攤回家' },
  'results.dawn.title': { en: 'A good night’s trade', zh: '圓滿收攤' },
  'results.sawDawn': { en: 'Saw dawn', zh: '撐到天亮' },
  'results.daily': { en: 'Daily night {{date}}', zh: '每日挑戰 {{date}}' },
  'results.changeMask': { en: 'Change mask', zh: '換面具' },
  'pause.toLobby': { en: 'Save and change mask', zh: '存檔，換面具' },

  'almanac.switch': { en: 'See {{mode}}', zh: '改看{{mode}}' },
  'almanac.masks': { en: 'Masks', zh: '面具' },
  'almanac.bosses': { en: 'Bosses', zh: '魔王' },
  'almanac.cards': { en: 'Cards', zh: '卡牌' },
  'almanac.evolutions': { en: 'Evolutions', zh: '進化' },
  'almanac.twists': { en: 'Twists', zh: '突發狀況' },
  'almanac.school': { en: 'School', zh: '流派' },
  'almanac.evolveHow': {
    en: 'Own both cards of a recipe, and its evolution is offered after the next wave.',
    zh: '集滿食譜上的兩張卡，下一回合結束時就能選進化。',
  },
  'almanac.twistHow': {
    en: 'A twist lasts one wave, and is announced before you pick a card.',
    zh: '突發狀況只持續一回合，選卡之前會先預告。',
  },
} as const satisfies TextTable;
