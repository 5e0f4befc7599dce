import { phrase } from '../../../phrase';
import { choice, branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const MAN = phrase('Handsome Stranger', '俊俏漢子');

export const FALSE_BROTHER: Story[] = [
  chapter('waiter', 2, {
    title: phrase('A Rabbit Lantern', '兔子燈'),
    scenes: [
      scene(
        'lobby',
        ['player', 'waiter'],
        narrate(
          'A man is standing in the doorway in broad daylight, holding a rabbit lantern.',
          '大白天的，門口站著一個男人，手裡提著一盞兔子燈。',
        ),
        say(MAN, 'sad', 'Xiaoman. I told you to hold on to the post.', '小滿，哥不是叫妳抱著柱子嗎？'),
        narrate(
          'Six bowls hit the floor. She has never dropped one before.',
          '六個碗全砸在地上。她從來沒摔過碗。',
        ),
        say('player', 'surprised', 'Is it him? Xiaoman, is that his face?', '是他嗎？小滿，是這張臉嗎？'),
        say(
          'waiter',
          'happy',
          'Well of course it is, it must be, I mean he’s got the lantern, hasn’t he, so who else would it be?',
          '當然是啊，一定是嘛，你看他都提著燈來了，不是他還會是誰啦？',
        ),
      ),
      scene(
        'yard',
        ['player', 'waiter'],
        narrate(
          'Within the hour her bundle is packed. There is a cart at the gate, and two large cousins.',
          '不到一個時辰，包袱就收好了。門外停著一輛車，車旁站著兩位很壯的表哥。',
        ),
        say(
          MAN,
          'happy',
          'Just your thumb here, little sister. It’s to put you back in the family register.',
          '妹妹，在這兒按個手印就好，哥把妳的名字寫回族譜。',
        ),
        say(
          'waiter',
          'happy',
          'Look, Boss, I’ve read it all through, isn’t it beautifully put?',
          '東家你看，我從頭到尾讀過了，寫得多好啊。',
        ),
        narrate(
          'It binds her to a dye works for fifteen years. She is holding it upside down.',
          '那是一張染坊的賣身契，十五年。她拿反了。',
        ),
        say('player', 'angry', 'Put your thumb away. He’s selling you.', '手收回去。他要把妳賣了。'),
        say(
          MAN,
          'angry',
          'Always one who can read. Cousins! Get her in the cart.',
          '怎麼總有個識字的。表哥們！把人架上車！',
        ),
      ),
    ],
    battle: { foes: ['thug', 'thug'], won: 'waiter.2.won', lost: 'waiter.2.lost', fled: 'waiter.2.fled' },
  }),
  branch('waiter.2.won', {
    scenes: [
      scene(
        'yard',
        ['player', 'waiter'],
        narrate(
          'The cousins leave on foot, in different directions. The brother is found under the cart and handed to the watch.',
          '兩位表哥一東一西逃了。那位哥哥從車底下被拖出來，送了官。',
        ),
        say(
          'waiter',
          'sad',
          'Oh, look, somebody’s trodden on the rabbit, and it was ever such a nice one, too.',
          '啊，你看啦，兔子被踩扁了，本來很可愛的耶。',
        ),
      ),
    ],
    rewards: { exp: 50, reputation: 0.3 },
    nextStoryId: 'waiter.2.after',
  }),
  branch('waiter.2.lost', {
    scenes: [
      scene(
        'yard',
        ['player', 'waiter'],
        say(
          'waiter',
          'angry',
          'Get off my boss! You’re Niu the Second from Eel Lane, and you’re Widow Hu’s boy, and I know where both your mothers shop!',
          '放開我東家！你是鱔魚巷的牛二，你是胡寡婦家老三，你們的娘在哪買菜我都知道！',
        ),
        narrate(
          'They go pale, and then they go. Her bundle, with her savings in it, goes with the cart. You make it up from the till.',
          '兩人臉色一白，跳上車就跑，連她裝著積蓄的包袱也載走了。你從櫃上支錢替她補上。',
        ),
      ),
    ],
    rewards: { gold: -60, exp: 20 },
    nextStoryId: 'waiter.2.after',
  }),
  branch('waiter.2.fled', {
    scenes: [
      scene(
        'town',
        ['player', 'waiter'],
        say(
          'waiter',
          'surprised',
          'Left here, Boss, through the dyer’s, he won’t mind, he owes me a secret, and over Mrs Fan’s wall, hello Mrs Fan, can’t stop!',
          '東家左轉，穿過染坊，沒關係他有把柄在我這，再翻范大娘家的牆，范大娘好，改天再聊喔！',
        ),
        narrate(
          'Nine lanes later there is nobody behind you. The cart has gone, with her bundle and her savings on it. You make it up from the till.',
          '鑽過九條巷子，後頭總算沒人了。車走了，她裝著積蓄的包袱還在車上。你從櫃上支錢替她補上。',
        ),
      ),
    ],
    rewards: { gold: -60, fatigue: 10 },
    nextStoryId: 'waiter.2.after',
  }),
  branch('waiter.2.after', {
    scenes: [
      nightScene(
        'storage',
        ['player', 'waiter'],
        say(
          'waiter',
          'sad',
          'I can’t read, Boss, I never could, I just got somebody to say the menu once and I point at the right bits, and nobody’s ever noticed.',
          '東家，我不識字啦，從來就不會，菜牌是聽人家念過一遍，記住位置照著指的，都沒有人發現喔。',
        ),
        say(
          'player',
          'normal',
          'That explains the paper. But you never forget a face.',
          '契紙的事我懂了。可是人的臉，妳從來不會認錯啊。',
        ),
        say(
          'waiter',
          'sad',
          'I used to get his out every night and look at it. And one night the nose wasn’t right, so I fixed it. And then the chin.',
          '我以前每天晚上都把他的臉拿出來想一遍。有一天覺得鼻子不太對，就改了一下。後來又改下巴。',
        ),
        say(
          'waiter',
          'sad',
          'I wore it out, Boss. Eleven thousand faces, I’ve got a man who asked the way once, and I haven’t got him.',
          '東家，我把它想壞了。一萬多張臉，連問過一次路的人我都記得，就是沒有他。',
        ),
        say(
          'waiter',
          'sad',
          'I knew those were no cousins. I thought, if I don’t look too hard, this one might do.',
          '那兩個不是什麼表哥，我早看出來了。我只是想，不要看得太仔細，這個哥哥說不定也可以。',
        ),
        say(
          'waiter',
          'normal',
          'Are words ever so hard, though? Only they all look like squashed gnats to me, honestly, every one.',
          '那個，字會不會很難學啊？因為我怎麼看都像打扁的蚊子耶，每一個都像。',
        ),
      ),
    ],
    choices: [
      choice(
        'I’ll teach you after closing. No one need know.',
        '打烊後我教妳，不讓別人知道。',
        {
          affection: { waiter: 22 },
          fatigue: 5,
          personality: { benevolent: 4, cautious: 3 },
          flags: ['lessonsByNight'],
        },
        narrate(
          'You write the first half of her name in spilt flour: one stroke down, and a dot on either side.',
          '你在灑出來的麵粉上寫了個「小」字。',
        ),
        say(
          'waiter',
          'surprised',
          'That’s a thin man with two moles. Wait. They’re just faces? Why did nobody SAY?',
          '這是一個瘦子，左右各一顆痣。等等，字就是臉嘛？怎麼都沒人跟我說！',
        ),
      ),
      choice(
        'Tell the regulars. Charge them one word with every bowl.',
        '跟熟客明說，一碗飯加收一個字。',
        {
          affection: { waiter: 18 },
          satisfaction: 5,
          personality: { humble: 4, cautious: -3 },
          flags: ['lessonsByBowl'],
        },
        say('waiter', 'surprised', 'Tell everyone? Be the gossip? Me?', '跟大家說？那我不就變成閒話了？'),
        say(
          'waiter',
          'normal',
          'Well, I’m not having anyone else get it first. I’ll start with Mrs Fan.',
          '……那也得由我來傳，不能讓別人搶先。就從范大娘開始。',
        ),
      ),
    ],
  }),
];
