import type { TextTable } from '../../../../kernel/text';

/** The almanac, history, replays and the game's own settings. */
export const MENUS = {
  'almanac.title': { en: 'Almanac', zh: '夜市圖鑑' },
  'almanac.ghosts': { en: 'Ghosts', zh: '餓鬼' },
  'almanac.dishes': { en: 'Dishes', zh: '料理' },
  'almanac.upgrades': { en: 'Upgrades', zh: '升級' },
  'almanac.hp': {
    en: 'HP {{hp}} in waves {{waves}}',
    zh: '第 {{waves}} 回合：血量 {{hp}}',
  },
  'almanac.speed': { en: 'Speed {{speed}}%', zh: '速度 {{speed}}%' },
  'almanac.drops': { en: 'Drops {{food}}', zh: '掉落{{food}}' },
  'almanac.dropsNothing': { en: 'Drops nothing', zh: '不掉食材' },
  'almanac.lasts': {
    en: 'Every dish but the Omelette changes your shots for {{seconds}} s. Food you cook no longer shields you.',
    zh: '蚵仔煎以外的料理會讓子彈強化 {{seconds}} 秒。煮掉的食材就不能當護盾了。',
  },
  'almanac.normalPool': { en: 'After ordinary waves', zh: '一般回合獎勵' },
  'almanac.bossPool': { en: 'After boss waves', zh: '魔王回合獎勵' },
  'almanac.unlimited': { en: 'no limit', zh: '不限次數' },
  'almanac.limit': { en: 'up to {{count}} times', enOne: 'once', zh: '最多 {{count}} 次' },

  'history.title': { en: 'Records', zh: '擺攤紀錄' },
  'history.empty': { en: 'No runs yet. The ghosts are waiting.', zh: '還沒有紀錄，餓鬼在等你開張。' },
  'history.best': { en: '{{mode}} best', zh: '{{mode}}最佳' },
  'history.bestAssisted': { en: '{{mode}} best with assists', zh: '{{mode}}輔助最佳' },
  'history.recent': {
    en: 'Your last {{count}} runs are kept. Choose one to watch or share it.',
    zh: '保留最近 {{count}} 局，點選任一局就能看重播或分享。',
  },
  'history.dawn': { en: 'Dawn', zh: '天亮' },
  'history.assisted': { en: 'Assisted', zh: '輔助' },
  'history.openFile': { en: 'Open a replay file', zh: '開啟重播檔' },
  'history.run.title': { en: 'That night', zh: '那一夜' },
  'score.waves': { en: '{{count}} waves', enOne: '{{count}} wave', zh: '{{count}} 回合' },
  'score.kills': { en: '{{count}} kills', enOne: '{{count}} kill', zh: '擊殺 {{count}}' },

  'owned.read': { en: 'What they do', zh: '查看效果' },
  'results.tryNight': { en: 'Try Mask Night', zh: '來玩面具之夜' },

  'share.watch': { en: 'Watch', zh: '看重播' },
  'share.playSeed': { en: 'Play this seed', zh: '挑戰同一局' },
  'share.copyLink': { en: 'Copy link', zh: '複製連結' },
  'share.savePicture': { en: 'Save picture', zh: '存成圖片' },
  'share.saveFile': { en: 'Save replay', zh: '儲存重播檔' },
  'share.noReplay': { en: 'This run’s replay was damaged.', zh: '這一局的重播已損毀。' },
  'share.copied': { en: 'Link copied. It holds the whole replay.', zh: '已複製連結，整場重播都在裡面。' },
  'share.copyByHand': {
    en: 'The browser blocked copying. Copy the link from here:',
    zh: '瀏覽器不允許自動複製，請從這裡複製連結：',
  },
  'share.tooLong': {
    en: 'This run is too long for a link. Save the replay as a file.',
    zh: '這一局太長，連結放不下，請改存成重播檔。',
  },
  'share.pictureFailed': {
    en: 'The picture’s art did not load. Check the connection and try again.',
    zh: '圖片素材載入失敗，請檢查網路後再試一次。',
  },

  'replay.title': { en: 'Replay', zh: '重播' },
  'replay.checking': { en: 'Checking the replay…', zh: '正在驗算重播……' },
  'replay.play': { en: 'Play', zh: '播放' },
  'replay.speed': { en: 'Speed', zh: '速度' },
  'replay.jump': { en: 'Jump to wave', zh: '跳到回合' },
  'replay.wave': { en: 'Wave {{wave}} of {{last}}', zh: '第 {{wave}}/{{last}} 回合' },
  'replay.earlier': { en: 'Previous wave', zh: '上一回合' },
  'replay.later': { en: 'Next wave', zh: '下一回合' },
  'replay.result': { en: 'Result', zh: '看結果' },
  'replay.again': { en: 'Watch again', zh: '再看一次' },
  'replay.empty': { en: 'This replay is empty.', zh: '這份重播是空的。' },
  'replay.notReplay': {
    en: 'This is not a Night Market Defense replay.',
    zh: '這不是《夜市防衛戰》的重播。',
  },
  'replay.damaged': {
    en: 'This replay is damaged or cut short. Ask for it again, whole.',
    zh: '這份重播已損毀或不完整，請對方重新完整傳一次。',
  },
  'replay.tooLarge': {
    en: 'This replay is too large. The limit is {{megabytes}} MB and {{hours}} hours of play.',
    zh: '這份重播太大了，上限是 {{megabytes}} MB、{{hours}} 小時。',
  },
  'replay.newer': {
    en: 'This replay comes from a newer version of the game. Reload to update.',
    zh: '這份重播來自較新的版本，請重新整理來更新遊戲。',
  },

  'controls.action': { en: 'Action', zh: '動作' },
  'controls.key': { en: 'Key', zh: '按鍵' },
  'controls.otherKey': { en: 'Second key', zh: '備用按鍵' },
  'controls.pad': { en: 'Gamepad', zh: '手把' },
  'controls.up': { en: 'Up', zh: '向上' },
  'controls.down': { en: 'Down', zh: '向下' },
  'controls.left': { en: 'Left', zh: '向左' },
  'controls.right': { en: 'Right', zh: '向右' },
  'controls.fire': { en: 'Fire', zh: '射擊' },
  'controls.cook': { en: 'Cook', zh: '上菜' },
  'controls.unset': { en: 'None', zh: '未設定' },
  'controls.reset': { en: 'Reset keys', zh: '恢復預設按鍵' },
  'controls.listen.title': { en: 'Press a key', zh: '請按一個鍵' },
  'controls.listening': {
    en: 'Press the new key for {{action}}. Esc cancels.',
    zh: '請按下「{{action}}」的新按鍵，按 Esc 取消。',
  },
  'controls.reserved': {
    en: 'That key is kept for menus or the browser.',
    zh: '這個鍵保留給選單或瀏覽器使用。',
  },
  'controls.onlyKey': { en: 'That is another action’s only key.', zh: '這是另一個動作唯一的按鍵。' },
  'controls.clear': { en: 'Clear this key', zh: '清除這個按鍵' },
  'controls.clearHow': { en: 'Enter clears it.', zh: '按 Enter 可以清除。' },
  'controls.cancel': { en: 'Cancel', zh: '取消' },

  'assists.title': { en: 'Assists', zh: '輔助' },
  'assists.autoFire': { en: 'Auto-fire', zh: '自動射擊' },
  'assists.speed': { en: 'Game speed', zh: '遊戲速度' },
  'assists.note': {
    en: 'Assisted runs are marked, and keep their own record.',
    zh: '開啟輔助的成績會加上標記，紀錄分開計算。',
  },
} as const satisfies TextTable;
