import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const TALKS: Story[] = [
  talk(
    'guard',
    1,
    scene(
      'yard',
      ['player', 'guard'],
      narrate('Shi Gan is standing by the gate, looking at the road.', '石敢站在門邊，望著大路。'),
      say('guard', 'normal', 'Boss.', '東家。'),
    ),
    choice(
      'Stand there and look at it with him.',
      '站到旁邊，陪他一起看。',
      { affection: { guard: 4 } },
      narrate('A cart goes by. Later, a duck.', '過去了一輛車。過了一陣，又過去一隻鴨。'),
      say('guard', 'happy', 'Good talk.', '聊得真好。'),
    ),
    choice(
      'Could you look a bit more frightening?',
      '你能不能看起來再兇一點？',
      { affection: { guard: -3 }, personality: { benevolent: -1 } },
      say('guard', 'sad', 'Was smiling. Sorry.', '俺剛在笑。對不住。'),
    ),
    choice(
      'Anything to report?',
      '有什麼動靜？',
      { affection: { guard: 1 }, personality: { cautious: 1 } },
      say('guard', 'normal', 'Ants. Moving house. Going well.', '螞蟻。在搬家。挺順利。'),
    ),
  ),
  talk(
    'guard',
    2,
    scene(
      'yard',
      ['player', 'guard'],
      narrate(
        'He hides something behind his back. It is a very small book of poems, with pastry crumbs in it.',
        '他飛快地把東西藏到背後。是一本小小的詩集，書縫裡夾著糕點屑。',
      ),
      say('guard', 'normal', 'Five words a line. Sensible people, poets.', '一句五個字。詩人很懂事。'),
      say('guard', 'normal', 'Made one. “Rain on the woodpile.”', '俺也作了。「雨落柴堆上」。'),
    ),
    choice(
      'Go on. What’s the rest?',
      '然後呢？下一句？',
      { affection: { guard: -1 } },
      say('guard', 'sad', 'No rest. Just rained.', '沒了。就下雨。'),
    ),
    choice(
      '“Someone should cover it.”',
      '「誰去蓋一下」。',
      { affection: { guard: 4 } },
      say('guard', 'surprised', 'Oh. That’s the heartbreak.', '啊。好句。'),
      say('guard', 'happy', 'Getting the mat.', '俺去拿草蓆。'),
    ),
  ),
  talk(
    'guard',
    3,
    scene(
      'storage',
      ['player', 'guard'],
      say('guard', 'normal', 'Caught the mouse. Walked him to the bridge.', '老鼠抓到了。送到橋那頭。'),
      say('guard', 'sad', 'Fourth time. He beat me home.', '第四回了。他比俺先到。'),
    ),
    choice(
      'Use a trap.',
      '放個夾子吧。',
      { affection: { guard: -4 }, personality: { benevolent: -2 } },
      say('guard', 'sad', 'Can’t. We’ve met.', '不成。都認識了。'),
    ),
    choice(
      'Try leaving him at Riverview Tower.',
      '下回送到望江樓去。',
      { affection: { guard: 2 }, personality: { righteous: -1 } },
      say('guard', 'normal', 'Did. Didn’t like the food.', '送過。他嫌難吃。'),
    ),
    choice(
      'Put him on the books. One bean a day.',
      '算他一份工錢，一天一顆豆。',
      { affection: { guard: 4 }, personality: { benevolent: 1, frugal: -1 } },
      say('guard', 'happy', 'Two. He has family.', '兩顆。他有家眷。'),
    ),
  ),
  talk(
    'guard',
    4,
    scene(
      'lobby',
      ['player', 'guard'],
      say('guard', 'sad', 'Little girl came in. Saw me. Cried.', '來個小姑娘。看見俺。哭了。'),
      say('guard', 'normal', 'Hid. Behind the pillar. Didn’t fit.', '俺躲了。柱子後頭。躲不下。'),
    ),
    choice(
      'Silly child. You’re not frightening at all.',
      '是她不懂事，你一點也不可怕。',
      { affection: { guard: -2 } },
      say('guard', 'normal', 'Am, though. Smart girl.', '俺可怕。她沒錯。'),
    ),
    choice(
      'You are alarming. Try sitting on the floor.',
      '你是挺嚇人的，下回坐地上試試。',
      { affection: { guard: 4 }, personality: { righteous: 1 } },
      narrate('He tries it. You are now about level.', '他當場坐下試了試，剛好跟你一般高。'),
      say('guard', 'happy', 'Might get climbed.', '會被爬。也好。'),
    ),
  ),
  talk(
    'guard',
    5,
    scene(
      'yard',
      ['player', 'guard'],
      narrate(
        'He is mending a stool that was broken over his head last night.',
        '他在修一張板凳。昨晚有個醉漢拿它砸了他的頭。',
      ),
      say(
        'guard',
        'normal',
        'Man came back, sober. Wants to say sorry. Waiting outside.',
        '那人酒醒了。想賠不是。在門外等。',
      ),
    ),
    choice(
      'Tell him it’s all forgotten.',
      '跟他說算了，沒事。',
      { affection: { guard: -2 }, personality: { benevolent: 1 } },
      say(
        'guard',
        'normal',
        'No. He’s carrying it. Needs somewhere. To put it down.',
        '不成。他心裡扛著。得有地方放。',
      ),
    ),
    choice(
      'Bring him in. He can do the sanding.',
      '叫他進來，板凳歸他磨。',
      { affection: { guard: 4 }, personality: { righteous: 1 } },
      say('guard', 'happy', 'Yes. Saved him a leg.', '嗯。留了一條腿。'),
      say('guard', 'surprised', 'Of the stool.', '板凳的腿。'),
    ),
  ),
  talk(
    'guard',
    6,
    nightScene(
      'yard',
      ['player', 'guard'],
      say(
        'guard',
        'sad',
        'Dreamt of the old days. Fire. Wine. Everyone scared.',
        '夢見山寨了。有火，有酒。人人都怕俺。',
      ),
      say('guard', 'sad', 'Was happy, Boss. That’s the bad part.', '夢裡，俺快活。糟就糟在這。'),
    ),
    choice(
      'That wasn’t you. That was someone else.',
      '那不是你，那是另一個人。',
      { affection: { guard: -3 } },
      say('guard', 'normal', 'Same hands. Checked.', '同一雙手。俺看過了。'),
    ),
    choice(
      'And then you woke up. What did you do?',
      '後來你醒了。醒來做了什麼？',
      { affection: { guard: 5 }, personality: { benevolent: 1 } },
      say(
        'guard',
        'normal',
        'Checked the doors. Covered the woodpile. Listened to everyone snore.',
        '巡了門。蓋了柴。聽大家打呼。',
      ),
      say('guard', 'happy', 'Nobody scared. Slept like pigs.', '沒人怕俺。睡得像豬。'),
    ),
  ),
];
