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
        'I know this whole house by its footfalls... Mr Shen is a slow air, like a bell across water.',
        '這屋裡的人，我聽腳步就認得……掌櫃是慢板，像隔水的鐘聲。',
      ),
      say(
        'musician',
        'normal',
        'And you, {{name}}... each morning you pause on the top stair, for one breath, and then come down singing.',
        '而你呢，{{name}}……每天早上，都在最上面那階停一停，吸一口氣，才輕輕快快地下來。',
      ),
    ),
    {
      text: phrase('Some days I’m not sure that I can do it.', '有些日子，我怕自己撐不起來。'),
      effects: { affection: { musician: 5 }, personality: { humble: 2 } },
      reply: [
        say(
          'musician',
          'normal',
          'I have heard it... That is only a rest. The tune would be poorer without it.',
          '我聽見了……那只是個歇拍。少了它，曲子反倒薄了呢。',
        ),
      ],
    },
    {
      text: phrase('That stair is loose, that’s all.', '那一階鬆了而已。'),
      effects: { affection: { musician: -2 }, personality: { humble: -1 } },
      reply: [
        say(
          'musician',
          'normal',
          'It is the third that is loose... Yours is another sound altogether, softer, like a sigh.',
          '鬆的是第三階呀……你那一聲不一樣，輕得多，像嘆息。',
        ),
      ],
    },
    {
      text: phrase('And you hum when you think you’re alone.', '妳沒人的時候會哼歌。'),
      effects: { affection: { musician: 4 } },
      reply: [
        say('musician', 'surprised', 'Surely that was the wind, in the shutters...', '那是風罷，吹著窗縫……'),
        say('musician', 'happy', 'Which song was the wind singing?', '……風哼的，是哪一首呢？'),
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
        'A woman asked for “Little Duck Crosses the Bridge” tonight, three times over... Twenty years of study, for five notes.',
        '今晚有位婦人點《小鴨過橋》，一連三遍……二十年的琴，只用得上五個音。',
      ),
      say(
        'musician',
        'sad',
        'No child’s voice came with her... only a little shoe, turning and turning in her lap.',
        '她身邊沒有孩子的聲音……只有一隻小鞋，在膝上翻過來，又翻過去。',
      ),
    ),
    {
      text: phrase('How did you play it?', '妳是怎麼彈的？'),
      effects: { affection: { musician: 5 } },
      reply: [
        say(
          'musician',
          'sad',
          'Simply, like water over a stone... and with all the quacks. I have never played anything so hard.',
          '就那樣淺淺地彈，像水流過石頭……連鴨叫都彈了。從沒彈過這麼難的曲子。',
        ),
      ],
    },
    {
      text: phrase('You needn’t take requests that are beneath you.', '那種曲子，妳可以不接。'),
      effects: { affection: { musician: -4 }, personality: { humble: -1 } },
      reply: [
        say(
          'musician',
          'angry',
          'You heard the opening, {{name}}... and left before the tune.',
          '{{name}}，你只聽了引子……曲子還沒起，人就走了。',
        ),
      ],
    },
    {
      text: phrase('If she comes again, her table is free.', '她再來，那桌不收錢。'),
      effects: { affection: { musician: 2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'No, let her pay... or she will hear that we have heard. Give her the corner, where the sound is soft.',
          '還是照收罷……不然，她就聽得出我們聽見了。給她角落的位子，那裡的聲音柔一些。',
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
        'The sword at dawn, the strings at dusk... and all those years I told myself that the music was only a veil.',
        '破曉練劍，黃昏練琴……那些年我總對自己說，琴聲不過是一層紗。',
      ),
      say(
        'musician',
        'sad',
        'Then one evening a passage came nearly right, like the moon at a cloud’s edge... and I hoped he would be slow to find. I was ashamed for a year.',
        '有天傍晚，一段曲子快練成了，像月亮剛到雲邊……我竟盼著晚些找到他。為這個，羞愧了一年。',
      ),
    ),
    {
      text: phrase('Your father would want you to be happy.', '妳爹會希望妳快樂。'),
      effects: { affection: { musician: -3 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'You never heard his voice... Please do not play him by ear.',
          '你沒聽過他的聲音……別替他續這一段罷。',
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
          'That one... Nine notes, for a year of shame. And they were worth it. I have never let that sound before.',
          '就是這一段……九個音，換一年的羞愧。值得的。這句話，我從沒讓它出過聲。',
        ),
      ],
    },
    {
      text: phrase('Nobody practises a disguise that hard.', '沒有人把幌子練得這麼好。'),
      effects: { affection: { musician: 3 }, personality: { righteous: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'No... The sword only ever learnt the notes. It never sang.',
          '是啊……劍，我只練熟了譜，它從來沒唱過。',
        ),
      ],
    },
  ),
];
