import { phrase } from '../../phrase';
import { narrate, say, scene, type Story } from '../script';

export const FALSE_FLOOR: Story[] = [
  {
    id: 'main.5',
    kind: 'main',
    title: phrase('The False Floor', '倉底'),
    triggerType: 'quest',
    triggerCondition: {
      year: 2,
      month: 5,
      day: 1,
      completedQuests: ['oldGranary'],
      after: ['main.4'],
      daysSince: 10,
    },
    scenes: [
      scene(
        'storage',
        ['player', 'manager'],
        narrate(
          'Your party came back from the Old Granary with one odd fact: the bins are ten feet tall outside, and five feet deep. You go to see for yourself.',
          '派去舊常平倉的人帶回一件怪事：糧囤從外面量有一丈高，從裡面量只有五尺深。你決定親自去看看。',
        ),
        say(
          'manager',
          'normal',
          'Mind the step. There’s a beam after it.',
          '小心門檻，過了門檻還有一根橫梁。',
        ),
        say(
          'player',
          'normal',
          'It’s pitch dark, and you walk as if you lived here.',
          '黑成這樣，你走得倒像在自己家。',
        ),
        say('manager', 'normal', 'Granaries are much alike.', '糧倉都差不多。'),
        narrate(
          'You climb into a bin and prise up a board. Below is five feet of nothing, and in the dust at the bottom, something green.',
          '你爬進糧囤，撬起一塊底板。底下空空蕩蕩，足足五尺，灰塵裡有一點銅綠。',
        ),
        say(
          'player',
          'surprised',
          'A false floor. Fill the top and it looks full. Half the grain was gone before anyone touched the lock!',
          '是夾層！上面鋪滿，看起來就是滿倉。鎖還沒劈，糧就已經少了一半！',
        ),
      ),
      scene(
        'storage',
        ['player', 'manager', 'constable'],
        say(
          'constable',
          'normal',
          'This is state property and you’re trespassing. Is that a lunch basket?',
          '官倉重地，閒人免進。那個是飯籃嗎？',
        ),
        narrate(
          'The constable takes a bun in one hand and your find in the other, and stops chewing.',
          '陸捕頭一手接過饅頭，一手接過你撿到的東西，嚼著嚼著就停了。',
        ),
        say(
          'constable',
          'surprised',
          'The keeper’s tally. Cao swore that the mob tore it off his belt. So how did it get under a floor nailed down before they came?',
          '監倉的銅符。曹提舉當年具結，說是被亂民從腰上扯走的。那它怎麼會在早就釘死的夾層底下？',
        ),
        say(
          'manager',
          'normal',
          'Perhaps he dropped it while admiring the carpentry.',
          '也許是驗收木工的時候掉的。',
        ),
        say('player', 'normal', 'You know the case very well.', '這案子妳倒背得很熟。'),
        say(
          'constable',
          'sad',
          'It was my father’s. A hundred and eight thieves, in a county where he knew every dog by name, and he never found one.',
          '是我爹的案子。一百零八個賊，就在這個縣，連哪條狗是誰家的他都知道，偏偏一個也沒抓到。',
        ),
        say(
          'constable',
          'sad',
          'It’s twenty strokes a quarter for an unsolved case. He took them for twelve years. I don’t remember him sitting down to a meal.',
          '案子不破，每季二十板。他挨了十二年。我不記得他坐著吃過飯。',
        ),
        say(
          'constable',
          'angry',
          'And did he go out and look? He went to your inn. Every noon. Stood at the counter, eating. I joined up so there’d be one Lu who could do the job.',
          '他去查了嗎？他天天中午往你們店裡跑，站在櫃台邊吃。我當差，就是想讓人知道陸家也有會辦案的。',
        ),
      ),
      scene(
        'road',
        ['player', 'manager', 'constable'],
        narrate(
          'The constable goes ahead to look at the sky. The manager speaks without moving his beard.',
          '陸捕頭走到前頭去看天色。掌櫃壓低聲音，連鬍子都沒動。',
        ),
        say(
          'manager',
          'normal',
          'Old Lu had every name inside a week. He came at noon to tell your aunt which village he’d be searching next day.',
          '老陸不到七天就把名字查齊了。他每天中午來，是告訴悅娘他明天要搜哪個村。',
        ),
        say(
          'manager',
          'sad',
          'He asked us not to tell the child. He thought it might be bad for a career.',
          '他叫我們別跟孩子說，怕耽誤前程。',
        ),
        say(
          'constable',
          'normal',
          'That tally proves there was a false floor. To prove how much was missing, I’d need someone to have counted what came out.',
          '銅符只能證明有夾層。要證明少了多少，除非當晚有人點過搬出來的數。',
        ),
        say(
          'constable',
          'normal',
          'And any such list would hang everyone on it. So I hope there isn’t one. I’d have to do something about it.',
          '可是真有那種單子，上頭的人一個也活不了。所以最好是沒有，不然我就得辦。',
        ),
        say('player', 'normal', 'And would you?', '妳會辦嗎？'),
        say('constable', 'sad', 'I’m not my father.', '我跟我爹不一樣。'),
        narrate(
          'The tally is back in your basket, under the cloth. Nobody seems to have put it there.',
          '銅符已經回到你的飯籃裡，蓋在布底下。好像誰也沒動過手。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Tell Lu everything: her father, and the book.', '把老陸和帳簿的事，全說了。'),
        effects: {
          personality: { righteous: 6, cautious: -6 },
          affection: { manager: -5 },
          flags: ['luTrusted'],
        },
        reply: [
          say(
            'constable',
            'surprised',
            'Inside a week? All hundred and eight? On his own?',
            '七天？一百零八個？他一個人？',
          ),
          say(
            'constable',
            'sad',
            'I called him useless once. To his face. He said yes, and asked if I wanted his egg.',
            '我當面罵過他沒用。他說是啊，然後問我要不要他碗裡那顆蛋。',
          ),
          say(
            'constable',
            'normal',
            'The wind was very loud just then. I didn’t catch anything about a book.',
            '剛才風大，帳簿什麼的，我沒聽見。',
          ),
        ],
      },
      {
        text: phrase('Keep the old man’s secret. Offer the last bun.', '替老陸守密，遞上最後一個饅頭。'),
        effects: { personality: { cautious: 6, humble: 2 }, affection: { manager: 15 } },
        reply: [
          say(
            'player',
            'normal',
            'They say he was never once late for lunch. You might look at where he searched each day after.',
            '聽說令尊吃飯從不遲到。妳有空不妨翻翻，他每次吃完，隔天去搜的是哪裡。',
          ),
          say(
            'constable',
            'normal',
            'Empty villages. Always, every one of them just... Hm.',
            '都是空村子。每回人都剛好……嗯？',
          ),
        ],
      },
      {
        text: phrase('Remind Lu that she has just hidden evidence.', '提醒捕頭：藏證物的可是妳。'),
        effects: {
          personality: { righteous: -6, benevolent: -4, cautious: 3 },
          boon: { kind: 'traffic', times: 1.2, days: 7 },
        },
        reply: [
          say(
            'constable',
            'sad',
            'So that’s how it starts. All right. I’ll move the checkpoint so the carts stop at your door. And I’ll dig out his old reports.',
            '原來是這樣開始的。行，我把關卡挪一挪，讓車馬都停在你門口。我爹的舊卷宗，我也該翻翻了。',
          ),
        ],
      },
      {
        text: phrase('Shi Gan, minding the cart, has heard of old Lu.', '讓石敢說說道上怎麼看老陸。'),
        needs: { hired: ['guard'] },
        effects: { personality: { benevolent: 4 }, affection: { guard: 15 }, flags: ['luTrusted'] },
        reply: [
          say(
            'guard',
            'normal',
            'Bandits went round this county. Because of him. He missed nothing. Ever.',
            '道上的人，都繞著走。因為他。他沒漏過人。從來沒有。',
          ),
          say(
            'constable',
            'sad',
            'Then how could he miss a hundred and... Oh. Oh, the stupid old man.',
            '那他怎麼會一百零八個全都……啊。這個傻老頭。',
          ),
        ],
      },
    ],
    rewards: { items: ['token'], reputation: 1, exp: 60 },
  },
];
