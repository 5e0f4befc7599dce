import { say, type Story } from '../../script';
import { greetings } from '../outline';

export const GREETINGS: Story[] = greetings('waiter', 'lobby', [
  say(
    'waiter',
    'happy',
    'Ooh, Boss, there you are, I’ve got three things to tell you and one’s not even true, have you got a minute, well, an hour?',
    '欸東家你來得正好，我有三件事要跟你說，其中一件還不是真的，你有空嗎，一下下，半個時辰就好！',
  ),
  say(
    'waiter',
    'surprised',
    'Don’t look now, but that’s the man I was telling you about, no, don’t LOOK, oh, now he’s waving!',
    '你不要轉頭喔，那個就是我上次跟你說的那個，叫你不要看啦，你看人家在揮手了！',
  ),
  say(
    'waiter',
    'happy',
    'You’ve got your thinking face on, it’s my fourth favourite, after the one you do when the soup’s too hot!',
    '你又擺出想事情的臉了耶，這張我排第四喜歡，僅次於你被湯燙到的那張！',
  ),
  say(
    'waiter',
    'normal',
    'I’m not saying a word today, honestly, I’m resting my voice, I was just telling the egg woman, and she said, well, you know what she’s like...',
    '我今天真的不講話喔，我要養嗓子，我剛剛才跟賣蛋的說，結果她就說，哎唷你也知道她那個人……',
  ),
  say(
    'waiter',
    'happy',
    'My feet are killing me and I’ve been called Miss, Auntie and Oi, and isn’t it a lovely day, though?',
    '我腳快斷了啦，今天被叫過姑娘、大嬸還有喂，可是你不覺得今天很棒嗎？',
  ),
  say(
    'waiter',
    'happy',
    'Everybody’s ever so well, except the ones who aren’t, and I’ll do those after lunch because they take longer!',
    '街坊大家都很好喔，除了不好的那幾個，那幾個我吃完飯再講，因為比較長嘛！',
  ),
]);
