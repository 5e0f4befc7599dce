import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const bearer = phrase('Sedan Bearer', '轎夫');
const parrot = phrase('Parrot', '鸚鵡');
const novice = phrase('Little Monk', '小沙彌');
const widow = phrase('Tea Picker', '採茶婦');

export const LOST_PROPERTY: Story[] = [
  event(
    'parrot',
    phrase('Left in the Room', '客人忘了的'),
    { year: 2, month: 7 },
    [
      scene(
        'rooms',
        ['player', 'manager'],
        narrate(
          'A magistrate has gone on to his new post, and left behind one sock and a parrot.',
          '一位知縣退房上任去了，落下一隻襪子，和一隻鸚鵡。',
        ),
        say(
          parrot,
          'happy',
          'Put it under the tea! Put it under the tea! I never accept presents!',
          '擱在茶葉底下！擱在茶葉底下！本官從不收禮！',
        ),
        say(
          'manager',
          'normal',
          'It also does several names, Boss, with amounts. I expect that he will notice at about Fuyang.',
          '東家，牠還會報幾個人名，連同數目。那位大人走到富陽，大概就會想起來了。',
        ),
      ),
    ],
    [
      choice(
        'Hang the cage outside the yamen.',
        '把鳥籠掛到衙門口去。',
        { reputation: 0.7, personality: { righteous: 4 } },
        narrate(
          'It is the first witness in living memory to tell the same story twice.',
          '衙門開張以來，前後供詞一字不差的證人，這是頭一位。',
        ),
      ),
      choice(
        'Return it. He will wish to show his gratitude.',
        '原物奉還，想必他會有所表示。',
        { gold: 250, reputation: -0.3, personality: { righteous: -3 } },
        say(
          'manager',
          'normal',
          'He has sent a small packet of tea, Boss. I took the liberty of looking under it.',
          '東家，他送來一小包茶葉。沈某斗膽，往底下看了一眼。',
        ),
      ),
      choice(
        'Teach it something else.',
        '教牠說點別的。',
        { fatigue: 8, boon: { kind: 'traffic', times: 1.15, days: 5 } },
        say(
          parrot,
          'happy',
          'Come in, come in! Hot congee! Mind the third stair! I never accept presents!',
          '客官裡面請！熱粥！小心第三階！本官從不收禮！',
        ),
      ),
    ],
  ),
  event(
    'almsBowl',
    phrase('The First Begging Round', '頭一回化緣'),
    { year: 2, month: 8 },
    [
      scene(
        'road',
        ['player', 'manager'],
        narrate(
          'A monk of about seven has been standing across the road since morning with an empty bowl, rehearsing.',
          '一個七歲上下的小和尚，捧著空缽在路對面站了一上午，嘴裡念念有詞。',
        ),
        say(
          novice,
          'sad',
          'Master says I can’t come back until I’ve asked somebody. People keep just giving me things. I’ve had to run away twice.',
          '師父說，要自己開口化到了才准回去。可是大家都不等我開口就給，我已經逃走兩次了。',
        ),
        say(
          'manager',
          'normal',
          'I have a bun behind my back, Boss, and it is growing cold. This may call for great hardness of heart.',
          '東家，沈某背後藏著一個炊餅，快涼了。這件事，恐怕得狠下心才辦得成。',
        ),
      ),
    ],
    [
      choice(
        'Fold your arms, and wait until he asks.',
        '抱起胳臂，等他開口。',
        { fatigue: 6, reputation: 0.5, personality: { cautious: 3 } },
        narrate(
          'It takes until the lamps are lit, and comes out as a shout. Eleven diners who have been holding their breath all order wine.',
          '一直等到掌燈，那句話才喊了出來。屏著氣看了半天的十一位客人，一齊叫了酒。',
        ),
      ),
      choice(
        'Ask him for something first.',
        '先開口跟他要樣東西。',
        { mood: 8, personality: { humble: 4 } },
        say(
          novice,
          'surprised',
          'A blessing? You just ask, like that, and I don’t mind at all? Oh! Then please may I have a bun?',
          '要我念一聲佛？就這樣開口要，我也不會討厭你？喔！那，請給我一個炊餅！',
        ),
      ),
      choice(
        'Send rice to the temple, and a word to his master.',
        '送米到寺裡，順便說他師父兩句。',
        { food: { rice: -2 }, reputation: 0.4, personality: { benevolent: 3 } },
        narrate(
          'There is no need to go so far. His master is behind your water butt, and has been there all day.',
          '不必走那麼遠。他師父就蹲在你家水缸後頭，已經蹲了一整天。',
        ),
      ),
    ],
  ),
  event(
    'emptySedan',
    phrase('Nobody in the Chair', '轎中無人'),
    { year: 2, month: 9 },
    [
      scene(
        'road',
        ['player', 'manager'],
        say(
          bearer,
          'sad',
          'Four bowls, and a pot of tea for His Excellency. We’ve brought him from Sichuan. He’s very quiet.',
          '四碗粥，再給我們老爺沏壺茶。一路從四川抬來的，老爺不愛說話。',
        ),
        narrate(
          'You lift the curtain. Inside are a hat, a sack of sand and a note: “Have gone fishing. Do not tell them, they have been so good.”',
          '你掀開轎簾。裡頭是一頂官帽、一袋沙，和一張字條：「我釣魚去了。別告訴他們，他們抬得很用心。」',
        ),
        say(
          'manager',
          'normal',
          'It is dated the spring, Boss. I understand that he is to be made a judge.',
          '東家，字條是春天寫的。聽說這位大人此番進京，是要升官的。',
        ),
      ),
    ],
    [
      choice(
        'Tell the bearers, and stand them supper.',
        '告訴轎夫實情，請他們吃頓飯。',
        { food: { rice: -1 }, reputation: 0.4, personality: { righteous: 3 } },
        say(
          bearer,
          'normal',
          'Oh, we know. We changed the sand twice. But he wrote such a nice note.',
          '喔，我們知道啊，沙都換過兩回了。可是人家字條寫得那麼客氣。',
        ),
      ),
      choice(
        'Serve His Excellency his tea.',
        '替老爺上茶。',
        { mood: 8, personality: { cautious: 3 } },
        say(
          'manager',
          'normal',
          'He has taken up his post, Boss. There have been no complaints, and he is thought to be incorruptible.',
          '東家，那位大人到任了。至今沒有一件冤案，都說他油鹽不進。',
        ),
      ),
      choice(
        'Put it about that a great man dined here.',
        '放出風聲，說有大官在此用膳。',
        { boon: { kind: 'traffic', times: 1.2, days: 5 }, personality: { humble: -3 } },
        narrate(
          'Petitioners queue at the curtain all afternoon. Several say that nobody has ever listened to them so well.',
          '來陳情的人在轎簾前排了一下午。好幾位都說，從沒有哪個官肯這樣聽人把話講完。',
        ),
      ),
    ],
  ),
  event(
    'oldLetter',
    phrase('To Be Called For', '待領的信'),
    { year: 2, month: 10 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'Behind the counter you find a letter that has slipped down the wall. It is marked “To be called for,” and is nine years old.',
          '你在櫃台後的牆縫裡找到一封信，寫著「留交本人」，是九年前的。',
        ),
        say(
          'manager',
          'sad',
          'It is for the tea picker who comes in each autumn, and asks if there is anything for her. I have told her nine times that there is not.',
          '是給那位採茶婦的。她每年秋天都來問一聲有沒有信。沈某回了她九次，沒有。',
        ),
        say(widow, 'normal', 'Only me. I don’t suppose there’s anything?', '是我啦。大概還是沒有吧？'),
      ),
    ],
    [
      choice(
        'Hand it over, and say whose fault it was.',
        '把信交給她，照實賠罪。',
        { reputation: 0.4, affection: { manager: 6 }, personality: { righteous: 4 } },
        say(
          widow,
          'surprised',
          '“Mother, I am at Mingzhou, come when you like.” And I thought he was sulking! And he’ll think I am!',
          '「娘，我在明州，您隨時來。」我還當他在跟我賭氣！這下他準以為是我在賭氣！',
        ),
      ),
      choice(
        'Hand it over, with her fare to wherever it came from.',
        '信給她，路費也由店裡出。',
        { gold: -100, reputation: 0.7, personality: { benevolent: 4 } },
        narrate(
          'A month later there is a letter for the inn. The manager carries it about in his hand all day, so that it cannot slip anywhere.',
          '一個月後，店裡收到一封道謝的信。掌櫃整天拿在手上，唯恐它又掉進哪條縫裡。',
        ),
      ),
      choice(
        'Hand it over, then have the whole counter out.',
        '信給她，再把整座櫃台搬開來找。',
        { fatigue: 12, cleanliness: 15, repair: 8 },
        say(
          'manager',
          'normal',
          'No more letters, I am thankful to say. Only a spoon, which I once accused a monk of taking.',
          '謝天謝地，沒有別的信了。只有一把湯匙，沈某當年還冤枉過一位和尚。',
        ),
      ),
    ],
  ),
];
