import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const CONFIDENCES: Story[] = [
  talk(
    'musician',
    4,
    scene(
      'lobby',
      ['player', 'musician'],
      say(
        'musician',
        'normal',
        'I know everyone here by their feet. The manager walks in slow fours.',
        '這裡每個人，我聽腳步就認得。掌櫃是慢板。',
      ),
      say(
        'musician',
        'normal',
        'You stop on the top stair. Every morning. One breath, then you come down cheerful.',
        '你每天早上，都在最上面那階停一下。吸一口氣，才高高興興地下來。',
      ),
    ),
    {
      text: phrase('Some days I’m not sure that I can do it.', '有些日子，我怕自己撐不起來。'),
      effects: { affection: { musician: 5 }, personality: { humble: 2 } },
      reply: [
        say(
          'musician',
          'normal',
          'I know. It is a rest. It is part of the tune.',
          '我知道。那是歇拍，也算在曲子裡。',
        ),
      ],
    },
    {
      text: phrase('That stair is loose, that’s all.', '那一階鬆了而已。'),
      effects: { affection: { musician: -2 }, personality: { humble: -1 } },
      reply: [say('musician', 'normal', 'The third is loose.', '鬆的是第三階。')],
    },
    {
      text: phrase('And you hum when you think you’re alone.', '妳沒人的時候會哼歌。'),
      effects: { affection: { musician: 4 } },
      reply: [
        say('musician', 'surprised', 'I do not.', '我沒有。'),
        say('musician', 'happy', 'Which one?', '哪一首？'),
      ],
    },
  ),
  talk(
    'musician',
    5,
    nightScene(
      'lobby',
      ['player', 'musician'],
      say(
        'musician',
        'normal',
        'A woman asked for “Little Duck Crosses the Bridge” tonight. Three times. I trained for twenty years.',
        '今晚有個婦人點《小鴨過橋》，連點三遍。我練了二十年的琴。',
      ),
      say(
        'musician',
        'sad',
        'She had no child with her. She had a small shoe.',
        '她沒帶孩子。她帶著一隻小鞋。',
      ),
    ),
    {
      text: phrase('How did you play it?', '妳是怎麼彈的？'),
      effects: { affection: { musician: 5 } },
      reply: [
        say(
          'musician',
          'sad',
          'Plainly. With the quacks. It is the hardest thing I have done.',
          '老老實實地彈，連鴨叫都彈了。從沒彈過這麼難的。',
        ),
      ],
    },
    {
      text: phrase('You needn’t take requests that are beneath you.', '那種曲子，妳可以不接。'),
      effects: { affection: { musician: -4 }, personality: { humble: -1 } },
      reply: [say('musician', 'angry', 'You heard the first thing I said, and left.', '你只聽了前半句。')],
    },
    {
      text: phrase('If she comes again, her table is free.', '她再來，那桌不收錢。'),
      effects: { affection: { musician: 2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'Charge her. She would know that we had seen. Give her the corner.',
          '照收。不收，她就知道被看見了。給她角落的位子。',
        ),
      ],
    },
  ),
  talk(
    'musician',
    6,
    nightScene(
      'yard',
      ['player', 'musician'],
      say(
        'musician',
        'normal',
        'I practised the sword at dawn and the pipa at dusk. I told myself that the pipa was the disguise.',
        '從前我天亮練劍，天黑練琴。我跟自己說，琴只是幌子。',
      ),
      say(
        'musician',
        'sad',
        'Then one day I hoped he would be hard to find. I had a passage nearly right. I was ashamed for a year.',
        '有一天，我竟盼著晚一點找到他。因為有一段，我快練成了。為這個，我羞愧了一年。',
      ),
    ),
    {
      text: phrase('Your father would want you to be happy.', '妳爹會希望妳快樂。'),
      effects: { affection: { musician: -3 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'You never met him. Please don’t play him by ear.',
          '你沒見過他。別替他說話。',
        ),
      ],
    },
    {
      text: phrase('Which passage?', '是哪一段？'),
      effects: { affection: { musician: 5 } },
      reply: [
        narrate(
          'She plays nine notes. They are like someone setting down a full bowl without spilling it.',
          '她彈了九個音。像有人把滿滿一碗水擱下，一滴也沒灑。',
        ),
        say(
          'musician',
          'happy',
          'That one. It was worth it. I have never said so.',
          '這一段。值得。這話我沒說過。',
        ),
      ],
    },
    {
      text: phrase('Nobody practises a disguise that hard.', '沒有人把幌子練得這麼好。'),
      effects: { affection: { musician: 3 }, personality: { righteous: 1 } },
      reply: [say('musician', 'normal', 'No. The sword is only adequate.', '是啊。劍，我只練到堪用。')],
    },
  ),
];
