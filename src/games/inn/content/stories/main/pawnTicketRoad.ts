import { phrase } from '../../phrase';
import { branch, narrate, nightScene, say, scene, type Story } from '../script';

export const PAWN_TICKET_ROAD: Story[] = [
  branch('main.4.road', {
    scenes: [
      scene(
        'forest',
        ['player', 'manager', 'swordsman'],
        say(
          phrase('Bandit', '山賊'),
          'angry',
          'Whatever you went in there for, hand it over. And we’ll have the old man too.',
          '不管你們進當鋪拿了什麼，交出來。老頭也留下。',
        ),
        narrate(
          'Han’s hand goes to his hilt and stays there, shaking. The manager steps quietly in front of him.',
          '韓老的手搭上劍柄，就停在那裡，抖個不停。掌櫃不聲不響站到了他前面。',
        ),
      ),
    ],
    battle: { foes: ['bandit', 'thug', 'thug'], won: 'main.4.won', lost: 'main.4.lost', fled: 'main.4.fled' },
  }),
  branch('main.4.won', {
    scenes: [
      scene(
        'forest',
        ['player', 'manager'],
        narrate(
          'The last of them runs into something large, which apologises and sets him upright. It is Shi Gan, out for a walk. Your door, he says, needs someone standing in it.',
          '最後一個逃跑時撞上一堵牆。牆道了歉，把他扶正，原來是路過的大漢石敢。他說，客棧的門，得有人守著。',
        ),
      ),
    ],
    nextStoryId: 'main.4.home',
    rewards: { reputation: 1.5, exp: 70, unlockEmployee: 'guard' },
  }),
  branch('main.4.lost', {
    scenes: [
      scene(
        'forest',
        ['player', 'manager'],
        narrate(
          'You are face down in the ditch when big Shi Gan comes by, and looks at them until they go. Your door, he says, needs someone standing in it.',
          '你被按在溝裡的時候，大漢石敢正好路過，盯著那三個人，盯到他們自己走掉。他說，客棧的門，得有人守著。',
        ),
      ),
    ],
    nextStoryId: 'main.4.home',
    rewards: { fatigue: 15, exp: 30, unlockEmployee: 'guard' },
  }),
  branch('main.4.fled', {
    scenes: [
      scene(
        'forest',
        ['player', 'manager'],
        narrate(
          'You take Old Han by one arm, the manager takes the other, and you run. He is carried half a mile with his hand still on his hilt.',
          '你和掌櫃一人架起韓老一條胳臂，拔腿就跑。他被架著跑了一里路，手還搭在劍柄上。',
        ),
        narrate(
          'At the bend you pass big Shi Gan, who steps into the path behind you and stays there. Your door, he says later, needs someone standing in it.',
          '轉彎處遇上大漢石敢。他讓你們過去，自己往路中間一站，後頭就沒聲音了。事後他說，客棧的門，得有人守著。',
        ),
      ),
    ],
    rewards: { fatigue: 15, unlockEmployee: 'guard' },
    nextStoryId: 'main.4.home',
  }),
  branch('main.4.home', {
    scenes: [
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          'player',
          'normal',
          'I’ve added up the little numbers. A thousand sacks. But the old wanted notice says two thousand were stolen.',
          '我把那些小字加起來了，一千袋。可是當年的海捕告示上，寫的是被劫兩千袋。',
        ),
        say(
          'manager',
          'normal',
          'So it does. The Old Granary is still standing, Boss. Send a party there, and have them look hard at the bins.',
          '是這麼寫的。舊常平倉還沒塌，東家派一隊人去一趟吧，叫他們仔細看看糧囤。',
        ),
      ),
    ],
  }),
];
