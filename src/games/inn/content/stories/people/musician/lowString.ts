import { phrase } from '../../../phrase';
import { branch, narrate, nightScene, say, type Story } from '../../script';
import { chapter } from '../outline';

const BROKER = phrase('Seller of News', '包打聽');

export const LOW_STRING: Story[] = [
  chapter('musician', 2, {
    title: phrase('What Ails the Low String', '弦底寒'),
    scenes: [
      nightScene(
        'lobby',
        ['player', 'musician'],
        say(
          'musician',
          'normal',
          'No blade is drawn under this roof... Tell me, {{name}}, where does the rain from the eaves fall?',
          '屋簷底下不動刀……{{name}}，簷上的雨，是滴在哪裡呢？',
        ),
        say('player', 'normal', 'At the second paving stone. Why?', '門外第二塊石板。問這個做什麼？'),
        say(
          'musician',
          'normal',
          'Someone is coming to call, on soft shoes... Go to bed, and do not listen.',
          '有客要來，鞋底很軟……你去睡罷，聽見什麼，都當是風。',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'musician'],
        narrate(
          'You do not go to bed. She is standing on the third paving stone, facing a small man with two large friends.',
          '你沒去睡。她站在第三塊石板上，對面是一個矮子，和他兩位高大的朋友。',
        ),
        say(
          BROKER,
          'happy',
          'Pei Zhong, once called the Quiet Knife. Alive, and I have the address. Seven years you’ve been asking, isn’t it?',
          '裴仲，當年人稱無聲刀。還活著，下落就在這張紙上。姑娘找了七年吧？',
        ),
        say(
          'musician',
          'normal',
          'Five hundred... That was the note we agreed on.',
          '五百兩……說好的，是這個調。',
        ),
        say(
          BROKER,
          'happy',
          'Ah, but a gentleman has offered two thousand for you. He has a pavilion all ready. You wouldn’t even have to play.',
          '可是有位大爺出兩千兩買妳。樓都蓋好了，妳坐著就行，連彈都不必彈。',
        ),
        say(
          'musician',
          'angry',
          'Not have to play... What a silence that would be.',
          '不必彈……那該有多靜呢。',
        ),
        narrate(
          'She turns the top peg the wrong way. The neck of the pipa comes off in her hand, and two feet of steel follow it.',
          '她把最上頭的弦軸反著一擰。琴頭應手而起，底下跟著兩尺青鋒。',
        ),
        say(
          'musician',
          'normal',
          'I can hear you breathing behind the water butt, {{name}}... Come in on the left.',
          '{{name}}，水缸後面，我聽見你的呼吸了……左邊那個聲部，給你。',
        ),
      ),
    ],
    battle: {
      foes: ['pirate', 'archer'],
      won: 'musician.2.won',
      lost: 'musician.2.lost',
      fled: 'musician.2.fled',
    },
  }),
  branch('musician.2.won', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'musician'],
        narrate(
          'The small man leaves the paper, the five hundred and one shoe.',
          '矮子留下了那張紙、那五百兩，還有一隻鞋。',
        ),
        say(
          'musician',
          'normal',
          'You came in half a beat late... and yet it made a harmony.',
          '你慢了半拍……聽著，倒也成了和聲。',
        ),
      ),
    ],
    rewards: { exp: 80 },
    nextStoryId: 'musician.2.steps',
  }),
  branch('musician.2.lost', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'musician'],
        narrate(
          'From flat on your back, you hear her strike all four strings at once. Every dog for a mile wakes up. The men snatch her purse and run, dropping the paper.',
          '你仰面倒地，只聽她四弦一掃，方圓一里的狗全醒了。那夥人搶了錢袋就跑，紙掉在地上。',
        ),
        say(
          'musician',
          'normal',
          'The ugliest sound I ever made... Say something, {{name}}, so that I can hear you are whole.',
          '生平最難聽的一聲……{{name}}，出個聲罷，讓我聽聽你還好不好。',
        ),
      ),
    ],
    rewards: { fatigue: 10 },
    nextStoryId: 'musician.2.steps',
  }),
  branch('musician.2.fled', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'musician'],
        narrate(
          'You catch her sleeve and pull her back to the second paving stone, shouting for the watch. The men take her purse for their trouble, and drop the paper as they go.',
          '你扯住她的袖子，退回第二塊石板，放聲喊巡夜的。那夥人撿了她的錢袋就走，那張紙倒掉在地上。',
        ),
        say(
          'musician',
          'sad',
          'Under the roof... so I must put it away. How strange, to be stopped in the middle of a phrase, and be a little glad.',
          '到屋簷底下了……那就只好收劍。真怪，一句彈到一半被人按住，心裡竟有些慶幸。',
        ),
      ),
    ],
    rewards: { mood: -5 },
    nextStoryId: 'musician.2.steps',
  }),
  branch('musician.2.steps', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'musician'],
        say(
          'musician',
          'normal',
          'My father played at a banquet, and between two tunes he heard something said... Pei Zhong came when the lamps were out.',
          '我爹在酒席上彈琴，兩曲之間，聽見了不該聽的話……燈熄了以後，裴仲就來了。',
        ),
        say(
          'musician',
          'normal',
          'Father had a new piece, the ink still wet. He asked to hear it once, all through... and Pei sat down, and listened.',
          '爹有一首新曲，墨還沒乾。他求著讓自己聽一遍……裴仲便坐下來，聽了。',
        ),
        say(
          'musician',
          'sad',
          'I was nine, in the dark of the clothes chest. Halfway, I stopped my ears... I thought that if the tune never ended, nothing would happen.',
          '我九歲，躲在黑漆漆的衣箱裡。彈到一半，我把耳朵摀住了……我以為曲子不完，就不會有事。',
        ),
        say(
          'musician',
          'sad',
          'So I have half a tune, like half a bridge... and this.',
          '所以我只有半首曲子，像半座橋……還有這個。',
        ),
        narrate(
          'The paper has blown against your foot. She does not ask for it.',
          '那張紙被風吹到你腳邊。她沒有開口要。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Hand it over. “When you go, I’m coming.”', '交給她：妳去的時候，我也去。'),
        effects: { affection: { musician: 20 }, personality: { cautious: -4, righteous: -2 } },
        reply: [
          say(
            'musician',
            'normal',
            'To play beside me... or to still the strings?',
            '是去替我和聲……還是去按住我的弦呢？',
          ),
          say(
            'musician',
            'normal',
            'You do not know... nor do I. Not yet, then. My hands are still ringing.',
            '你也不知道……我也是。過些日子罷，我手上的餘音還沒停。',
          ),
        ],
      },
      {
        text: phrase('Ask to hear the half that she has.', '請她先彈那半首來聽。'),
        effects: {
          affection: { musician: 25 },
          personality: { benevolent: 4 },
          flags: ['musicianHalfHeard'],
        },
        reply: [
          narrate(
            'She puts the sword away to do it. The tune climbs, turns, and stops like a stair in a burnt house. You keep your eyes shut throughout.',
            '要彈，就得先把劍收回去。曲子一路往上，轉個彎，斷了，像燒剩的半截樓梯。你從頭到尾閉著眼。',
          ),
          say(
            'musician',
            'sad',
            'Now it lives in two people... Keep the paper for me, until the echo dies.',
            '如今它住在兩個人心裡了……紙，你先替我收著，等餘音散了再說。',
          ),
        ],
      },
      {
        text: phrase('Burn it. You’ll not help her to a killing.', '燒了它，不能幫她殺人。'),
        effects: { affection: { musician: -10 }, personality: { righteous: 6 } },
        reply: [
          say(
            'musician',
            'angry',
            'He murmured it over while he waited, like a fly at a window... and I forget nothing that I hear.',
            '他等我的時候，嘴裡念過一遍，像窗上的蠅……聽過的，我都忘不掉。',
          ),
          say(
            'musician',
            'normal',
            'But I heard the note beneath it, {{name}}... and it was kind.',
            '不過，{{name}}，你的弦外之音，我聽見了……是暖的。',
          ),
        ],
      },
    ],
  }),
];
