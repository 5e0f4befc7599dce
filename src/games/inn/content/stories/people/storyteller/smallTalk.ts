import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const SMALL_TALK: Story[] = [
  talk(
    'storyteller',
    1,
    scene(
      'lobby',
      ['player', 'storyteller'],
      say(
        'storyteller',
        'happy',
        'Boss! Not an hour ago I went to the well. I lowered the bucket. And what should I draw up from those black depths but...',
        '東家！方才老朽去井邊，把桶這麼一放。您道從那黑沉沉的井底，提上來的是什麼？',
      ),
      narrate('He waits, fan half open.', '他扇子開了一半，等著。'),
    ),
    {
      text: phrase('What? What was it?', '是什麼？快說！'),
      effects: { affection: { storyteller: 4 } },
      reply: [
        say(
          'storyteller',
          'happy',
          'Oh, beautifully asked. I shall tell you tomorrow.',
          '問得好，問得真好。明天告訴您。',
        ),
      ],
    },
    {
      text: phrase('Water.', '水。'),
      effects: { affection: { storyteller: -3 }, personality: { benevolent: -1 } },
      reply: [
        say(
          'storyteller',
          'sad',
          'There are people who pull the wings off butterflies, too.',
          '有些人哪，看見蝴蝶也要把翅膀摘了。',
        ),
      ],
    },
    {
      text: phrase('Wait. I have worse news about the bucket.', '且慢，那只桶另有隱情。'),
      effects: { affection: { storyteller: 5 }, personality: { cautious: -1 } },
      reply: [
        say(
          'storyteller',
          'surprised',
          'The bucket? What about the bucket? Boss! Come back!',
          '桶？桶怎麼了？東家！您別走啊！',
        ),
      ],
    },
  ),
  talk(
    'storyteller',
    2,
    scene(
      'kitchen',
      ['player', 'storyteller'],
      say(
        'storyteller',
        'normal',
        'A tale runs on wine, Boss. One cup for a skirmish, two for a siege. For a love scene I also need a poem to steal from.',
        '說書靠酒，東家。小打一杯，攻城兩杯。要是談情說愛，還得有本詩集可以偷。',
      ),
      say(
        'storyteller',
        'happy',
        'And tonight, alas, eight hundred thousand men must cross the Yangtze.',
        '不巧，今晚有八十萬大軍要過江。',
      ),
    ),
    {
      text: phrase('They can cross on tea.', '讓他們喝茶過江。'),
      effects: { affection: { storyteller: -2 }, personality: { frugal: 2 } },
      reply: [
        say(
          'storyteller',
          'sad',
          'Then they will drown, and I shall name the person responsible.',
          '那就只好全淹死了。是誰害的，老朽會當眾交代。',
        ),
      ],
    },
    {
      text: phrase('One cup now, and one when they land.', '先給一杯，上了岸再給一杯。'),
      effects: { affection: { storyteller: 2 }, personality: { frugal: 1 } },
      reply: [
        say(
          'storyteller',
          'normal',
          'Payment on arrival. You have studied my weakness, and it is well plotted.',
          '到岸才給。您這是專打老朽的罩門，好計。',
        ),
      ],
    },
    {
      text: phrase('Make it a million, and take the jar.', '湊足一百萬，整罈拿去。'),
      effects: { affection: { storyteller: 4 }, personality: { frugal: -2 } },
      reply: [
        say('storyteller', 'happy', 'You shall be in it! On a white horse!', '老朽把您也說進去！騎白馬！'),
      ],
    },
  ),
  talk(
    'storyteller',
    3,
    scene(
      'lobby',
      ['player', 'storyteller'],
      say(
        'storyteller',
        'happy',
        'I am putting you in a tale. At present you have been left an inn, and are doing the accounts.',
        '老朽正把您編進書裡。眼下說到您繼承了一間客棧，正在對帳。',
      ),
      say(
        'storyteller',
        'normal',
        'It drags a little. How would you like to be improved?',
        '有點悶。您想怎麼個改法？',
      ),
    ),
    {
      text: phrase('Make me the villain.', '讓我當大魔頭。'),
      effects: { affection: { storyteller: 5 }, personality: { righteous: -1 } },
      reply: [
        say(
          'storyteller',
          'happy',
          'The smiling innkeeper! And what is in the buns? Oh, we shall be packed.',
          '笑面東家！那包子裡包的究竟是什麼？哎呀，這要滿座的。',
        ),
      ],
    },
    {
      text: phrase('Nine feet tall, and never wrong.', '身高九尺，從不出錯。'),
      effects: { affection: { storyteller: 1 }, personality: { humble: -2 } },
      reply: [
        say(
          'storyteller',
          'normal',
          'Very well. I generally kill those in the second chapter.',
          '使得。這種人我通常第二回就讓他死。',
        ),
      ],
    },
    {
      text: phrase('Just tell it as it happened.', '照實說就好。'),
      effects: { affection: { storyteller: -3 }, personality: { righteous: 1 } },
      reply: [say('storyteller', 'angry', 'That is called giving evidence.', '那叫招供。')],
    },
  ),
];
