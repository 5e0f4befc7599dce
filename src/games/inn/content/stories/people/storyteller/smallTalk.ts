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
          'Oh, nobly asked! And if you would know the answer, gentle listener, come back tomorrow!',
          '問得好，問得妙！欲知桶中何物，且聽明日分解！',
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
          'Alas! So falls the axe upon the blossom! There are those who pull the wings off butterflies, too.',
          '嗚呼！焚琴煮鶴，莫此為甚！',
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
        'Now, a tale runs on wine, as a mill on water! One cup for a skirmish, two for a siege, and for a love scene, a book of poems to plunder!',
        '常言道，無酒不成書！小打一杯，攻城兩杯，若逢才子佳人，還得有本詩集可偷！',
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
          'Then down they go, horse and man, into the roaring flood! And the ages shall learn who was to blame!',
          '可憐八十萬大軍，連人帶馬，盡付東流！罪魁禍首是誰，老朽自會當眾分說！',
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
          'Payment on the farther shore! A stratagem worthy of Zhuge Liang, and it strikes at my one weak point!',
          '到岸才給！好一條諸葛妙計，正中老朽的罩門！',
        ),
      ],
    },
    {
      text: phrase('Make it a million, and take the jar.', '湊足一百萬，整罈拿去。'),
      effects: { affection: { storyteller: 4 }, personality: { frugal: -2 } },
      reply: [
        say(
          'storyteller',
          'happy',
          'O generous heart! You shall lead the van yourself, upon a milk-white steed!',
          '好個仗義疏財！老朽這就封您做先鋒，銀槍白馬，頭一個過江！',
        ),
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
        'Now, it is told that in Lin’an there dwelt a young innkeeper! Yes, you are in a tale. At present you are doing the accounts.',
        '話說臨安城外，有位少年東家！不錯，老朽正把您編進書裡。眼下這一回，叫做燈下對帳。',
      ),
      say(
        'storyteller',
        'normal',
        'Alas, the multitude yawns! Say, gentle listener, how would you be improved?',
        '無奈滿座呵欠連天！敢問看官，您想怎麼個改法？',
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
          'So be it! And in the second chapter, alas, a tile falls on him. It is the fate of all such men.',
          '使得！可嘆到了第二回，天外飛來一片瓦。此等人物，向來是這個下場。',
        ),
      ],
    },
    {
      text: phrase('Just tell it as it happened.', '照實說就好。'),
      effects: { affection: { storyteller: -3 }, personality: { righteous: 1 } },
      reply: [
        say(
          'storyteller',
          'angry',
          'As it happened? Heaven forbid! That is no tale, that is giving evidence!',
          '照實說？罪過，罪過！那不叫說書，那叫招供！',
        ),
      ],
    },
  ),
];
