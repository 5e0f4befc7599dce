import { phrase } from '../../phrase';
import { narrate, nightScene, say, type Story } from '../script';

export const BURGLAR: Story[] = [
  {
    id: 'main.6',
    kind: 'main',
    title: phrase('Weaned on Quail', '吃鵪鶉長大的人'),
    triggerType: 'time',
    triggerCondition: { year: 2, month: 11, day: 3, after: ['main.5'], daysSince: 20 },
    scenes: [
      nightScene(
        'rooms',
        ['player'],
        narrate(
          'Past midnight, somebody creeps up the stairs with enormous care. One step. Two steps.',
          '三更過後，有人躡手躡腳摸上樓梯。一階，兩階。',
        ),
        say(
          phrase('Burglar', '蒙面人'),
          'surprised',
          'AAH! Twenty years, and she still hasn’t fixed it!',
          '哎喲！二十年了，這一階她還不修！',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'manager', 'rival'],
        narrate(
          'The burglar is helped to the kitchen. His mask is black silk, with “Riverview Tower” embroidered on the corner.',
          '你們把賊扶進廚房。他蒙面用的是上好的黑綢，角上繡著「望江樓」。',
        ),
        say('rival', 'angry', 'I was passing.', '我路過。'),
        say('manager', 'normal', 'Upstairs.', '路過二樓。'),
        say(
          'rival',
          'sad',
          'He’s bought up all my notes. Eighty thousand. I bring him the book by morning, or he takes the Tower. I let the storyteller go today.',
          '我的借據全讓他收去了，八萬兩。天亮前不把帳簿送去，望江樓就歸他。今天連說書的都辭了。',
        ),
        say('player', 'normal', 'When did you last eat?', '你多久沒吃東西了？'),
        say(
          'rival',
          'angry',
          'I dine nightly on eight courses! They’re wax. We carry them past the window.',
          '我每晚八道大菜！蠟做的。叫人端著從窗口走一遍。',
        ),
        narrate(
          'There is only the bottom of the pot. You scrape it into a bowl, burnt bits and all. He curls one arm round it before he knows what he’s doing.',
          '鍋裡只剩個底。你連鍋巴一起刮進碗裡。他想也沒想，一條手臂就把碗圈住了。',
        ),
        narrate(
          'He drinks from the rim, turning the bowl as he goes, and wipes it round with one finger.',
          '他貼著碗沿，一邊轉一邊喝，喝完伸出一根手指，把碗抹了一圈。',
        ),
        say('player', 'normal', 'How did you know about the stair?', '你怎麼知道那一階壞了二十年？'),
        say('rival', 'sad', 'I broke it.', '我踩壞的。'),
        say(
          'rival',
          'sad',
          'I was twelve. I was called Dog-scraps. I used to eat, and run round the back, and turn my coat inside out, and queue again.',
          '那年我十二歲，叫狗剩。領完一碗就繞到屋後，把衣服反過來穿，再排一次。',
        ),
        say(
          'rival',
          'normal',
          'Forty days, and she never caught on. “And here’s your brother,” she’d say. The second bowl was always thicker.',
          '整整四十天，她都沒發現，每回還說：「喲，你弟弟也來啦。」第二碗總是比較稠。',
        ),
        say(
          'manager',
          'normal',
          'Your coat was the same on both sides. It was a sack.',
          '你那件衣服兩面都一樣。那是個麻袋。',
        ),
        say(
          'rival',
          'surprised',
          'She... But she used to ask after him. She gave me a pair of shoes for him.',
          '她……可是她還問我弟弟好不好。她還叫我帶一雙鞋給他。',
        ),
        say(
          'manager',
          'normal',
          'You wouldn’t have taken them for yourself. You were proud even then.',
          '說是給你的，你不會收。你從小就要面子。',
        ),
        narrate(
          'Gao Wanguan puts the silk mask over his face and keeps it there. For such a loud man he makes very little noise.',
          '高萬貫把那塊黑綢蓋回臉上，久久沒有拿下來。嗓門那麼大的人，這時候倒沒什麼聲音。',
        ),
        say(
          'rival',
          'sad',
          'I built it three storeys so that I’d never smell this pot again. The wind’s always from your side.',
          '我把樓蓋到三層高，就是不想再聞到這鍋粥。偏偏風老是從你們這邊吹。',
        ),
        say(
          'rival',
          'normal',
          'The people in that book. They’re the ones who carried the rice.',
          '那本帳上的人，就是當年扛米的？',
        ),
        say(
          'player',
          'normal',
          'Yes. It’s in the flour bin, just behind you.',
          '對。帳簿就在你背後的麵缸裡。',
        ),
        narrate(
          'He looks at the flour bin for a long time. Then he moves his stool so that he can’t see it.',
          '他盯著麵缸看了很久，然後把板凳挪了挪，挪到看不見它的地方。',
        ),
        say(
          'rival',
          'sad',
          'Well, that’s the Tower gone. What does one do in the mornings, when one isn’t anybody?',
          '好了，望江樓沒了。不當高萬貫的人，早上起來都做些什麼？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Pay this quarter’s interest for him.', '這一季的利錢，我替你墊。'),
        effects: {
          gold: -600,
          personality: { benevolent: 7, frugal: -6 },
          affection: { manager: 10 },
          flags: ['gaoAlly'],
        },
        reply: [
          say(
            'rival',
            'sad',
            'I can’t possibly accept. Gao Wanguan doesn’t take charity.',
            '這我不能收。高萬貫不受人施捨。',
          ),
          say('player', 'happy', 'It’s for your brother.', '是給你弟弟的。'),
        ],
      },
      {
        text: phrase('You fought off nine men once. Bluff him.', '你可是打退過九個人的。唬他。'),
        needs: { flags: ['gaoSpared'] },
        effects: { personality: { cautious: -4, benevolent: 3 }, mood: 8, flags: ['gaoAlly'] },
        reply: [
          say(
            'rival',
            'happy',
            'Eleven, by now. Yes! I’ll say I’ve wormed my way into your confidence and need more time. I’ll have to eat here weekly. For the deception.',
            '現在是十一個了。對！就說我已經騙得你的信任，還要些時日。往後我得常來吃飯，都是為了演戲。',
          ),
        ],
      },
      {
        text: phrase('Use the paper he signed in the vat.', '拿出他在水缸裡簽的字據。'),
        needs: { flags: ['gaoSigned'] },
        effects: { personality: { cautious: 4, righteous: -2 }, exp: 60, flags: ['gaoAlly'] },
        reply: [
          say(
            'manager',
            'normal',
            '“Sent by a person I dare not name.” Mention that we have it, and that a ruined man might dare. He won’t foreclose before an audit.',
            '「主使者不敢具名。」你去告訴他字據在我們手上，人要是傾家蕩產，說不定就敢了。查帳之前，他不會動你。',
          ),
          say(
            'rival',
            'surprised',
            'I’ve never been so glad to have been robbed.',
            '讓人敲了竹槓還這麼高興，我是頭一回。',
          ),
        ],
      },
      {
        text: phrase('Go and tell him no. I’ll take your bookings.', '去回絕他。你的訂席我接了。'),
        effects: {
          personality: { righteous: 4, benevolent: -4, frugal: 3 },
          boon: { kind: 'traffic', times: 1.3, days: 8 },
        },
        reply: [
          narrate(
            'Cao takes the Tower and keeps him on to bow at the door. He does it magnificently, and tells each guest in a whisper that the food is better at yours.',
            '曹提舉收了望江樓，留他在門口當招牌。他迎客迎得氣派十足，還逐一附耳相告：悅來的菜比較好。',
          ),
        ],
      },
    ],
    rewards: { unlockEmployee: 'storyteller', reputation: 1 },
  },
];
