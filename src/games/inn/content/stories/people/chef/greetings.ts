import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('chef', 'kitchen', [
  say(
    'chef',
    'angry',
    'Eaten? Don’t nod at me, turnip, I can hear your belly from here! Sit!',
    '吃了沒？少跟我點頭，蘿蔔，你那肚子我在這兒都聽見了！坐！',
  ),
  say(
    'chef',
    'normal',
    'Open. Chew. Too hot? Good, it’s meant to be. Now shift!',
    '張嘴。嚼。燙？燙就對了。吃完閃開！',
  ),
  say(
    'chef',
    'angry',
    'Talk while you peel! Ears and thumbs work separately, don’t they? Thinner!',
    '要聊就邊削邊聊！耳朵跟手又不是同一根筋。削薄一點！',
  ),
  say(
    'chef',
    'happy',
    'Fire’s good, knife’s sharp, nobody’s sent anything back. Don’t you dare jinx it!',
    '火旺，刀快，沒人退菜。你敢給老娘烏鴉嘴試試看！',
  ),
  say(
    'chef',
    'angry',
    'Fingers out of that pot! Here, have the crusty bit. Tell anyone and I’ll pickle you.',
    '手給我離鍋遠一點！喏，鍋巴拿去。敢說出去，老娘把你醃了。',
  ),
  say(
    'chef',
    'normal',
    'You look like yesterday’s dumpling. Soup’s on the hob. Drink it, all of it, go!',
    '你那張臉跟隔夜餃子一樣。灶上有湯，給我喝光，快去！',
  ),
]);
