import type { Phrase } from '../../../../kernel/text';
import type { Axis } from '../ids';
import { phrase } from '../phrase';
import type { OUTSIDERS } from '../stories/script';

export const OUTSIDER_NAMES: Record<(typeof OUTSIDERS)[number], Phrase> = {
  aunt: phrase('Auntie', '姑姑'),
  rival: phrase('Master Gao', '高老闆'),
  commissioner: phrase('Commissioner Cao', '曹提舉'),
  constable: phrase('Constable Lu', '陸捕頭'),
  swordsman: phrase('Old Han', '韓老'),
};

/** Below zero, and above it. */
export const AXIS_ENDS: Record<Axis, [Phrase, Phrase]> = {
  righteous: [phrase('Crooked', '邪惡'), phrase('Upright', '正義')],
  benevolent: [phrase('Cold', '冷酷'), phrase('Kind', '仁慈')],
  cautious: [phrase('Daring', '冒險'), phrase('Careful', '謹慎')],
  frugal: [phrase('Lavish', '奢侈'), phrase('Thrifty', '節儉')],
  humble: [phrase('Proud', '傲慢'), phrase('Humble', '謙遜')],
};

export const SCENE = {
  name: phrase('Story', '劇情'),
  next: phrase('Next', '繼續'),
  auto: phrase('Auto', '自動'),
  skip: phrase('Skip', '跳過'),
  skipUnread: phrase('Not read yet. Skip?', '還沒讀過，要跳過？'),
  history: phrase('History', '回顧'),
  save: phrase('Save and step out', '存檔離開'),
  close: phrase('Close', '關閉'),
  choices: phrase('What will you do?', '你要怎麼做？'),
  again: phrase('Reading again: nothing changes', '重溫中，不影響進度'),
  resume: phrase('Go on with the scene', '接著看剛才的故事'),
};

export const TALES = {
  seen: phrase('{{count}} of {{all}} told', '已經歷 {{count}}／{{all}}'),
  waiting: phrase('Waiting for you', '等你來看'),
  none: phrase(
    'Nothing just now. Stories come with time, friendship and travel.',
    '暫時沒有。日子久了、交情深了、路走多了，故事自然會來。',
  ),
  character: phrase('What sort of person you are', '你的為人'),
  characterAbout: phrase(
    'Your choices move these, and these open choices and endings.',
    '你的選擇會改變為人，為人又會開啟不同的選項與結局。',
  ),
  shelves: phrase('Kinds of story', '故事種類'),
  main: phrase('The inn', '主線'),
  personal: phrase('Its people', '夥伴'),
  event: phrase('Happenings', '奇遇'),
  festival: phrase('Festivals', '節慶'),
  endings: phrase('Endings', '結局'),
  untold: phrase('Not yet told', '尚未發生'),
  reread: phrase('Choose a story that has been told to read it again.', '點選經歷過的故事，可以重溫。'),
};

export const NEEDS = {
  needs: phrase('Needs: {{what}}', '需要：{{what}}'),
  hired: phrase('{{who}} on the staff', '{{who}}在客棧'),
  affection: phrase('{{who}}’s affection {{least}}', '{{who}}好感 {{least}}'),
  gold: phrase('{{least}} gold', '{{least}} 兩'),
  uses: phrase('Uses: {{what}}', '用掉：{{what}}'),
  food: {
    ...phrase('{{count}} baskets of {{food}}', '{{food}} {{count}} 籃'),
    enOne: '{{count}} basket of {{food}}',
  },
  held: phrase('{{what}} (have {{held}})', '{{what}}（現有 {{held}}）'),
  visit: phrase('a trip to {{place}}', '走一趟{{place}}'),
  past: phrase('an earlier turn of the story', '先前的某段際遇'),
  time: phrase('a little more time', '再過些日子'),
};

export const GAINS = {
  exp: phrase('Experience', '經驗'),
  recipe: phrase('Recipe: {{dish}}', '食譜：{{dish}}'),
  candidate: phrase('{{who}} can be hired', '可以聘請{{who}}了'),
  boon: phrase('{{perk}}, {{count}} days', '{{perk}}，{{count}} 天'),
};
