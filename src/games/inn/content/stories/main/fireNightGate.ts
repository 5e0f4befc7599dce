import { branch, narrate, nightScene, say, scene, type Story } from '../script';

export const FIRE_NIGHT_GATE: Story[] = [
  branch('main.9.master', {
    scenes: [
      nightScene(
        'road',
        ['player', 'swordsman'],
        say(
          'swordsman',
          'normal',
          'He drops his elbow before the third stroke. It’s a mistake in the woodcut.',
          '他出第三招之前手肘會沉。那是圖譜刻錯了。',
        ),
      ),
    ],
    battle: {
      foes: ['master', 'assassin', 'archer'],
      won: 'main.9.won',
      lost: 'main.9.lost',
      fled: 'main.9.fled',
    },
  }),
  branch('main.9.hirelings', {
    scenes: [
      nightScene(
        'road',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'The other two are paid by results, I’m afraid. Here they come.',
          '剩下這兩位大概是事成才領錢的。來了。',
        ),
      ),
    ],
    battle: { foes: ['assassin', 'archer'], won: 'main.9.won', lost: 'main.9.lost', fled: 'main.9.fled' },
  }),
  branch('main.9.won', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The last torch goes into the well. Not a shingle is scorched.',
          '最後一支火把掉進井裡，連一片瓦都沒燻黑。',
        ),
        say(
          'manager',
          'happy',
          'A cartload of good lamp oil, abandoned on our land. I must write and thank him.',
          '一整車上好的燈油，就這麼丟在我們門口。得寫封信去道謝。',
        ),
      ),
    ],
    nextStoryId: 'main.9.copper',
    rewards: { gold: 800, reputation: 2, exp: 150 },
  }),
  branch('main.9.lost', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The woodshed goes up, and a corner of the roof, before the neighbours beat it out. You come through the smoke with the ledger and the manager.',
          '柴房燒了，屋頂也去了一角，街坊才把火撲滅。你從濃煙裡衝出來，一手帳簿，一手掌櫃。',
        ),
        say(
          'manager',
          'sad',
          'So it was convenient. I had always wondered.',
          '原來真的會順手救我。這件事我惦記很久了。',
        ),
      ),
    ],
    nextStoryId: 'main.9.copper',
    rewards: { repair: -35, cleanliness: -25, exp: 70 },
  }),
  branch('main.9.fled', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'manager'],
        narrate(
          'You leave them the building, and run with the ledger under your coat and Old Han on a door. From the cabbages you watch the roof catch. Then it rains.',
          '房子不要了。你懷裡揣著帳簿，用門板抬著韓老就跑，蹲在菜園裡眼看屋頂燒起來。然後，下雨了。',
        ),
        say(
          'manager',
          'normal',
          'The book, the guests and myself, in the correct order. She never said anything about the roof, Boss.',
          '帳簿、客人、沈某，順序一點沒錯。東家，屋頂的事，她本來就沒交代。',
        ),
      ),
    ],
    rewards: { repair: -45, cleanliness: -25 },
    nextStoryId: 'main.9.copper',
  }),
  branch('main.9.copper', {
    scenes: [
      scene(
        'lobby',
        ['player', 'swordsman'],
        narrate(
          'At dawn Old Han, in a great deal of bandage, eats three bowls. Then he takes off his hat and picks five gold out of the lining.',
          '天亮了，纏了一身布條的韓老照樣吃了三碗。吃完摘下斗笠，從夾層裡摸出五兩銀子。',
        ),
        say(
          'swordsman',
          'normal',
          'For the first bowl. The one in the book. She never did put her prices up.',
          '還頭一碗，帳上那一碗。你們家的粥，這麼多年也沒漲過價。',
        ),
        say('player', 'surprised', 'You’ve had it all along?', '您一直都帶著？'),
        say(
          'swordsman',
          'happy',
          'Don’t get excited. This morning’s goes on the tab.',
          '別高興得太早。今天這三碗，記帳。',
        ),
      ),
    ],
    rewards: { gold: 5 },
  }),
];
