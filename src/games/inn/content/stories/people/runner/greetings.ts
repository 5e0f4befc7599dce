import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('runner', 'lobby', [
  say(
    'runner',
    'happy',
    'Looking for me, Chief? Now what makes you think I wasn’t here all along?',
    '當家的找小的？您怎麼知道小的不是一直都在呢？',
  ),
  say(
    'runner',
    'normal',
    'Is this your purse? And wouldn’t it be happier in the inside pocket?',
    '這是您的錢袋吧？擱在裡層的兜裡，它是不是比較安心？',
  ),
  say(
    'runner',
    'happy',
    'Six bowls, two stairs and not a sound. Isn’t it a shame that nobody saw?',
    '六個碗，兩層樓，一點聲響也沒有。沒人瞧見，您說可不可惜？',
  ),
  say(
    'runner',
    'normal',
    'Who left the upstairs window off the latch? Do they want to put ideas in a fellow’s head?',
    '樓上的窗是誰沒上栓？這不是存心考驗小的嗎？',
  ),
  say(
    'runner',
    'happy',
    'Busy, Chief? Me? Does a fellow look busy when he’s doing it properly?',
    '忙？小的？真正的行家，哪會讓您看出他在忙呢？',
  ),
  say(
    'runner',
    'normal',
    'Anything you want fetched? By the door, and paid for? Must you take all the fun out of it?',
    '當家的要捎點什麼？走正門，還得付錢？您非得這麼掃興嗎？',
  ),
]);
