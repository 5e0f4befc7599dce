import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('manager', 'lobby', [
  say(
    'manager',
    'normal',
    'Good day, Boss. The roof is on and the kettle is hot. I believe that is as much as one may reasonably ask.',
    '東家早。屋頂還在，水也開著。依沈某看，做人不宜再多求了。',
  ),
  say(
    'manager',
    'happy',
    'I have nothing whatever to report. I have been working towards it all week.',
    '今日無事可稟。為了這句話，沈某忙了好幾天。',
  ),
  say(
    'manager',
    'normal',
    'Do take a cup, Boss. It is no better than yesterday’s, but I find that one grows attached.',
    '東家用杯茶吧。不比昨天的好，只是喝久了，倒也有些感情。',
  ),
  say(
    'manager',
    'normal',
    'If you are looking for something to do, you might stand there and appear prosperous. It is a great help.',
    '東家若是閒著，不妨站在那兒，擺出生意很好的樣子。那也算幫了大忙。',
  ),
  say(
    'manager',
    'normal',
    'The third stair sends its regards. I mention it only because you are carrying something.',
    '第三階託我問候您。沒別的意思，只是見您手上端著東西。',
  ),
  say(
    'manager',
    'happy',
    'I dare say we shall get through the day. We have been known to.',
    '今天想必也撐得過去。本店是有先例的。',
  ),
]);
