import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const SUMMER: Story[] = [
  {
    id: 'festival.dragonBoat',
    kind: 'festival',
    title: phrase('The Double Fifth', '端午'),
    triggerType: 'time',
    triggerCondition: { month: 5, day: 5 },
    againAfterDays: 1,
    scenes: [
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The fifth of the fifth, the most poisonous day of the year. Every door needs a Celestial Master to keep off snakes, scorpions and plague.',
          '五月初五，一年裡最毒的日子。家家門上都得掛一位張天師，擋蛇、擋蠍、擋瘟疫。',
        ),
        say(
          'manager',
          'normal',
          'Clay for the body, mugwort for the hair, a bulb of garlic for each fist. He rides a straw tiger.',
          '泥做身子，艾草做頭，兩顆蒜頭當拳頭，再騎一隻草紮的老虎。',
        ),
        say('player', 'happy', 'There. What do you think?', '好了，你看怎麼樣？'),
        say(
          'manager',
          'normal',
          'If I were a plague I should certainly stop and look. Which end is the tiger?',
          '我要是瘟神，一定會停下來多看兩眼。請問哪一頭是老虎？',
        ),
        narrate(
          'He ties five-coloured thread round your wrist, briskly, like someone doing up a parcel that has a long way to go.',
          '他往你手腕上繫了一條五色百索，手腳俐落，像在捆一件要寄很遠的包裹。',
        ),
        say('player', 'surprised', 'Isn’t this for children?', '這不是給小孩戴的嗎？'),
        say('manager', 'normal', 'There was some left over.', '線剛好有剩。'),
      ),
      scene(
        'river',
        ['player', 'manager'],
        say(
          phrase('Boatman', '船老大'),
          'angry',
          'Yuelai! We’re a paddle short and the drums have started! Are you rowing, or just smelling of garlic?',
          '悅來的！我們少一支槳，鼓都響了！你們是來划船的，還是來散蒜味的？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Take the paddle.', '槳給我。'),
        effects: { exp: 50, fatigue: 12, reputation: 0.4, personality: { cautious: -4 } },
        reply: [
          narrate(
            'You reach the prize pole well ahead of the other boats, and some way ahead of your own.',
            '你比別家的船都早一步碰到錦標，也比自家的船早了一步。',
          ),
        ],
      },
      {
        text: phrase('Build a pagoda of rice dumplings to sell.', '把粽子疊成寶塔來賣。'),
        effects: {
          gold: -60,
          boon: { kind: 'dishPrice', times: 1.2, days: 3 },
          personality: { humble: -2, frugal: 2 },
        },
        reply: [
          say(
            'manager',
            'normal',
            'Nine storeys, with dates and chestnuts. Every customer wants one from the bottom.',
            '九層，有棗有栗。每位客人都指名要最底下那一顆。',
          ),
        ],
      },
      {
        text: phrase('Put Shi Gan in the boat.', '讓石敢上船。'),
        needs: { hired: ['guard'] },
        effects: { affection: { guard: 10 }, reputation: 0.7, items: ['wine'] },
        reply: [
          say(
            'guard',
            'sad',
            'We won. Sorry about the paddle. And the jetty.',
            '贏了。槳，對不起。碼頭也是。',
          ),
        ],
      },
      {
        text: phrase('Gather noon herbs with Bai Zhi.', '跟白芷去採午時藥。'),
        needs: { hired: ['herbalist'] },
        effects: { affection: { herbalist: 10 }, items: ['salve', 'elixir'], personality: { cautious: 2 } },
        reply: [
          say(
            'herbalist',
            'normal',
            'Evidence that they are stronger at noon today: none. Offers to carry my basket on other days: also none.',
            '午時藥較靈的證據：無。其他日子肯幫我背簍子的人：亦無。',
          ),
        ],
      },
    ],
  },
  {
    id: 'festival.qixi',
    kind: 'festival',
    title: phrase('The Seventh Night', '七夕'),
    triggerType: 'time',
    triggerCondition: { month: 7, day: 7 },
    againAfterDays: 1,
    scenes: [
      nightScene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The street is full of children holding lotus leaves over their heads, dressed up as the little clay dolls that cost more than they do.',
          '滿街的孩子都舉著荷葉，學那泥娃娃磨喝樂的模樣。泥娃娃穿得比他們還講究。',
        ),
        narrate(
          'The neighbours’ girls have borrowed your yard, and set out melons to beg the Weaver for clever hands.',
          '鄰家的姑娘們借了後院，擺上瓜果，向織女乞巧。',
        ),
        say(
          phrase('Neighbour’s Girl', '鄰家姑娘'),
          'happy',
          'You shut a spider in a box, and if the web’s round by morning, you’ll be clever all year.',
          '把蜘蛛關進盒子，明早結的網要是又圓又正，就是得巧了。',
        ),
        say('player', 'normal', 'And if it isn’t?', '要是不圓呢？'),
        say(
          phrase('Neighbour’s Girl', '鄰家姑娘'),
          'angry',
          'Then it was a stupid spider.',
          '那就是蜘蛛笨。',
        ),
        say(
          'player',
          'happy',
          'There’s the Weaver, and there’s the Herdboy. One night a year. It isn’t much.',
          '那顆是織女，那顆是牛郎。一年才見一晚，也太少了。',
        ),
        say(
          'manager',
          'normal',
          'It’s a firm booking. Many people would be glad of one.',
          '至少日子是說定的。很多人求還求不到。',
        ),
        say(
          phrase('Neighbour’s Girl', '鄰家姑娘'),
          'happy',
          'There’s a box left over, and a needle. Innkeepers can beg too!',
          '還多一個盒子、一根針。開客棧的也可以乞巧喔！',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Try to thread the needle by moonlight.', '對著月亮穿針。'),
        effects: { exp: 50, personality: { humble: 3 } },
        reply: [
          narrate(
            'You do it at the fortieth try. The girls, who have been holding a lamp behind you since the tenth, applaud the moon.',
            '你穿到第四十次才穿過去。姑娘們從第十次起就在你背後偷偷舉著燈，這時一齊誇月亮真亮。',
          ),
        ],
      },
      {
        text: phrase('Fry honey pastries for the whole street.', '炸一鍋笑靨兒，請整條街吃。'),
        effects: {
          gold: -70,
          items: ['pastry'],
          satisfaction: 7,
          personality: { frugal: -3, benevolent: 2 },
        },
        reply: [
          say(
            'manager',
            'normal',
            'They are supposed to look like smiles. These look as if they’ve had the bill. People are taking two.',
            '這點心本該像笑臉，這一鍋倒像剛看過帳單。不過大家都拿了兩個。',
          ),
        ],
      },
      {
        text: phrase('Put Shi Gan in charge of the spiders.', '蜘蛛交給石敢照顧。'),
        needs: { hired: ['guard'] },
        effects: { affection: { guard: 12 }, mood: 6, personality: { benevolent: 3 } },
        reply: [
          say(
            'guard',
            'happy',
            'Made air holes. Gave them melon. All the webs were round.',
            '盒子戳了洞。餵了瓜。每張網，都是圓的。',
          ),
        ],
      },
      {
        text: phrase('Ask Wanqing to play, with the lamps out.', '熄了燈，請晚晴彈一曲。'),
        needs: { hired: ['musician'] },
        effects: { affection: { musician: 12 }, boon: { kind: 'lodging', times: 1.4, days: 4 } },
        reply: [
          say(
            'musician',
            'happy',
            'Every face is turned to the stars... Ah, stay so. Now you will hear it.',
            '每張臉都朝著星星……啊，就這樣，別轉過來。現在你們聽得見了。',
          ),
        ],
      },
    ],
  },
];
