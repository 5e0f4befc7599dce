import type { TextTable } from '../../kernel/text';

export const SAVE_TEXT = {
  'save.about': {
    en: 'Your save lives in this browser only. Export it to keep a copy or to move it. Files up to {{megabytes}} MB can be imported.',
    zh: '存檔只放在這個瀏覽器裡。想備份或換電腦，請先匯出；可匯入的檔案上限是 {{megabytes}} MB。',
  },
  'save.export': { en: 'Export save', zh: '匯出存檔' },
  'save.import': { en: 'Import save', zh: '匯入存檔' },
  'save.importFromTitle': { en: 'To import, quit to the title first.', zh: '要匯入存檔，請先回到標題畫面。' },
  'save.exportUnreadable': { en: 'Export what was set aside', zh: '匯出損毀的部分' },
  'save.preview.title': { en: 'Replace your save?', zh: '要取代存檔嗎？' },
  'save.preview': {
    en: 'Settings and keys are replaced too. You can go back afterwards: the last {{count}} saves are kept.',
    zh: '設定與按鍵也會一併取代。之後還可以換回來，最近 {{count}} 份存檔都會保留。',
  },
  'save.pushesOut': {
    en: ' The oldest, from {{date}}, will go: export it first if you want it.',
    zh: '最舊的一份（{{date}}）會被刪除，需要的話請先匯出。',
  },
  'save.partlyDamaged': {
    en: 'This cannot be read, and will be set aside: {{what}}. The rest is whole.',
    zh: '以下內容無法讀取，會另外保留：{{what}}。其餘都完好。',
  },
  'save.replace': { en: 'Replace', zh: '取代' },
  'save.replaced': { en: 'The save was replaced.', zh: '存檔已取代。' },
  'save.noRoom': {
    en: 'Storage has no room for a copy of your present save, so nothing was replaced.',
    zh: '儲存空間不夠備份現在的存檔，所以沒有取代。',
  },
  'save.what': { en: 'Contents', zh: '項目' },
  'save.present': { en: 'Now', zh: '現在' },
  'save.incoming': { en: 'After', zh: '取代後' },
  'save.none': { en: 'None', zh: '無' },

  'saveError.empty': { en: 'The file is empty.', zh: '這個檔案是空的。' },
  'saveError.tooLarge': {
    en: 'The file is over the {{megabytes}} MB limit.',
    zh: '檔案超過 {{megabytes}} MB 的上限。',
  },
  'saveError.cutShort': { en: 'The file is cut short or garbled.', zh: '檔案不完整或內容錯亂。' },
  'saveError.pastedTwice': {
    en: 'The file holds more than one save. Was it pasted twice?',
    zh: '檔案裡有不只一份存檔，是不是重複貼上了？',
  },
  'saveError.notOurs': {
    en: 'The file is not a Night Market Defense save in UTF-8.',
    zh: '這不是《夜市防衛戰》的 UTF-8 存檔。',
  },
  'saveError.newer': {
    en: 'The file comes from a newer version of the game.',
    zh: '這份存檔來自較新的遊戲版本。',
  },
  'saveError.unreadable': { en: 'The browser could not read the file.', zh: '瀏覽器無法讀取這個檔案。' },
  'saveError.untouched': { en: 'Your save is untouched.', zh: '原本的存檔沒有變動。' },
  'trouble.unavailable': {
    en: 'Storage is full or blocked. You can play on; export to keep your progress.',
    zh: '儲存空間已滿或遭封鎖。可以繼續玩，但要匯出才留得住進度。',
  },
  'trouble.newer': {
    en: 'Your save comes from a newer version, so it is left alone and nothing is stored. Reload to update.',
    zh: '你的存檔來自較新的版本，所以不會動它，這次的進度也不會儲存。請重新整理來更新。',
  },
  'trouble.damaged': {
    en: 'Something in your save was damaged, and is set aside: {{what}}. The rest is whole.',
    zh: '存檔有一部分損毀，已另外保留：{{what}}。其餘都完好。',
  },
  'trouble.garbled': {
    en: 'Your save could not be read, and is set aside. Its last good copy, if it had one, is open.',
    zh: '存檔無法讀取，已另外保留。如果有完好的備份，現在開啟的就是那一份。',
  },

  'damage.whole': { en: 'a whole save', zh: '整份存檔' },
  'damage.at': { en: '{{part}} ({{path}})', zh: '{{part}}（{{path}}）' },
  'damage.more': { en: 'and {{count}} more', zh: '另外還有 {{count}} 處' },
  'damage.separator': { en: ', ', zh: '、' },
  'part.label': { en: 'the save’s label', zh: '存檔的標記' },
  'part.settings': { en: 'a setting', zh: '一項設定' },

  'kept.earlier': { en: 'An earlier save, {{size}} kB', zh: '先前的存檔，{{size}} kB' },
  'kept.damaged': { en: 'Set aside: {{what}}', zh: '另外保留：{{what}}' },
  'kept.restore': { en: 'Go back to it', zh: '換回這份' },
  'kept.export': { en: 'Export', zh: '匯出' },
  'kept.newer': { en: 'Newer', zh: '較新' },
  'kept.older': { en: 'Older', zh: '較舊' },

  'reminder.text': {
    en: 'This browser may clear your progress if you stay away for a while. Keep a copy as a file?',
    zh: '太久沒來的話，這個瀏覽器可能會清掉你的進度。要存一份檔案備用嗎？',
  },
  'reminder.export': { en: 'Save a copy', zh: '存一份備用' },
  'reminder.later': { en: 'Not now', zh: '先不要' },
} as const satisfies TextTable;
