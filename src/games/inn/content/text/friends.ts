import type { Band, Taste } from '../friends';
import type { Phrase } from '../../../../kernel/text';
import type { Cause } from '../causes';
import { phrase } from '../phrase';

export const BAND_NAMES: Record<Band, Phrase> = {
  stranger: phrase('Stranger', '陌生人'),
  acquaintance: phrase('Acquaintance', '認識'),
  friend: phrase('Friend', '熟悉'),
  trusted: phrase('Trusted', '信任'),
  closest: phrase('Closest friend', '摯友'),
};

export const SWEETHEART = phrase('Sweetheart', '戀人');

export const UNLOCKS: Record<Band, Phrase> = {
  stranger: phrase('Small talk', '只能閒聊'),
  acquaintance: phrase('Any job, missions and requests', '可指派各種工作與任務，也會有事相託'),
  friend: phrase('Gifts, and their first chapter', '可以送禮，個人故事第一章'),
  trusted: phrase('Second chapter. In a fight: {{move}}', '個人故事第二章，絕招「{{move}}」'),
  closest: phrase(
    'Last chapter, confidences after the second, and {{knack}}: {{perk}}',
    '最終章、心裡話（第二章之後），獨門本事「{{knack}}」：{{perk}}',
  ),
};

export const CHAPTER = {
  told: phrase('Told: “{{title}}”', '已經歷：「{{title}}」'),
  read: phrase('Read the chapter', '看這一章'),
  waits: phrase('This chapter also needs {{what}}.', '這一章還得{{what}}。'),
  due: phrase('The chapter comes this morning.', '這一章今天早上就來。'),
};

export const WAITS = {
  chapter: phrase('the chapter before', '先看完前一章'),
  thenDays: phrase('{{what}}, then {{days}}', '{{what}}，再過 {{days}}'),
  daysLeft: phrase('{{days}} more ({{date}})', '再過 {{days}}（{{date}}）'),
};

export const CAUSE_NAMES: Record<Cause, Phrase> = {
  talk: phrase('A talk', '聊天'),
  story: phrase('A story', '一段際遇'),
  gift: phrase('A gift: {{what}}', '收到{{what}}'),
  granted: phrase('A favour done', '託你的事辦妥了'),
  refused: phrase('A favour refused', '託你的事被婉拒'),
  ignored: phrase('A favour forgotten', '託你的事沒下文'),
  likedWork: phrase('Work they like', '做喜歡的工作'),
  hatedWork: phrase('Work they hate', '做討厭的工作'),
  neglect: phrase('A week without a word', '一整週不聞不問'),
};

export const TASTE_NAMES: Record<Taste, Phrase> = {
  favourite: phrase('Loves it', '最愛'),
  ordinary: phrase('Likes it well enough', '還算喜歡'),
  disliked: phrase('Dislikes it', '不喜歡'),
};

export const FRIENDSHIP = {
  affection: phrase('Affection', '好感度'),
  about: phrase(
    'Talk, help, and give them work that they like. A week without a word costs a point.',
    '多聊天、多幫忙、派喜歡的工作，好感就會增加。一整週不聞不問會扣一點。',
  ),
  talk: phrase('Talk', '聊聊'),
  talkIn: phrase('Talk again in {{days}}', '{{days}}後再聊'),
  visit: phrase('More', '詳情'),
  work: phrase(
    'Likes: {{likes}} (+1 a day). Hates: {{hates}} (−1).',
    '喜歡{{likes}}（每天 +1），討厭{{hates}}（每天 −1）。',
  ),
  gifts: phrase('A gift', '送禮'),
  giftsAbout: phrase('One a day, from the bag or bought on the spot.', '一天一份。行囊裡沒有就現買。'),
  inBag: phrase('Have {{count}}', '有 {{count}} 個'),
  milestones: phrase('Milestones', '交情深淺'),
  history: phrase('Between you', '往來點滴'),
  noHistory: phrase('Nothing has changed between you yet.', '你們之間還沒有什麼變化。'),
  running: phrase('{{cause}}, {{days}} running', '連續 {{days}}{{cause}}'),
  asks: phrase('{{who}} asks a favour', '{{who}}有事相託'),
  hear: phrase('Listen', '聽聽看'),
  grant: phrase('Done', '辦妥'),
  refuse: phrase('Refuse', '婉拒'),
  due: phrase('By {{date}}, or {{loss}}', '期限 {{date}}，逾期 {{loss}}'),
  quote: phrase('“{{words}}”', '「{{words}}」'),
  item: phrase('Give: {{what}}', '送上{{what}}'),
  gold: phrase('Give {{what}} gold', '拿出 {{what}} 兩'),
  dish: phrase('Put on the menu: {{what}}', '把{{what}}加進菜單'),
  gear: phrase('Equip them with: {{what}}', '替對方裝備{{what}}'),
  quest: phrase('Send them to {{what}}', '派對方去一趟{{what}}'),
};
