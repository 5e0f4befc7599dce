import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const CONFIDENCES: Story[] = [
  talk(
    'herbalist',
    4,
    scene(
      'yard',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'normal',
        'The blacksmith’s wife comes every week with a pain. It moves about. There is nothing the matter with her.',
        '鐵匠的娘子每隔幾天就來喊疼，每回疼的地方都不一樣。她根本沒病。',
      ),
      say(
        'herbalist',
        'normal',
        'Her daughter has married and gone to Shaoxing. She stays an hour.',
        '她女兒剛嫁去紹興。她一坐就是半個時辰。',
      ),
    ),
    {
      text: phrase('Sell her something harmless.', '隨便賣她點吃不壞的。'),
      effects: { affection: { herbalist: -4 }, personality: { righteous: -2 } },
      reply: [say('herbalist', 'angry', 'I do not put lies in packets.', '我不把謊話包成藥。')],
    },
    {
      text: phrase('Tell her the truth.', '跟她說實話。'),
      effects: { affection: { herbalist: 2 }, personality: { righteous: 1 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'I did. She cried, and said it was the first time anyone had found the place.',
          '說了。她哭了一場，說總算有大夫按對地方。',
        ),
      ],
    },
    {
      text: phrase('Prescribe something that only grows in Shaoxing.', '開一味只有紹興才有的藥。'),
      effects: { affection: { herbalist: 5 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'To be picked in person, twice a year. That is sound medicine.',
          '須本人親採，一年兩次。這方子開得對。',
        ),
      ],
    },
  ),
  talk(
    'herbalist',
    5,
    scene(
      'storage',
      ['player', 'herbalist'],
      narrate(
        'Bai Zhi is labelling jars. Her nose is red and she is wearing a quilt.',
        '白芷裹著棉被在寫藥籤，鼻頭通紅。',
      ),
      say(
        'herbalist',
        'angry',
        'It is not a cold. I am observing a cold from the inside.',
        '我沒著涼。我是在就近觀察風寒。',
      ),
    ),
    {
      text: phrase('Tongue.', '舌頭。'),
      effects: { affection: { herbalist: 5 }, personality: { humble: -1 } },
      reply: [
        say(
          'herbalist',
          'surprised',
          'That is extremely rude. Is that what it’s like?',
          '好沒禮貌。原來是這種感覺？',
        ),
        say('herbalist', 'normal', 'Ahh.', '啊——'),
      ],
    },
    {
      text: phrase('You poor, poor thing.', '哎呀，好可憐喔。'),
      effects: { affection: { herbalist: -2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'Has that ever brought down a fever? Then boil some water.',
          '這句話能退燒嗎？不能就去燒水。',
        ),
      ],
    },
    {
      text: phrase('Observe it from bed. I’ll do the labels.', '回床上觀察，藥籤我來寫。'),
      effects: { affection: { herbalist: 2 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'I shall check every one. But I shall do it lying down.',
          '我每一張都要重看。不過可以躺著看。',
        ),
      ],
    },
  ),
  talk(
    'herbalist',
    6,
    nightScene(
      'yard',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'normal',
        'The boatman was called Ding Da. I never found out the thread seller’s name. Her street just called her Thread.',
        '那個撐船的叫丁大。賣線的，我始終沒問到名字，街坊都只叫她賣線的。',
      ),
      say(
        'herbalist',
        'sad',
        'I have saved two hundred and six people. I keep trying to subtract, and it isn’t that kind of number.',
        '我救過兩百零六個人。我老想拿來相抵，可是這兩個數，抵不了。',
      ),
    ),
    {
      text: phrase('You were a child. It wasn’t your fault.', '妳那時還小，不怪妳。'),
      effects: { affection: { herbalist: -3 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'sad',
          'That is poppy syrup. It works for an hour, and then one needs more.',
          '這話是麻藥。管半個時辰，過了還得再要。',
        ),
      ],
    },
    {
      text: phrase('No, it isn’t. What do you know about her?', '是抵不了。她是個怎樣的人？'),
      effects: { affection: { herbalist: 5 }, personality: { righteous: 1 } },
      reply: [
        say(
          'herbalist',
          'sad',
          'Bad knees. She gave long measure. She was saving for a stool.',
          '膝蓋不好。量線總多給一截。正在存錢買凳子。',
        ),
        say(
          'herbalist',
          'normal',
          'I haven’t told that to anyone. It sits a little easier in two people.',
          '這些我沒跟人說過。分兩個人記，好像比較不脹。',
        ),
      ],
    },
    {
      text: phrase('Say nothing, and help her turn the drying roots.', '不說話，幫她翻架上的藥材。'),
      effects: { affection: { herbalist: 3 } },
      reply: [
        say('herbalist', 'normal', 'You are doing that wrong. No, don’t stop.', '你翻錯面了。沒叫你停。'),
      ],
    },
  ),
];
