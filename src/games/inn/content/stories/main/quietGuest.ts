import { phrase } from '../../phrase';
import { narrate, nightScene, say, type Story } from '../script';

export const QUIET_GUEST: Story[] = [
  {
    id: 'main.3',
    kind: 'main',
    title: phrase('The Guest Who Did Not Eat', '不動筷的客人'),
    triggerType: 'time',
    triggerCondition: { year: 1, month: 10, day: 18, after: ['main.2'], daysSince: 20 },
    scenes: [
      nightScene(
        'lobby',
        ['player'],
        narrate(
          'A plain grey sedan draws up at supper time. Nobody is asked to leave. One by one, the diners remember things they have to do.',
          '晚飯時分，門外停下一頂灰布小轎。沒有人趕客，客人卻一個接一個想起家裡有事。',
        ),
      ),
      nightScene(
        'lobby',
        ['player', 'commissioner'],
        say(
          'commissioner',
          'happy',
          'Please don’t get up. My name is Cao; I look after the granaries. You are {{name}}, and you sleep at the back, over the kitchen.',
          '不必多禮。敝姓曹，替朝廷看看糧倉。你是{{name}}，睡在後頭，廚房樓上那一間。',
        ),
        say(
          'commissioner',
          'normal',
          'The latch on that window is loose. I do worry. Might I have a bowl of plain congee?',
          '那扇窗的栓子鬆了，真叫人放心不下。可以給我一碗白粥嗎？',
        ),
      ),
      nightScene(
        'lobby',
        ['player', 'manager', 'commissioner'],
        narrate(
          'The manager brings it himself, and for once he fills a bowl too full.',
          '粥是掌櫃親自端來的。他從來不曾把碗盛得這麼滿。',
        ),
        say('commissioner', 'normal', 'Thank you. Have we met?', '有勞。我們見過嗎？'),
        say(
          'manager',
          'normal',
          'I have a common sort of face, Commissioner.',
          '回提舉，小人生得一張尋常臉。',
        ),
        say(
          'commissioner',
          'happy',
          'That must be it. I have come to apologise for Gao. One asks a man to make an offer, and he hires a gong.',
          '想必是了。我今天是來替高萬貫賠不是的。不過託他問個價，他竟然敲起鑼來。',
        ),
        say(
          'commissioner',
          'normal',
          'I’ve brought something for the kitchen. Pearwood, a lifetime in use. It seemed a pity to let it stand idle.',
          '帶了件小東西給貴店的廚房。梨木的，用了一輩子，閒著可惜。',
        ),
        narrate(
          'It is a tofu press. One character is burnt into the side: Zhou.',
          '是一副豆腐模子，側邊烙著一個「周」字。',
        ),
        say('player', 'surprised', 'Tofu Zhou? Won’t he need it?', '豆腐周的？他自己不用嗎？'),
        say(
          'commissioner',
          'sad',
          'He took a cup too many at his granddaughter’s wedding, and boasted that he was in a book. So I asked him which book.',
          '去年他孫女出嫁，他多喝了一杯，誇口說自己的名字上過一本冊子。我便請他來，問是哪一本。',
        ),
        say(
          'commissioner',
          'normal',
          'I asked for eleven days. He gave me your aunt’s name and not one more, so he was sent to Hainan. On foot, at sixty-eight.',
          '問了十一天。他只說出令姑母，再不肯多說一個，只好發配海南。六十八歲，走著去。',
        ),
        say('player', 'sad', 'Did he get there?', '他走到了嗎？'),
        say('commissioner', 'normal', 'He got a surprisingly long way.', '走得比我料想的遠。'),
        narrate(
          'He stirs the congee. He lifts a spoonful almost to his lips, looks at it, and lowers it again. His wrists are as thin as a child’s.',
          '他攪了攪粥，舀起一匙送到嘴邊，看了看，又放回去。那雙手腕細得像個孩子。',
        ),
        say(
          'commissioner',
          'normal',
          'Your aunt left the next morning, with a book-shaped parcel. My men followed it for a year. It was a brick of tea.',
          '隔天一早，令姑母就夾著一個方方的包袱出了門。我的人跟了一年，原來是塊茶磚。',
        ),
        say(
          'player',
          'angry',
          'It’s a list of people who owe for congee. I mean, it would be. What could you want with that?',
          '不過就是些欠粥錢的人。我是說，就算真有這麼一本，你要它做什麼？',
        ),
        say(
          'commissioner',
          'happy',
          'In three years I am to be considered for the Ministry. There will be an audit. One likes to leave a clean desk.',
          '三年後朝廷要考慮讓我進戶部，舊帳都得查一遍。我這個人，喜歡把桌子收乾淨了再走。',
        ),
        say(
          'commissioner',
          'normal',
          'I could have the floors up tonight. But then some clerk would read it before I did. I would much rather be given it.',
          '今晚就掀了地板也行，只是那樣一來，難保沒有哪個小吏比我先讀到。還是你親手給我的好。',
        ),
        say(
          'commissioner',
          'normal',
          'There’s no hurry. You’ll find the market a little dearer this week. That is only so you’ll know that I’m thinking of you.',
          '不急。這幾天菜價會貴一些，沒別的意思，只是讓你知道我惦記著你。',
        ),
        narrate(
          'He lays down five gold, the exact price, and rises. The bowl is as full as when it came.',
          '他照價付了五兩，不多不少，起身要走。那碗粥還是滿的。',
        ),
        say(
          'manager',
          'sad',
          'Whatever you mean to say, Boss, he is nearly at the door.',
          '東家，有什麼話要說就趁現在，他快到門口了。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Wrap up his congee. Nobody leaves hungry.', '粥給他帶上。出門的人不挨餓。'),
        effects: {
          personality: { benevolent: 6, humble: 3 },
          affection: { manager: 10 },
          flags: ['bowlKept'],
        },
        reply: [
          say(
            'commissioner',
            'surprised',
            'You did follow what I have been saying?',
            '我方才說的話，你聽懂了吧？',
          ),
          say(
            'player',
            'angry',
            'Every word. It’s a house rule. I don’t have to like you.',
            '句句都懂。這是店規，跟我討不討厭你沒關係。',
          ),
          narrate(
            'He stands holding it as though it might go off. The bowl is never returned.',
            '他捧著那碗粥站了一會兒，像捧著一塊炭。那只碗後來一直沒有還。',
          ),
        ],
      },
      {
        text: phrase('He had a name. See that you remember it.', '他有名有姓，你給我記住。'),
        effects: { personality: { righteous: 7, cautious: -6 }, reputation: 1.5, mood: 5 },
        reply: [
          say(
            'commissioner',
            'normal',
            'Zhou Dafu. I remember all of them. Do see to that latch.',
            '周大福。每一個我都記得。窗栓記得修。',
          ),
          narrate(
            'Next morning you carry the press back to the granddaughter, down the middle of the high street.',
            '第二天，你扛著豆腐模子，走大街正中央，一路送回他孫女家。',
          ),
        ],
      },
      {
        text: phrase('Play the fool: I can’t make sense of her books.', '裝傻：姑姑的帳我看不懂。'),
        effects: { personality: { cautious: 6, righteous: -3 }, exp: 30, flags: ['playedFool'] },
        reply: [
          say(
            'player',
            'happy',
            'There are crates of them, sir, all congee. I’ve been lighting the stove with some. Was it a blue one?',
            '大人，那種帳有好幾箱呢，全是粥，我還拿了幾本生火。您要的是藍皮的嗎？',
          ),
          say(
            'commissioner',
            'normal',
            'How restful you must find life. Do look before you light the next.',
            '你這日子過得想必很省心。下回生火之前，先翻一翻。',
          ),
        ],
      },
      {
        text: phrase('Siniang has seen the full bowl.', '四娘看見那碗粥沒動了。'),
        needs: { hired: ['chef'] },
        effects: {
          personality: { cautious: -3, benevolent: 3 },
          affection: { chef: 12 },
          flags: ['bowlKept'],
        },
        reply: [
          say(
            'chef',
            'angry',
            'You! Take it with you! I don’t care whose hat that is, I can hear your belly from my stove!',
            '你，給我帶走！老娘管你戴什麼帽子，你那肚子叫得我在灶邊都聽見了！',
          ),
          say(
            'chef',
            'normal',
            'No appetite, my ladle. That one’s frightened of rice.',
            '沒胃口個頭。那傢伙是怕米。',
          ),
        ],
      },
    ],
    rewards: { gold: 5, boon: { kind: 'foodPrice', times: 1.25, days: 6 } },
  },
];
