import { phrase } from '../../../phrase';
import { branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const GRANNY = phrase('Granny Ge', '葛婆婆');
const LISTENER = phrase('Listener', '聽書的');

export const QUILT: Story[] = [
  chapter('storyteller', 3, {
    title: phrase('Bring In the Quilt', '記得收被子'),
    scenes: [
      scene(
        'rooms',
        ['player', 'storyteller'],
        say(
          'storyteller',
          'normal',
          'The damp got into my trunk, Boss, and I have had all her endings out to dry. Six hundred and twelve. I counted the tales. Six hundred and eleven.',
          '東家，箱子受了潮，我把她寫的結尾全攤出來晾。六百一十二張。可我們說過的書，只有六百一十一部。',
        ),
        say(
          'storyteller',
          'sad',
          'This one was on the floor, that last morning. I always took it for a note about the washing. Put up the placard. One night only.',
          '多的這張，是最後那天早上掉在地上的。我一直當它是交代家務。掛牌吧，只說今晚一場。',
        ),
      ),
      nightScene(
        'lobby',
        ['player', 'storyteller'],
        narrate(
          'The placard says A COMPLETE TALE. People have come from across the river to see him fail. Granny Ge’s coffin has the front row.',
          '牌子上寫著「有頭有尾」。有人特地過江來看他出醜。葛婆婆的棺材停在頭一排。',
        ),
        say(
          'storyteller',
          'happy',
          'Friends! Forty years ago there lived a youth of dazzling gifts, who had talked a hero into a tiger’s mouth and could not get him out!',
          '列位！話說四十年前，有位才高八斗的少年，把一條好漢說進了老虎嘴裡，死活說不出來！',
        ),
        say(
          'storyteller',
          'happy',
          'The crowd took up their stools! When from the back, a girl with a tray of bean curd called out, “It’s got no teeth. You said it was old.”',
          '眼看滿場抄起板凳！忽聽後頭一個賣豆腐的姑娘喊道：「牠沒牙。你自己說是老、虎。」',
        ),
        say(LISTENER, 'normal', 'When’s the fighting?', '什麼時候開打？'),
        say(
          'storyteller',
          'normal',
          'They were married, sir. It is nearly all fighting.',
          '這位客官，他倆成了親，往後幾乎都在打。',
        ),
        narrate(
          'He tells the leaking roof, the year of the bad beans, the child who did not stay. Twice he passes a goose, and leaves it alone.',
          '他說漏雨的屋頂，說豆子歉收那年，說那個沒留住的孩子。兩回有雁飛過，他都沒理。',
        ),
        say(
          'storyteller',
          'normal',
          'And one night he left a woman on a bridge, and went to bed. And at the fourth watch his wife got up, and did not feel quite well.',
          '有一夜，他把一位女俠擱在橋上，自己睡了。四更天，他娘子起身，覺得不大舒服。',
        ),
        say(
          'storyteller',
          'sad',
          'She didn’t wake him. He had a show at noon. She sat down by the teapot, and took the brush, and...',
          '她沒叫醒他，他晌午要上台。她在茶壺邊坐下，拿起筆，然後……',
        ),
        say(
          'storyteller',
          'sad',
          'And if you would know what she wrote, friends, then come back...',
          '欲知她寫了什麼，且聽下回……',
        ),
        narrate('The wooden clapper is in the air. He is looking at you.', '醒木舉在半空。他望著你。'),
      ),
    ],
    choices: [
      {
        text: phrase('Call out, “We’re shut tomorrow.”', '喊一聲：明天不開門。'),
        effects: { affection: { storyteller: 20 }, personality: { cautious: -3, humble: -2 } },
        reply: [
          say(
            'storyteller',
            'surprised',
            'Shut? Then I suppose it will have to be now.',
            '不開門？那……那只好今天說了。',
          ),
        ],
        nextStoryId: 'storyteller.3.end',
      },
      {
        text: phrase('Go up and set the teapot down beside him.', '走上去，把茶壺擱在他手邊。'),
        effects: { affection: { storyteller: 25 }, personality: { benevolent: 4, humble: 2 } },
        reply: [
          narrate(
            'He slides the paper under it. He waits a moment. Then he lifts the pot, as he did every morning.',
            '他把那張紙壓到壺底，等了一會兒，再像從前每個早上那樣，把壺提起來。',
          ),
        ],
        nextStoryId: 'storyteller.3.end',
      },
      {
        text: phrase('Ask, “What did Tian Qiaoyun write?”', '問他：田巧雲寫了什麼？'),
        needs: { flags: ['storytellerWifeNamed'] },
        effects: { affection: { storyteller: 30 }, personality: { righteous: 3 } },
        reply: [
          say(
            'storyteller',
            'sad',
            'Tian Qiaoyun. Yes. The author, friends, of everything you ever liked of mine.',
            '田巧雲。是了。列位從前替我叫的好，都是她的。',
          ),
        ],
        nextStoryId: 'storyteller.3.end',
      },
      {
        text: phrase('Look to Granny Ge, who has never missed a night.', '看向一場也沒缺過的葛婆婆。'),
        needs: { flags: ['storytellerGrannyTable'] },
        effects: { affection: { storyteller: 25 }, personality: { benevolent: 3 } },
        reply: [
          say(
            GRANNY,
            'normal',
            'Go on, lad. I’ve buried three. It doesn’t get any shorter for keeping.',
            '說吧，孩子。我送走過三個。擱著，它也不會自己過去。',
          ),
        ],
        nextStoryId: 'storyteller.3.end',
      },
    ],
  }),
  branch('storyteller.3.end', {
    scenes: [
      nightScene(
        'lobby',
        ['player', 'storyteller'],
        say(
          'storyteller',
          'normal',
          'She wrote, “That was a good long one. Bring in the quilt, it’s going to rain.”',
          '她寫的是：「這一部夠長了，挺好。要下雨了，記得收被子。」',
        ),
        say(
          'storyteller',
          'sad',
          'And it did rain. And he brought it in. That’s the end.',
          '那天果然下了雨。他把被子收了。完了。',
        ),
        narrate(
          'He puts the clapper down so gently that it makes no sound. Nobody asks about the fighting.',
          '醒木放下去，輕得沒有聲音。沒有人再問什麼時候開打。',
        ),
        say(
          GRANNY,
          'sad',
          'Well. That’s an ending. I could go on that.',
          '嗯，這才叫結尾。聽了這個，可以走了。',
        ),
        narrate(
          'She lies back, folds her hands and shuts her eyes. Her grandson takes off his cap.',
          '她躺回去，雙手交疊，闔上眼睛。她的孫子摘下了帽子。',
        ),
        say(GRANNY, 'angry', 'Wait. What about the arrow?', '慢著。那枝箭呢？'),
        say(
          'storyteller',
          'happy',
          'Ah, madam. I worked that out this afternoon, all by myself. Come back tomorrow.',
          '老人家，那個我今天下午想出來了，自己想的。明日請早。',
        ),
      ),
    ],
    rewards: { reputation: 1, boon: { kind: 'traffic', times: 1.3, days: 5 } },
  }),
];
