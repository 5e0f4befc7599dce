import type { TextTable } from '../../../../kernel/text';

/** Sharing a night, and racing a friend's. */
export const RACE_TEXT = {
  'share.night': { en: 'Share', zh: '分享戰績' },
  'share.heading': { en: 'Night Market Defense · Mask Night', zh: '夜市防衛戰 · 面具之夜' },
  'share.streak': { en: 'best streak ×{{streak}}', zh: '最高連桌數 ×{{streak}}' },
  'share.dare': { en: 'Same night, your turn. Can you take more?', zh: '同一夜換你顧攤，賺得比我多嗎？' },
  'share.nightCopied': {
    en: 'Copied. Paste it in a chat, and a friend can race your takings.',
    zh: '已複製，貼到聊天室，朋友就能跟你比營業額。',
  },
  'share.nightByHand': {
    en: 'The browser blocked copying. Copy it from here:',
    zh: '瀏覽器不允許自動複製，請從這裡複製：',
  },
  'share.overChatLimit': {
    en: 'Link copied, but Discord takes only {{limit}} characters of its {{length}}.',
    zh: '已複製連結，但它有 {{length}} 個字元，Discord 最多只收 {{limit}} 個。',
  },
  'share.fileInstead': { en: 'Save it as a file', zh: '改存成檔案' },

  'race.title': { en: 'A friend’s night', zh: '朋友的戰帖' },
  'race.friend': { en: 'Your friend', zh: '朋友' },
  'race.you': { en: 'You', zh: '你' },
  'race.says': { en: '{{name}} claims takings of', zh: '{{name}} 說這一夜賺了' },
  'race.assisted': { en: 'with assists', zh: '有開輔助' },
  'race.terms': {
    en: 'You get the same night, with every card. Its mask and difficulty are lent for this night only.',
    zh: '你會玩到同一夜，卡牌全開。面具和辣度只借你這一夜。',
  },
  'race.proof': {
    en: 'A link cannot prove a score. For proof, ask for the replay.',
    zh: '連結裡的成績無法驗證，想看證據就跟對方要重播。',
  },
  'race.start': { en: 'Take it on', zh: '接下戰帖' },
  'race.line': { en: 'The race after wave {{wave}}', zh: '第 {{wave}} 回合後的戰況' },
  'race.claimOf': { en: '{{name}} (claimed)', zh: '{{name}}（自報）' },
  'race.won': {
    en: 'You beat {{name}}’s claim of {{claim}} by {{gap}}!',
    zh: '你贏了！比 {{name}} 自報的 {{claim}} 多 {{gap}}。',
  },
  'race.lost': {
    en: '{{name}}’s claim of {{claim}} stands, by {{gap}}.',
    zh: '還差 {{gap}}，才追得上 {{name}} 自報的 {{claim}}。',
  },
  'race.tied': {
    en: 'A tie with {{name}}’s claim of {{claim}}.',
    zh: '平手！跟 {{name}} 自報的 {{claim}} 一樣多。',
  },
  'race.friendInSentence': { en: 'your friend', zh: '朋友' },
  'race.rematch': { en: 'Race again', zh: '再比一次' },
  'race.notOne': {
    en: 'This link holds no night to play. Ask for it again, whole.',
    zh: '這個連結裡沒有戰帖，請對方重新完整傳一次。',
  },
  'race.damaged': {
    en: 'This link is damaged or cut short. Ask for it again, whole.',
    zh: '這個連結已損毀或不完整，請對方重新完整傳一次。',
  },
  'race.newer': {
    en: 'This link comes from a newer version of the game. Reload to update.',
    zh: '這個連結來自較新的版本，請重新整理來更新遊戲。',
  },
} as const satisfies TextTable;
