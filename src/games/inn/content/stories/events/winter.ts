import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, type Story } from '../script';
import { event, onlyIf } from './form';

const merchant = phrase('Fur Merchant', '皮貨商');

export const WINTER: Story[] = [
  event(
    'snowbound',
    phrase('One Brazier', '只剩一盆火'),
    { weather: 'snow' },
    [
      nightScene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'The road has vanished. Nineteen strangers are stuck in your lobby, and the charcoal will feed one brazier until morning.',
          '大雪封路。十九個陌生人困在大堂，剩下的炭只夠一盆火燒到天亮。',
        ),
        say(
          merchant,
          'normal',
          'I’ll take it upstairs. Name your price. I have a delicate chest.',
          '這盆火我包了，端上樓去，價錢隨你開。我氣管弱。',
        ),
        say('player', 'surprised', 'You’re wearing three foxes.', '您身上穿著三隻狐狸。'),
        say(
          merchant,
          'angry',
          'Those are stock! There are forty more on the cart, and nobody is to touch them.',
          '這是貨！車上還有四十件，誰都不准碰。',
        ),
        say(
          'manager',
          'normal',
          'The porters have put the smallest child in the middle. There are also the benches, Boss. Elm burns nicely.',
          '腳夫們把最小的孩子圍在中間了。東家，板凳也是一條路，榆木很耐燒。',
        ),
      ),
    ],
    [
      choice(
        'Sell him the brazier. Hot congee for the rest.',
        '火盆賣他，其他人喝熱粥。',
        { gold: 260, food: { rice: -3 }, satisfaction: -7, personality: { benevolent: -6, frugal: 4 } },
        narrate(
          'Nobody freezes. In the morning eighteen people dig out every cart but one.',
          '沒人凍壞。天亮後，十八個人合力把車一輛輛挖出來，只漏了一輛。',
        ),
      ),
      choice(
        'Burn the benches.',
        '燒板凳。',
        { repair: -22, reputation: 0.6, satisfaction: 6, personality: { benevolent: 5, frugal: -3 } },
        say(
          'manager',
          'happy',
          'Start with that one. It has been catching my sleeve for twenty years.',
          '先燒那張。它勾了我二十年的袖子。',
        ),
      ),
      onlyIf(
        { personality: { righteous: -10 } },
        choice(
          'Warn him that fur cracks unless it’s kept on a body.',
          '告訴他，皮貨不穿在人身上會凍裂。',
          { gold: 100, gear: 'paddedCoat', mood: 10, personality: { righteous: -4, benevolent: 3 } },
          narrate(
            'He goes round begging the porters to wear them. They hold out for a small fee, and you take a share and his spare coat.',
            '他挨個拜託腳夫幫忙穿上。腳夫們勉為其難，收了點工錢，你抽成，外加一件棉襖。',
          ),
        ),
      ),
    ],
  ),
];
