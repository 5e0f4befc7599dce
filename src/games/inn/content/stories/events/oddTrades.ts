import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event } from './form';

const watchman = phrase('Watchman', '更夫');
const mourner = phrase('Hired Mourner', '哭喪的');
const barber = phrase('Barber', '待詔');

export const ODD_TRADES: Story[] = [
  event(
    'watchman',
    phrase('The Watch Is Late', '更夫遲了'),
    { year: 1, month: 9, day: 12 },
    [
      nightScene(
        'road',
        ['player', 'manager'],
        narrate(
          'The third watch has just been beaten for the second time. You find the watchman on your step, holding his rattle like a sick bird.',
          '三更剛剛打了第二遍。你開門一看，更夫坐在台階上，捧著梆子，像捧著一隻病鳥。',
        ),
        say(
          watchman,
          'sad',
          'I dropped off. First time in thirty years. I don’t know what time it is, and I’m who people ask.',
          '我睡著了，三十年來頭一回。我不知道現在是幾更，可是大家都是問我的啊。',
        ),
        say(
          'manager',
          'normal',
          'The bean curd maker has risen twice, Boss, and the cockerel has lost all confidence.',
          '東家，做豆腐的已經起了兩回床，那隻公雞也全然沒了自信。',
        ),
      ),
    ],
    [
      choice(
        'Put him to bed, and take the rattle.',
        '讓他進去睡，梆子給我。',
        { fatigue: 15, reputation: 0.4, personality: { benevolent: 3 } },
        narrate(
          'You guess. The whole district gets an extra hour, and is unusually pleasant all day.',
          '你全憑猜的。整條街多睡了半個時辰，那一天人人都特別和氣。',
        ),
      ),
      choice(
        'Ask Mr Shen. He always knows.',
        '問掌櫃，他一定知道。',
        { affection: { manager: 6 }, exp: 30 },
        say(
          'manager',
          'normal',
          'It is a little past the fourth. I have been awake for it on a number of occasions.',
          '四更剛過。這個時辰，沈某醒著見過許多回。',
        ),
      ),
      choice(
        'Have him beat the fifth, and open early.',
        '叫他直接打五更，我們提早開門。',
        { gold: 70, mood: -5, personality: { righteous: -3 } },
        narrate(
          'Fourteen people eat breakfast in the pitch dark, remarking how the nights are drawing in.',
          '十四位客人摸黑吃了早飯，都說天真是越來越短了。',
        ),
      ),
    ],
  ),
  event(
    'mourner',
    phrase('Out of Tears', '哭不出來'),
    { year: 1, month: 12, day: 8 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          mourner,
          'happy',
          'Forty years I’ve wept at the best funerals in Lin’an. Then my son had a baby, and now I keep smiling. I’ve a salt merchant at noon.',
          '臨安體面的喪事，我哭了四十年。誰知道上個月抱了孫子，現在動不動就笑。中午還有一位鹽商等著我哭呢。',
        ),
        say('player', 'normal', 'Was he a good man?', '那位鹽商人好嗎？'),
        say(
          mourner,
          'happy',
          'Dreadful! They’ve booked six of us. Oh, she’s got the tiniest fingernails.',
          '壞透了！所以才雇了我們六個。哎喲，那娃娃的指甲才這麼一丁點大。',
        ),
      ),
    ],
    [
      choice(
        'Give her the onions to peel.',
        '請她到後頭剝蔥。',
        { cleanliness: 10, mood: 5, personality: { frugal: 3 } },
        narrate(
          'She is the success of the funeral, and you have onions until the New Year.',
          '那場喪事就數她哭得最好。店裡的蔥，到過年都不必再剝。',
        ),
      ),
      choice(
        'Mr Shen, read her last month’s repairs bill.',
        '掌櫃，把修繕的帳念給她聽。',
        { reputation: 0.3, affection: { manager: 6 } },
        say(
          'manager',
          'normal',
          'I had only reached the gutters, Boss. It is gratifying to be understood.',
          '東家，沈某才念到簷溝。得遇知音，著實欣慰。',
        ),
      ),
      choice(
        'Tell her to try weddings instead.',
        '勸她改行，去喜事上笑。',
        { gold: -30, boon: { kind: 'traffic', times: 1.15, days: 5 }, personality: { cautious: -3 } },
        narrate(
          'You buy her a red flower for her hair. At her first wedding she cries so hard that she has to be carried out.',
          '你買了朵紅花給她戴。頭一場喜事，她哭到讓人抬了出去。',
        ),
      ),
    ],
  ),
  event(
    'barber',
    phrase('Half a Beard', '半邊鬍子'),
    { year: 2, month: 2, day: 15 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          barber,
          'surprised',
          'I only sneezed! He’s still asleep under the hot towel. It’s General Hu. They call him the Beautiful Beard.',
          '我只是打了個噴嚏！他還蓋著熱手巾在睡。那是胡將軍啊，人稱美髯公的那位。',
        ),
        narrate(
          'The left half of the beard is on your floor. It is about two feet long.',
          '美髯的左半邊，在你家地板上，約莫兩尺長。',
        ),
        say(
          'manager',
          'normal',
          'The rule against blades has never been tested on a general, Boss. I had hoped to retire first.',
          '東家，屋簷底下不動刀這條規矩，還沒在將軍身上試過。沈某原想等告老以後再試的。',
        ),
      ),
    ],
    [
      choice(
        'Rice paste, and a steady hand.',
        '拿漿糊來，手穩一點。',
        { fatigue: 8, exp: 40, personality: { righteous: -3 } },
        narrate(
          'It holds until he reviews the troops, in a breeze. Not one of four thousand men sees anything.',
          '一直撐到他閱兵那天起了風。四千名官兵，沒有一個看見任何事。',
        ),
      ),
      choice(
        'Wake him, and stand in front of the barber.',
        '叫醒他，自己擋在待詔前面。',
        { reputation: 0.6, personality: { righteous: 3, cautious: -2 } },
        narrate(
          'He looks in the mirror for a long time, has the other half off, and orders noodle soup. He has not dared to for twenty years.',
          '他照了很久的鏡子，叫人把另一半也剃了，然後點了一碗湯麵。他已經二十年不敢吃湯麵了。',
        ),
      ),
      choice(
        'Give the barber his boat fare.',
        '給待詔一點船錢，叫他快走。',
        { gold: -50, repair: -8, mood: 5, personality: { benevolent: 3 } },
        say('manager', 'normal', 'The General has left, Boss, in profile.', '東家，將軍走了。是側著臉走的。'),
      ),
    ],
  ),
];
