import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const MAID = phrase('Washerwoman', '洗衣婦');
const MADAM = phrase('Madam Xu', '徐老夫人');

export const JADE_GOOSE: Story[] = [
  chapter('runner', 2, {
    title: phrase('Burglary in Reverse', '倒著做賊'),
    scenes: [
      scene(
        'lobby',
        ['constable', 'player', 'runner'],
        say(
          'constable',
          'sad',
          'Nineteen break-ins, and every house is one thing better off. I don’t even have a form for it. Are those noodles spoken for?',
          '十九戶人家遭了賊，每一戶都多出一樣東西。我連案由都不知道怎麼填。那碗麵有人要嗎？',
        ),
        say(
          'runner',
          'happy',
          'What is the world coming to? More vinegar, Constable?',
          '這是什麼世道？捕頭，加點醋？',
        ),
      ),
      nightScene(
        'town',
        ['player', 'runner'],
        narrate(
          'That night you follow him. Three streets on, you lose him, and a voice above you asks if you would mind holding a goose.',
          '當夜你跟了出去，三條街就跟丟了。這時頭頂有人問，能不能幫忙抱一下鵝。',
        ),
        say('player', 'surprised', 'This is solid jade. You’re the Swallow.', '這是整塊玉雕的。你就是燕子。'),
        say(
          'runner',
          'normal',
          'Was. Isn’t it more of a migration, now? Two hundred and twelve things, and it turns out I remember where every one of them stood.',
          '以前是。燕子也有往回飛的時候吧？一共兩百一十二件，誰知道每件原本擺在哪，我竟然都記得。',
        ),
        say('player', 'normal', 'What made you start?', '怎麼會想到要還？'),
        say(
          'runner',
          'normal',
          'Went back to a house for the other candlestick, didn’t I? And they’d left the gap. They were dusting round it. Who does that?',
          '有一回小的去摸另一支燭台，您猜怎麼著？那家人把空位留著，還天天擦。哪有這種人？',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'runner'],
        narrate(
          'You go over the Xu family’s wall, he like smoke and you like furniture. In the lane behind, someone is still beating laundry.',
          '你們翻進徐府，他像一縷煙，你像一件家具。後巷裡，這麼晚了還有人在捶衣裳。',
        ),
        say(
          MAID,
          'angry',
          'If you’re burglars, wipe your feet. And don’t bother with the goose, it’s gone. I’m meant to have had it.',
          '做賊的，腳擦乾淨再進去。玉鵝就別找了，早沒了，聽說是我偷的。',
        ),
        say('runner', 'surprised', 'You? Who says so?', '妳？誰說的？'),
        say(
          MAID,
          'normal',
          'I had the key. Lady’s maid, I was, and engaged. Six years ago. They let me do the sheets now, so long as I stay outside.',
          '鑰匙歸我管嘛。我本來是貼身丫鬟，親事都訂了。六年啦。如今准我洗被單，不准進門。',
        ),
        narrate(
          'She goes back to her beating, without having looked up. Her hands are split to the wrist.',
          '她從頭到尾沒抬眼，又捶了起來。那雙手一路裂到手腕。',
        ),
        say(
          'runner',
          'sad',
          'But I left a feather, didn’t I? Didn’t I always, so that nobody else would... Did it blow off the shelf?',
          '我不是留了羽毛嗎？哪一回沒留？就是怕連累別人……難道給風吹掉了？',
        ),
        say(
          'player',
          'normal',
          'If it just turns up, they’ll say she lost her nerve and put it back.',
          '鵝要是自己冒出來，人家只會說她心虛，偷偷放回去了。',
        ),
        say(
          'runner',
          'sad',
          'Two hundred and twelve. How many of them had somebody with a key?',
          '兩百一十二件。裡頭有多少件，也有個管鑰匙的人？',
        ),
        narrate('For once, he seems to want the answer.', '他問過那麼多話，只有這一句，像是真的想知道答案。'),
      ),
    ],
    choices: [
      choice(
        'Go round to the front, and knock.',
        '繞到正門，敲門。',
        {
          affection: { runner: 22 },
          reputation: -0.3,
          personality: { righteous: 6, cautious: -4 },
          flags: ['swallowKnocked'],
        },
        say(
          'runner',
          'normal',
          'Good evening. I stole this. She didn’t. That isn’t a question.',
          '打擾了。這是我偷的，不是她。這句不是問話。',
        ),
        say(
          MADAM,
          'angry',
          'I shall send for the watch in the morning, when I have forgotten your face. Tonight I have to go and beg a girl’s pardon.',
          '明早我就報官，那時我也該忘了你的長相。今晚沒空，我得去後巷給人賠罪。',
        ),
      ),
      choice(
        'Put it back so loudly that it could only be you.',
        '還得轟轟烈烈，讓人一看就是燕子。',
        {
          affection: { runner: 18 },
          personality: { humble: -4, righteous: -2, cautious: 2 },
          flags: ['swallowSigned'],
        },
        narrate(
          'At dawn the goose is on the topmost ridge of the roof, in a whole pillow’s worth of feathers, over a signed confession three feet high.',
          '天亮時，玉鵝蹲在徐府最高的屋脊上，四周撒了一整個枕頭的羽毛，牆上的供狀每個字都有三尺高。',
        ),
        say(
          'runner',
          'normal',
          'That clears her. It doesn’t give her six years, does it? Where would I even go to steal those?',
          '她是清白了。可那六年呢？這種東西，要上哪兒偷來還她？',
        ),
      ),
    ],
  }),
];
