import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('accountant', 'lobby', [
  say(
    'accountant',
    'normal',
    'Good morning, Proprietor! Item: one greeting, received in good order. Item: one returned herewith.',
    '東翁早！計開：問安一聲，如數收訖；回禮一聲，當面點交。',
  ),
  say(
    'accountant',
    'angry',
    'Two wicks! In one lamp! In daylight! Forgive me, Proprietor, I must sit down, on the less worn stool.',
    '兩根燈芯！一盞燈！還是大白天！東翁恕罪，在下得坐一坐，坐磨損較少的那張。',
  ),
  say(
    'accountant',
    'happy',
    'I have been over the figures three times, and they agree! I shall do a fourth, purely for pleasure.',
    '帳目核了三遍，遍遍相符！在下打算再核第四遍，純屬消遣。',
  ),
  say(
    'accountant',
    'normal',
    'I can spare you ninety breaths, Proprietor, of which this notice has consumed eleven.',
    '東翁，在下可撥出九十息奉陪，以上說明已支用十一息。',
  ),
  say(
    'accountant',
    'surprised',
    'Is that a new sheet of paper? With a whole back to it, unused? Oh, do let me have it when you’ve done!',
    '那是新紙嗎？背面整整一面都還沒用？東翁用完，務必撥交在下！',
  ),
  say(
    'accountant',
    'normal',
    'Chopsticks, two hundred and six. Spoons, eighty-one. Proprietors, one. All present and accounted for!',
    '筷子二百零六支，湯匙八十一把，東翁一位。盤點無誤！',
  ),
]);
