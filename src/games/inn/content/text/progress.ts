import { phrase } from '../phrase';

export const STUDY = {
  pupil: phrase('Who studies', '誰來修習'),
  books: phrase('Books', '讀書'),
  booksAbout: phrase(
    'Read at night, up to level {{level}}. Readers wake a little tired.',
    '晚上讀，最多讀到 {{level}} 級。熬夜隔天會有點累。',
  ),
  read: phrase('Read', '研讀'),
  stop: phrase('Stop', '停下'),
  nights: {
    ...phrase('next in {{count}} nights', '再讀 {{count}} 晚升級'),
    enOne: 'next in one night',
  },
  reader: phrase('{{who}} is reading it', '{{who}}正在讀'),
  masters: phrase('Masters', '拜師'),
  mastersAbout: phrase(
    '{{days}} days away, for a level at once. The pupil needs level {{level}}.',
    '出門 {{days}} 天，直接升一級。要先有 {{level}} 級的底子。',
  ),
  learn: phrase('Learn', '拜師'),
  teaches: phrase('Also teaches {{move}}', '另傳「{{move}}」'),
  until: phrase('Back on {{date}}', '{{date}}回來'),
};

export const CRAFTS = {
  about: phrase(
    'One project at a time. Finish the linked projects first.',
    '一次進行一項，連到它的項目都要先完成。',
  ),
  techniques: phrase('Techniques', '技藝'),
  furnishings: phrase('Furnishings', '陳設'),
  greatWorks: phrase('Great works', '大興土木'),
  built: phrase('Built', '已完成'),
  begin: phrase('Build', '動工'),
  needs: phrase('Needs {{tech}}', '要先完成「{{tech}}」'),
  saved: phrase('{{share}}% saved', '已存到 {{share}}%'),
  left: phrase('{{days}} to go', '還要 {{days}}'),
};

export const ALMANAC = {
  left: phrase('{{days}} left', '還有 {{days}}'),
  guests: phrase('More guests: {{what}}', '常來的客人：{{what}}'),
  craves: phrase('In demand: {{what}}', '當季想吃：{{what}}'),
  crops: phrase('Growing fast: {{what}}', '當令作物：{{what}}'),
  noCrops: phrase('Crops grow at half speed', '作物生長減半'),
  foods: phrase('Cheap food: {{what}}', '便宜的食材：{{what}}'),
  goods: phrase('Dear at market: {{what}}', '行情看漲：{{what}}'),
  prepare: phrase('One preparation a season', '每季可做一項準備'),
  choose: phrase('Prepare', '準備'),
  chosen: phrase('Ready', '已備妥'),
  boons: phrase('The talk of the town', '近來的風聲'),
  festivals: phrase('Festivals', '節慶'),
  festivalsAbout: phrase(
    'Each brings half as many guests again, and a story.',
    '過節時客人多五成，還有節慶故事。',
  ),
  date: phrase('{{month}}/{{day}}', '{{month}}月{{day}}日'),
  today: phrase('Today', '就是今天'),
  within: phrase('in {{days}}', '{{days}}後'),
};

export const PLAQUES = {
  about: phrase(
    '{{count}} of {{all}} earned. A plaque works while it hangs in the lobby. The wall holds {{most}}, and a new one replaces the oldest.',
    '已獲得 {{count}}／{{all}}。匾額掛在大廳才有效果。牆上掛得下 {{most}} 塊，再掛會換下最舊的。',
  ),
  hang: phrase('Hang it', '掛上'),
  hung: phrase('Hung', '已掛上'),
};
