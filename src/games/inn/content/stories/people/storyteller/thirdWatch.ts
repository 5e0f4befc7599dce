import { phrase } from '../../../phrase';
import { narrate, nightScene, say, type Story } from '../../script';
import { chapter } from '../outline';

export const THIRD_WATCH: Story[] = [
  chapter('storyteller', 2, {
    title: phrase('Under the Teapot', '茶壺底下'),
    scenes: [
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'Every morning I find fresh ink in the kitchen, and a clean brush. I wash the inkstone. I thought you might care to know what I am washing.',
          '每天一早，廚房裡都有一硯磨好的墨，一枝沒沾過的筆。硯台是我洗的。東家或許想知道，我洗的是什麼。',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'storyteller'],
        narrate(
          'The watchman beats the third watch. Liu comes down in his socks, grinds some ink, and slides a few pages under the teapot.',
          '三更鼓響。柳三更只穿著襪子下樓，磨了墨，把幾張紙壓在茶壺底下。',
        ),
        say(
          'storyteller',
          'surprised',
          'A figure in the shadows! Was it a thief? Was it a fox spirit? Was it...',
          '暗處竟有一條人影！是賊？是狐仙？還是……',
        ),
        say('player', 'normal', 'It’s me. Who is the ink for?', '是我。墨是替誰磨的？'),
        narrate(
          'He opens his fan, looks at it, and shuts it again. Without it he has rather a small voice.',
          '他展開扇子，看了看，又收起來。不拿扇子的時候，他的聲音其實很小。',
        ),
        say(
          'storyteller',
          'normal',
          'My wife made bean curd. I went to bed at the third watch, and she got up at the fourth.',
          '我那口子是做豆腐的。我三更睡，她四更起。',
        ),
        say(
          'storyteller',
          'normal',
          'I’d leave the tale under the teapot, with everyone in as much trouble as I could manage. While the curd set, she got them out.',
          '我把人一個個寫進絕路，稿子往茶壺底下一壓。她等豆腐成形的工夫，就把人一個個救出來。',
        ),
        say('player', 'surprised', 'She wrote the endings? All of them?', '結尾是她寫的？全部都是？'),
        say(
          'storyteller',
          'happy',
          'Thirty-four years. I once sealed a man in a bell at the bottom of the sea. She put, “The tide went out. Buy salt.”',
          '三十四年。有一回我把人扣在海底一口大鐘裡，她批了一行：「退潮了。記得買鹽。」',
        ),
        say(
          'storyteller',
          'sad',
          'Then one morning the page was as I’d left it. Red Thirteen, on the bridge. I remember being cross. I had a show at noon.',
          '後來有天早上，紙還是原樣。紅十三娘，站在橋上。我記得我還生氣，晌午要上台呢。',
        ),
        narrate(
          'He moves the teapot a little, so that it sits square on the pages.',
          '他把茶壺挪了挪，壓正。',
        ),
        say(
          'storyteller',
          'normal',
          'She couldn’t abide a thing left half done. She’d get out of bed to shut a drawer. Other people’s drawers.',
          '她最見不得事情做一半。抽屜沒關好，睡下了也要起來關。別人家的也關。',
        ),
        say(
          'storyteller',
          'sad',
          'So I began another, and left that. And another. I thought, sooner or later, one of these is going to annoy her enough.',
          '所以我又開一個頭，擱著。再開一個，再擱著。我想，總有一個，能把她氣得受不了。',
        ),
        say('player', 'sad', 'Four hundred drawers.', '四百個抽屜。'),
        say(
          'storyteller',
          'sad',
          'She is being very patient. It isn’t like her.',
          '她這回真沉得住氣。不像她。',
        ),
        say(
          'storyteller',
          'normal',
          'I do know, Boss. I paid for the stone. It’s only that I can’t sleep unless the ink is ready.',
          '東家，我心裡明白，碑還是我去訂的。只是墨不磨好，我睡不著。',
        ),
        narrate(
          'He goes as far as the stairs, and waits there with his back to you.',
          '他走到樓梯口，背對著你，沒有上去。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Ask him what her name was.', '問他，她叫什麼名字。'),
        effects: {
          affection: { storyteller: 20 },
          personality: { benevolent: 4 },
          flags: ['storytellerWifeNamed'],
        },
        reply: [
          say(
            'storyteller',
            'surprised',
            'Tian Qiaoyun. It was never on the placard. She said it would put people off the bean curd.',
            '田巧雲。招牌上從沒寫過。她說寫了，人家會嫌豆腐有墨味。',
          ),
          say(
            'storyteller',
            'sad',
            'Qiaoyun. Six years since I said that aloud. It still comes out as if she’s in the next room.',
            '巧雲。六年沒叫了。一出口，還是隔著一間屋子的那種叫法。',
          ),
        ],
      },
      {
        text: phrase('When he has gone, write “Buy salt” on the page.', '等他上樓，在紙上寫：記得買鹽。'),
        effects: {
          affection: { storyteller: 10 },
          personality: { righteous: -4, cautious: -4 },
          food: { salt: 2 },
        },
        reply: [
          narrate(
            'He says nothing about it next day. At noon, two baskets of salt appear in the kitchen.',
            '隔天他什麼也沒提。晌午，廚房多了兩簍鹽。',
          ),
          say(
            'storyteller',
            'sad',
            'Her writing was much worse, Boss. But I had the length of one breath. Please don’t do it again.',
            '東家，她的字比這醜多了。不過有那麼一口氣的工夫，我是信的。下回別寫了。',
          ),
        ],
      },
      {
        text: phrase('Tip the ink away. She is not coming.', '把墨倒了。她不會來了。'),
        effects: { affection: { storyteller: -10 }, personality: { righteous: 4, benevolent: -4 } },
        reply: [
          say(
            'storyteller',
            'angry',
            'Quite right. No build-up, no feeling for the audience.',
            '說得對。沒有鋪陳，也不管聽的人受不受得住。',
          ),
          say('storyteller', 'sad', 'She would have liked you. Good night.', '她一定喜歡你。睡吧。'),
        ],
      },
    ],
  }),
];
