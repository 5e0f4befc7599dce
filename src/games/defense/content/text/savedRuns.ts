import type { TextTable } from '../../../../kernel/text';

/** The list of unfinished runs, and what may stand in the way of one. */
export const SAVED_RUN_TEXT = {
  'saved.title': { en: 'Unfinished runs', zh: '還沒玩完的局' },
  'saved.button': { en: 'Unfinished ({{count}})', zh: '未完成（{{count}}）' },
  'saved.about': {
    en: 'Each waits here until you finish or end it. An ended run goes to Records.',
    zh: '每一局都會留在這裡，直到玩完或放棄為止。放棄的局會移到紀錄裡。',
  },
  'saved.none': { en: 'Every run is finished.', zh: '每一局都玩完了。' },
  'saved.continue': { en: 'Continue wave {{wave}}', zh: '繼續第 {{wave}} 回合' },
  'saved.end': { en: 'End run', zh: '放棄這局' },
  'saved.newer': { en: 'Newer', zh: '較新' },
  'saved.older': { en: 'Older', zh: '較舊' },
  'saved.noReplay': {
    en: 'Damaged. Its score is safe.',
    zh: '已損毀，成績還在。',
  },

  'saved.one.title': { en: 'Your saved run', zh: '存檔中的這一局' },
  'saved.opening': { en: 'Catching up to wave {{wave}}…', zh: '正在回到第 {{wave}} 回合……' },
  'saved.elsewhere': { en: 'This run has gone on in another tab.', zh: '這一局已經在另一個分頁繼續了。' },
  'saved.endedElsewhere': { en: 'This run has ended in another tab.', zh: '這一局已經在另一個分頁結束了。' },
  'saved.replaced': {
    en: 'Another tab has replaced the save. This run is in the earlier one, under Settings.',
    zh: '另一個分頁換了存檔。這一局留在先前的存檔裡，可以到設定換回來。',
  },
  'saved.unplayable': {
    en: 'This run is damaged and will not play back. End it, and its score goes to Records.',
    zh: '這一局已損毀，無法接續。放棄後，成績會移到紀錄裡。',
  },
} as const satisfies TextTable;
