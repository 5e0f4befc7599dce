import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const AUTUMN_AND_WINTER: Story[] = [
  {
    id: 'festival.midAutumn',
    kind: 'festival',
    title: phrase('Mid-Autumn', '中秋'),
    triggerType: 'time',
    triggerCondition: { month: 8, day: 15 },
    againAfterDays: 1,
    scenes: [
      scene(
        'town',
        ['player', 'manager'],
        narrate(
          'The new wine is broached today. When a house runs dry it hauls down its banner, and by noon the city looks as if it has surrendered.',
          '中秋新酒開罈，哪家賣光了，就把酒旗扯下來。才到中午，全城看起來就像投降了。',
        ),
        say(
          'manager',
          'normal',
          'I’ve kept two jars back, behind the pickles. One learns.',
          '我在醬菜後頭藏了兩罈。吃過虧的。',
        ),
      ),
      nightScene(
        'river',
        ['player', 'manager'],
        narrate(
          'After dark, people float little sheepskin lamps on the river, called Specks of Red. There are so many that the water seems to be going the other way.',
          '入夜後，人們往江裡放羊皮小水燈，叫做「一點紅」。幾十萬盞漂在一起，分不清是燈在走還是岸在走。',
        ),
        say(
          phrase('Porter', '腳夫'),
          'happy',
          'Pawned my coat for this cup. Well, you can’t look at a moon like that with nothing in your hand.',
          '這杯酒是當了棉襖換的。這麼好的月亮，總不能空著手看吧。',
        ),
        say('player', 'surprised', 'What will you do when it turns cold?', '那天冷了怎麼辦？'),
        say(
          phrase('Porter', '腳夫'),
          'sad',
          'Think about tonight. My lot are in Huaixi. They’ll have the same one up, I suppose?',
          '就想想今晚囉。我家裡人在淮西，他們那邊看到的，也是這一個吧？',
        ),
        say(
          'manager',
          'normal',
          'The very same. I’ve had it from travellers.',
          '同一個。我跟很多客人打聽過。',
        ),
        say(
          'player',
          'normal',
          'An inn is full of people who aren’t at home tonight.',
          '今晚住在店裡的，都是回不了家的人。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Push the tables together and open both jars.', '把桌子併起來，兩罈都開了。'),
        effects: { gold: -80, satisfaction: 8, mood: 10, personality: { benevolent: 3, frugal: -3 } },
        reply: [
          narrate(
            'Nine strangers from seven provinces agree that the moon is better where they come from. Nobody goes to bed.',
            '九個陌生人來自七個州，一致認為月亮還是自己家鄉的圓。沒有人回房睡。',
          ),
        ],
      },
      {
        text: phrase('Rent out the upstairs windows by the hour.', '樓上的窗口，按時辰出租。'),
        effects: { gold: 180, personality: { frugal: 4, benevolent: -2 } },
        reply: [
          say(
            'manager',
            'normal',
            'A gentleman wants a reduction for the cloud. I’ve told him that it’s usually extra.',
            '有位客人說剛才有雲，要求打折。我告訴他，彩雲追月本來是要加錢的。',
          ),
        ],
      },
      {
        text: phrase('Float a lamp for whoever is still on the road.', '替還在路上的人放一盞燈。'),
        effects: { affection: { manager: 10 }, mood: 5, personality: { humble: 3 } },
        reply: [
          narrate(
            'You lose sight of it almost at once. The manager says that he can still see it, and goes on saying so for some time.',
            '燈一下水就認不出來了。掌櫃說他還看得見，過了很久，還說看得見。',
          ),
        ],
      },
      {
        text: phrase('Have Siniang see to the first crabs.', '請四娘料理頭一批螃蟹。'),
        needs: { hired: ['chef'] },
        effects: { affection: { chef: 10 }, food: { crab: 2, fruit: 2 } },
        reply: [
          say(
            'chef',
            'angry',
            'The moon will be there all night. The crab is ready now. Look down!',
            '月亮掛一整晚又不會跑，螃蟹涼了就腥了。低頭！',
          ),
        ],
      },
    ],
  },
  {
    id: 'festival.solstice',
    kind: 'festival',
    title: phrase('The Winter Solstice', '冬至'),
    triggerType: 'time',
    triggerCondition: { month: 11, day: 15 },
    againAfterDays: 1,
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          '“Fat solstice, thin New Year.” Everyone is in new clothes, and the road is jammed with people carrying presents to one another.',
          '俗話說「肥冬瘦年」。人人換上新衣，路上擠滿了互相送節禮的人。',
        ),
        say(
          phrase('Errand Boy', '小廝'),
          'happy',
          'Solstice greetings from the dyer, and a box of honey cakes!',
          '染坊給您賀冬，蜜糕一盒！',
        ),
        say(
          'player',
          'surprised',
          'This is our box. We sent it to the miller at dawn. That’s my knot.',
          '這是我們的盒子，天剛亮才送去磨坊的。這個結還是我打的。',
        ),
        say(
          'manager',
          'normal',
          'Miller, midwife, temple, dyer. It’s made good time. Some years it isn’t home until dusk.',
          '磨坊、產婆、廟裡、染坊。這趟走得快，有幾年要到傍晚才回得來。',
        ),
        say('player', 'normal', 'Has anybody ever opened it?', '有人打開過嗎？'),
        say('manager', 'surprised', 'I sincerely hope not.', '千萬別開。'),
      ),
      scene(
        'kitchen',
        ['player', 'manager'],
        narrate(
          'In the kitchen the windows run with steam. Today it is wontons: one bowl for the ancestors, and then everybody else.',
          '廚房的窗上全是水氣。今天吃餛飩，頭一碗敬祖先，接著才輪到活人。',
        ),
        say(
          'manager',
          'normal',
          'Great houses serve a dozen fillings in one bowl, and call it Hundred Flavours. We have done that too, though never on purpose.',
          '大戶人家一碗裡包十幾種餡，叫百味餛飩。我們也做過，只不過不是故意的。',
        ),
        say(
          'manager',
          'happy',
          'The longest night, Boss. From tomorrow, each day is longer by one thread of sewing. What shall we do with the dark?',
          '東家，今晚夜最長，明天起，白天一日長一線。這一夜怎麼過？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Everyone folds wontons round the stove.', '大家圍著灶包餛飩。'),
        effects: { mood: 10, fatigue: -12, personality: { humble: 2 } },
        reply: [
          narrate(
            'You can tell who made each one. Yours come undone, and are declared to be the soup.',
            '哪一顆是誰包的，一看就知道。你包的全散了，大家說那算湯頭。',
          ),
        ],
      },
      {
        text: phrase('Send the box round again, with charcoal.', '盒子再送出去，附上一簍炭。'),
        effects: { gold: -100, reputation: 0.7, personality: { benevolent: 4, frugal: -2 } },
        reply: [
          say(
            'manager',
            'happy',
            'The box is back. The charcoal stopped at the midwife’s, and I see smoke from her chimney.',
            '盒子回來了。炭送到產婆家就沒再往下傳，她家的煙囪冒煙了。',
          ),
        ],
      },
      {
        text: phrase('Let Siniang try a true Hundred Flavours.', '讓四娘做一回真的百味餛飩。'),
        needs: { hired: ['chef'] },
        effects: { gold: -60, affection: { chef: 10 }, boon: { kind: 'dishPrice', times: 1.2, days: 4 } },
        reply: [
          say(
            'chef',
            'happy',
            'Fourteen fillings. One’s all ginger. Whoever called my pastry thick will find out which.',
            '十四種餡，有一顆全是薑。誰嫌過我的皮厚，誰就會吃到。',
          ),
        ],
      },
      {
        text: phrase('Ask Qian Shouyi what the box is worth.', '請錢守一估一估那盒蜜糕。'),
        needs: { hired: ['accountant'] },
        effects: { gold: 120, affection: { accountant: 10 }, personality: { frugal: 4 } },
        reply: [
          say(
            'accountant',
            'happy',
            'Five households’ obligations discharged yearly, at nil outlay! The finest instrument I ever audited! I have leased it to the next village!',
            '一盒糕，每年結清五戶人情，成本為零！在下生平未見如此優良的資產！業已租給隔壁村！',
          ),
        ],
      },
    ],
  },
];
