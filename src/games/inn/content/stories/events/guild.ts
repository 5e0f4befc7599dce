import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const elder = phrase('Guild Elder', '行老');
const seller = phrase('Noodle Seller', '麵攤老闆');

export const GUILD: Story[] = [
  event(
    'guild',
    phrase('The Guild Calls', '行老上門'),
    { reputation: 30 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          elder,
          'happy',
          'Congratulations! The Victuallers’ Guild has noticed you. Few inns survive long enough.',
          '恭喜恭喜！酒食行注意到貴店了。能撐到這一天的可不多。',
        ),
        say('player', 'normal', 'What does the guild do?', '入了行，有什麼好處？'),
        say(
          elder,
          'normal',
          'When the government wants three hundred dinners and doesn’t care to pay, we decide whose turn it is.',
          '官府要三百份酒菜又不想給錢的時候，由我們決定輪到誰。',
        ),
        say('manager', 'normal', 'And if one doesn’t join?', '要是不入呢？'),
        say(
          elder,
          'happy',
          'Then it is always your turn. This month it has fallen on the noodle stall by the bridge, unless somebody larger volunteers.',
          '那就回回輪到你。這個月攤到橋頭那個麵攤，除非有大店肯出頭。',
        ),
        say('manager', 'sad', 'He has four bowls.', '他總共只有四個碗。'),
      ),
    ],
    [
      choice(
        'Pay the fee, and take our place in the queue.',
        '繳行錢，照順序排。',
        {
          gold: -300,
          boon: { kind: 'foodPrice', times: 0.8, days: 10 },
          personality: { cautious: 5 },
          flags: ['guildMet', 'guildDuesPaid'],
        },
        say(
          elder,
          'happy',
          'You may now wear the guild cap, and be cheated at market at the members’ rate.',
          '從今天起，您可以戴本行的頭巾，上市場也只會被坑行內價。',
        ),
      ),
      choice(
        'We’ll cook the noodle seller’s three hundred.',
        '麵攤那三百份，我們來做。',
        {
          food: { rice: -5, flour: -5 },
          fatigue: 20,
          reputation: 0.7,
          personality: { benevolent: 6 },
          flags: ['guildMet', 'guildLevyTaken'],
        },
        narrate(
          'It takes all night. The noodle seller comes to help, and brings the four bowls.',
          '忙了一整夜。麵攤老闆也來幫忙，四個碗全帶來了。',
        ),
      ),
      choice(
        'We don’t join things.',
        '本店不入行。',
        {
          mood: 6,
          boon: { kind: 'foodPrice', times: 1.25, days: 7 },
          personality: { humble: -6 },
          flags: ['guildMet'],
        },
        narrate(
          'He is very nice about it. Next morning every stall in the market has just sold its last cheap one.',
          '他笑咪咪地走了。隔天上市場，每一攤便宜的貨都剛好賣完。',
        ),
      ),
    ],
  ),
  event(
    'guildVote',
    phrase('Beans in a Jar', '投豆選行老'),
    { flags: ['guildMet'], after: ['event.guild'], daysSince: 240, reputation: 52 },
    [
      scene(
        'town',
        ['player', 'rival', 'manager'],
        narrate(
          'The guild elder is retiring. Everyone in Lin’an who sells so much as a dumpling has been given one bean, to vote with.',
          '行老要告老了。臨安城裡凡是賣吃的，一家發一顆豆子，投罐子選新人。',
        ),
        say(
          'rival',
          'happy',
          'I have had my jar made larger! Not from vanity. The ordinary size would be a hazard.',
          '我的罐子是特別訂做的，加大！不是我愛面子，是怕滿出來砸到人。',
        ),
        say(
          seller,
          'normal',
          'Somebody has put out a jar with your name on it, Innkeeper. It’s a pickle jar. It might be mine.',
          '東家，不知道誰替您也擺了一個。是個醬菜罐子，看著有點像我家的。',
        ),
        say(
          'manager',
          'normal',
          'The elder chooses who feeds the government for nothing. He also attends eleven funerals a month.',
          '當了行老，官府的白食由誰出，就是您說了算。另外，每個月要跑十一場喪事。',
        ),
        say(
          'rival',
          'angry',
          'Stand down, and I’ll make it worth your while. I’m not worried! I always sweat like this!',
          '你退出，我不會虧待你。我可不是怕！我本來就這麼會流汗！',
        ),
      ),
    ],
    [
      onlyIf(
        { flags: ['guildLevyTaken'] },
        choice(
          'Stand, and leave it to the street stalls.',
          '參選，看小攤子們怎麼說。',
          {
            reputation: 1,
            fatigue: 10,
            boon: { kind: 'traffic', times: 1.3, days: 8 },
            personality: { righteous: 4 },
          },
          narrate(
            'There are twelve great restaurants in Lin’an, and nine hundred stalls. The noodle seller has to go home for another jar.',
            '臨安的大酒樓有十二家，小攤子有九百個。麵攤老闆只好回家再拿一個罐子。',
          ),
        ),
      ),
      onlyIf(
        { flags: ['guildDuesPaid'] },
        choice(
          'As a paid-up member, ask to see the rule book.',
          '繳過行錢的，總能看看行規吧。',
          { gold: 500, reputation: 0.5, affection: { manager: 10 }, personality: { cautious: 4 } },
          say(
            'manager',
            'happy',
            'Rule forty. The government is to be sent a bill. It seems that nobody has ever read so far.',
            '第四十條：官府取用，照價開單。看來從沒有人讀到這一頁。',
          ),
          narrate(
            'The election is forgotten. To general alarm, the government pays.',
            '沒人顧得上選舉了。單子送去，官府居然付了錢，把大家嚇得不輕。',
          ),
        ),
      ),
      choice(
        'Let Gao have it. Name a price.',
        '讓給高萬貫，價錢好談。',
        { gold: 900, reputation: -0.6, personality: { righteous: -6, frugal: 4 } },
        narrate(
          'The noodle seller takes his jar home. Gao’s beans, when counted, do not quite cover the bottom of his.',
          '麵攤老闆把罐子抱回去了。高萬貫當選，豆子連他那個罐底都沒鋪滿。',
        ),
      ),
      choice(
        'Put the noodle seller’s name on the jar, and vote for him.',
        '罐子改寫麵攤的名字，投他一顆。',
        {
          reputation: 0.4,
          mood: 8,
          boon: { kind: 'foodPrice', times: 1.15, days: 5 },
          personality: { humble: 6 },
        },
        narrate(
          'He loses by six beans, and Gao’s grocers sulk at you for days. The noodle seller has his counted twice, for pleasure.',
          '他差六顆落選，高家的菜販給你擺了幾天臉色。麵攤老闆要求重數一遍，純粹是想再聽一次。',
        ),
      ),
    ],
  ),
];
