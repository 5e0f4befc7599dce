import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'Required: sixty gold. Purpose: leeches. Patient: better that you do not know. It would affect your sleep.',
      '所需：六十兩。用途：水蛭。用在誰身上：不宜知道，有礙睡眠。',
    ),
    thanks: phrase(
      'Condition: lively. Appetite: excellent. I have named the fattest after you.',
      '精神：佳。食慾：極佳。最肥的那條，取了你的名字。',
    ),
    task: { gold: 60 },
    affection: 10,
  },
  {
    ask: phrase(
      'Your guests’ bowels: audible from here. Cause: no leaves. Remedy: Dongpo’s Soup, on the menu, daily.',
      '客人的腸胃：隔堂可聞。病因：不吃菜葉。處方：東坡羹，列入菜單，每日供應。',
    ),
    thanks: phrase(
      'Treated: nine. Results: prompt. Method of checking: you would prefer not to hear.',
      '服用者：九人。藥效：迅速。查驗方法：你不會想聽。',
    ),
    task: { dish: 'greensSoup' },
    affection: 12,
  },
  {
    ask: phrase(
      'A fern, at Dragon Well. Action: either cures hiccups or stops the heart. Further study needed. Send me.',
      '龍井有蕨一種。功效：或止嗝，或止心跳。有待查證。派我去。',
    ),
    thanks: phrase(
      'Result: hiccups. Your colour is returning, I see. The dose was very small.',
      '結果：止嗝。你的血色回來了。放心，劑量很輕。',
    ),
    task: { quest: 'dragonWell' },
    affection: 18,
  },
];
