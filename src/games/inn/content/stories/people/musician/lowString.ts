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
          'Your aunt’s rule. No blade drawn under this roof. Where does the roof end?',
          '你姑姑的規矩，屋簷底下不動刀。屋簷到哪裡？',
        ),
        say('player', 'normal', 'At the second paving stone. Why?', '門外第二塊石板。問這個做什麼？'),
        say('musician', 'normal', 'I have a caller. Go to bed.', '我有客。你去睡。'),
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
        say('musician', 'normal', 'Five hundred. As agreed.', '五百兩。說好的。'),
        say(
          BROKER,
          'happy',
          'Ah, but a gentleman has offered two thousand for you. He has a pavilion all ready. You wouldn’t even have to play.',
          '可是有位大爺出兩千兩買妳。樓都蓋好了，妳坐著就行，連彈都不必彈。',
        ),
        say('musician', 'angry', 'Not have to play.', '不必彈。'),
        narrate(
          'She turns the top peg the wrong way. The neck of the pipa comes off in her hand, and two feet of steel follow it.',
          '她把最上頭的弦軸反著一擰。琴頭應手而起，底下跟著兩尺青鋒。',
        ),
        say(
          'musician',
          'normal',
          'Boss, since you are behind the water butt. Take the one on the left.',
          '東家，既然你在水缸後面，左邊那個給你。',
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
        say('musician', 'normal', 'You came in late. But in time.', '你慢了半拍。還算合得上。'),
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
        say('musician', 'normal', 'My worst performance. Can you sit up?', '生平最難聽的一聲。坐得起來嗎？'),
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
          'My father played at a banquet, and heard something said. Pei Zhong was sent round afterwards.',
          '我爹在一場酒席上彈琴，聽見了不該聽的話。散席後，裴仲就來了。',
        ),
        say(
          'musician',
          'normal',
          'Father had a new piece, just finished. He asked to play it through once. Pei sat down and let him.',
          '爹剛寫成一首曲子，求他讓自己彈完一遍。裴仲坐下來，讓他彈了。',
        ),
        say(
          'musician',
          'sad',
          'I was in the clothes chest. Nine years old. Halfway, I put my fingers in my ears. I thought if it didn’t end, nothing would happen.',
          '我躲在衣箱裡，九歲。彈到一半，我把耳朵摀住了。我以為曲子不完，就不會有事。',
        ),
        say('musician', 'sad', 'So I have half a tune. And this.', '所以我只有半首曲子。還有這個。'),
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
          say('musician', 'normal', 'To help, or to stop me?', '去幫我，還是去攔我？'),
          say(
            'musician',
            'normal',
            'You don’t know. Good. Nor do I. Not yet; my hands are shaking.',
            '你也不知道。好。過些日子吧，我的手還在抖。',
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
            'That makes two of us who know it. Keep the paper for me a while.',
            '現在有兩個人會了。紙，你先替我收著。',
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
            'He read it over while he waited. His lips move. I have good ears.',
            '他等我的時候，小聲念過一遍。我耳朵很好。',
          ),
          say('musician', 'normal', 'But I saw what you meant by it.', '不過你的意思，我聽見了。'),
        ],
      },
    ],
  }),
];
