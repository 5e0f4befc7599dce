import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('herbalist', 'storage', [
  say(
    'herbalist',
    'normal',
    'Colour: fair. Posture: poor. Prognosis: you will last the day. Next.',
    '氣色：尚可。站姿：不良。預後：撐得過今天。下一位。',
  ),
  say(
    'herbalist',
    'normal',
    'Drink this. Warm, in one go. Do not smell it first.',
    '喝掉。溫服，一次服盡。忌先聞。',
  ),
  say(
    'herbalist',
    'normal',
    'You yawned. Cause: ledgers. Remedy: bed, one, taken lying down.',
    '你打了呵欠。病因：帳本。處方：床一張，躺著服用。',
  ),
  say('herbalist', 'normal', 'Wrist. Hm. Alive. Continue as before.', '手腕。嗯。活的。照原方繼續。'),
  say(
    'herbalist',
    'happy',
    'Conversation, in small doses, is said to aid the liver. That was one dose.',
    '閒聊少許，據載有益於肝。以上是一劑。',
  ),
  say(
    'herbalist',
    'normal',
    'Avoid: draughts, cold tea, arguing with the cook. Permitted: standing there.',
    '忌：吹風、冷茶、跟廚子頂嘴。宜：站在那裡別動。',
  ),
]);
