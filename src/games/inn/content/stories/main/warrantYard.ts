import { branch, narrate, nightScene, say, scene, type Story } from '../script';

export const WARRANT_YARD: Story[] = [
  branch('main.7.three', {
    scenes: [
      scene(
        'yard',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'If you must stand there, Boss, a little to the left. I can’t reach the big one.',
          '東家一定要站那裡的話，麻煩往左一點，擋著我打那個高的了。',
        ),
      ),
    ],
    battle: {
      foes: ['soldier', 'soldier', 'archer'],
      won: 'main.7.won',
      lost: 'main.7.lost',
      fled: 'main.7.fled',
    },
  }),
  branch('main.7.two', {
    scenes: [
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'One soldier withdraws, much embarrassed. The other two come on.',
          '一名軍漢紅著臉退了下去，剩下兩個逼上前來。',
        ),
      ),
    ],
    battle: { foes: ['soldier', 'archer'], won: 'main.7.won', lost: 'main.7.lost', fled: 'main.7.fled' },
  }),
  branch('main.7.won', {
    scenes: [
      scene(
        'yard',
        ['player', 'manager', 'commissioner'],
        say(
          'commissioner',
          'normal',
          'What a lot of witnesses. Keep him for me, then. I know where he is.',
          '看的人真不少。那就先寄放在你這裡吧，反正我知道他在哪。',
        ),
      ),
    ],
    nextStoryId: 'main.7.jar',
    rewards: { reputation: 2, exp: 100 },
  }),
  branch('main.7.lost', {
    scenes: [
      scene(
        'yard',
        ['player'],
        narrate(
          'They take him. The whole dining room follows, and sits down outside the gaol, and with an audit coming, Cao can’t afford a crowd.',
          '人還是被帶走了。滿堂客人都跟了去，在牢門外坐成一片。查帳在即，曹提舉經不起這種場面。',
        ),
        narrate(
          'The manager is back by dark, with two fingers splinted. He does the day’s accounts left-handed.',
          '掌櫃天黑時回來，兩根手指上了夾板。當天的帳，他是用左手記的。',
        ),
      ),
    ],
    nextStoryId: 'main.7.jar',
    rewards: { mood: -12, fatigue: 15, exp: 50 },
  }),
  branch('main.7.fled', {
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'You haul the manager back under the roof. Sixty diners rise to pay at once, all in the doorway, and with an audit coming, Cao can’t have them trampled.',
          '你拽著掌櫃逃回屋簷底下。滿堂客人忽然同時起身結帳，全堵在門口。查帳在即，曹提舉不敢叫人硬闖。',
        ),
        say(
          'manager',
          'normal',
          'I have spent the afternoon in the flour store, being looked for. He has gone, Boss. I fear he enjoyed seeing us run.',
          '沈某在麵粉堆裡躲了一下午。人走了，東家。只怕看我們逃，他還挺受用的。',
        ),
      ),
    ],
    rewards: { mood: -8, repair: -10, reputation: -0.5 },
    nextStoryId: 'main.7.jar',
  }),
  branch('main.7.jar', {
    scenes: [
      nightScene(
        'lobby',
        ['player', 'manager', 'constable'],
        narrate(
          'Lu comes in late for supper, walking carefully, and eats at the counter, standing up.',
          '陸捕頭很晚才來吃飯，走得很慢，站在櫃台邊吃。',
        ),
        say(
          'constable',
          'happy',
          'There’s a dip worn in the wood here. It’s just right for my elbow.',
          '這櫃台上磨出了一個凹，我的手肘擱上去剛剛好。',
        ),
        say(
          'constable',
          'normal',
          'This was in the evidence store. Addressed to you, seized last autumn. They’ve been testing it for secret writing.',
          '這個是從贓物庫拿的。寄給你們的，去年秋天被扣下，他們一直在驗裡頭有沒有密信。',
        ),
        say(
          'player',
          'surprised',
          'Vinegar! And the stopper’s wrapped in a leaf like a little fan.',
          '是醋！塞子上還包著一片葉子，像把小扇子。',
        ),
        say(
          'manager',
          'surprised',
          'Wild ginkgo. That’s Mount Tianmu. Send a party to Mount Tianmu, Boss, the strongest we have. Please.',
          '野銀杏，是天目山。東家，派一隊人上天目山，挑最能打的。拜託了。',
        ),
      ),
    ],
  }),
];
