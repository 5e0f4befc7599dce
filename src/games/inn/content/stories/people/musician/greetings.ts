import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('musician', 'yard', [
  say(
    'musician',
    'normal',
    'Hush a moment, {{name}}... the well rope is singing. There. Now, good day.',
    '{{name}}，先別出聲……井繩在唱呢。好了。你早。',
  ),
  say(
    'musician',
    'happy',
    'Your step is light today, like rain that has not quite made up its mind...',
    '你今天的腳步很輕，像一場還沒拿定主意的雨……',
  ),
  say(
    'musician',
    'normal',
    'The strings are slow to wake this morning. So am I... Stay, and we will all three listen.',
    '今早的弦醒得慢，我也是……坐一會兒罷，我們三個一起聽聽。',
  ),
  say(
    'musician',
    'normal',
    'The whole house is humming, somewhere between the kettle and the stairs... It is nearly in tune.',
    '整間屋子都在哼著，調子介於水壺和樓梯之間……就快準了呢。',
  ),
  say(
    'musician',
    'happy',
    'You need not say anything. Yours is one of the silences I like...',
    '不必找話說。你的安靜，是我喜歡的那一種……',
  ),
  say(
    'musician',
    'normal',
    'The wind has gone round to the east... One can hear the temple bell, very small, like something remembered.',
    '風轉東了……聽得見寺裡的鐘，細細的，像一件想起來的舊事。',
  ),
]);
