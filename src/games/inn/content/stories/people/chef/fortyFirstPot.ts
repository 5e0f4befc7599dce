import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, type Story } from '../../script';
import { chapter } from '../outline';

export const FORTY_FIRST_POT: Story[] = [
  chapter('chef', 1, {
    title: phrase('The Forty-first Pot', '第四十一鍋'),
    scenes: [
      nightScene(
        'yard',
        ['player', 'manager'],
        say(
          'player',
          'normal',
          'Mr Shen, why are there nineteen cats on our wall?',
          '沈掌櫃，牆頭上怎麼蹲了十九隻貓？',
        ),
        say(
          'manager',
          'normal',
          'They have a booking. Any moment now the kitchen door will open, there will be a bad word, and then a pot of fish soup.',
          '都是熟客。再等一會兒，廚房門會打開，先出來一句粗話，再出來一鍋魚湯。',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'chef'],
        say(
          'chef',
          'angry',
          'In or out, turnip! You’re letting my steam go!',
          '蘿蔔，要進就進，要滾就滾！熱氣都給你放跑了！',
        ),
        narrate(
          'She is bent over the pot with her eyes shut and one ear turned to it.',
          '她閉著眼，側著頭，一隻耳朵幾乎貼到鍋蓋上。',
        ),
        say(
          'chef',
          'normal',
          'Bought the fish myself! Own firewood, own salt! So put a lid on it!',
          '魚是老娘自己買的！柴也是，鹽也是！你那張嘴給我蓋上！',
        ),
        say(
          'player',
          'normal',
          'I only wondered what the cats had done to deserve it.',
          '我只是想問，那些貓是積了什麼德。',
        ),
        say(
          'chef',
          'normal',
          'Mother’s soup, that’s what. Forty pots, curse it, and not one of them’s Mother’s soup!',
          '我娘的魚湯啦。煮了四十鍋，見鬼了，沒一鍋是我娘的魚湯！',
        ),
        say('player', 'normal', 'Didn’t she leave a recipe?', '她沒留下方子？'),
        say(
          'chef',
          'angry',
          'Recipe! Left us a leaky boat, she did. Four girls in one quilt, packed like dumplings. Cooked on the stern after dark, and no peeking.',
          '方子個頭！就留下一條漏水的船。四個丫頭一床被，擠得跟蒸餃一樣。她天黑才在船尾開伙，還不准探頭。',
        ),
        say(
          'chef',
          'normal',
          'So I’ve got it by ear. Two slaps, that’s the tail. One thump. Thirty cuts, quick. Ginger. Vinegar last.',
          '所以我是用聽的。啪、啪，魚尾巴拍板子。咚，一刀背。再來三十刀，要快。下薑，最後點醋。',
        ),
        say(
          'chef',
          'happy',
          'Then she’d shout, “Who wants the fish that nearly sank us?” Every night it nearly sank us.',
          '然後她就喊：「差點把船拖翻的大魚，誰要吃？」天天都差點把船拖翻。',
        ),
        say(
          'chef',
          'sad',
          'Tried perch! Tried carp! Tried mandarin fish! Nine years in the palace kitchens, and licked by a boatwoman with one pot!',
          '鱸魚！鯉魚！桂花魚！全下過鍋了！老娘在御廚待了九年，居然輸給一個只有一口鍋的船婆！',
        ),
        narrate(
          'She lifts the ladle halfway to her own mouth, stops, and shoves it at you instead.',
          '她舀起一勺，送到自己嘴邊，頓了頓，轉手塞到你面前。',
        ),
        say('chef', 'normal', 'Don’t stand there going stale. Open!', '別杵在那兒放到餿。張嘴！'),
        narrate(
          'It is white as milk and smells like heaven. It is also salty enough to preserve you.',
          '湯色乳白，香得要命。一入口，鹹得也要命。',
        ),
        say(
          'chef',
          'normal',
          'Days, I measure. This pot’s by feel. Well? Spit it out! Not the soup!',
          '白天的菜照分量下，這鍋憑手感。怎樣？有話就給我吐出來！不是叫你吐湯！',
        ),
        narrate(
          'She is watching your face much harder than a cook needs to.',
          '她死盯著你的臉。一個廚子，用不著看得這麼仔細。',
        ),
      ),
    ],
    choices: [
      choice(
        'It’s far too salty.',
        '太鹹了，鹹得發苦。',
        { affection: { chef: 20 }, personality: { righteous: 4, benevolent: -2 }, flags: ['soupTruth'] },
        say(
          'chef',
          'angry',
          'I know it is! I was testing you! Get out of my kitchen!',
          '我當然知道！我是在考你！給我出去！',
        ),
        narrate(
          'In the morning there is a bowl of wontons outside your door, and a note. “Same time tomorrow. Bring the tongue.”',
          '隔天一早，房門口擱著一碗餛飩，碗底壓了張紙：「今晚老時辰，舌頭帶來。」',
        ),
      ),
      choice(
        'It’s wonderful. Is there more?',
        '真好喝，還有嗎？',
        { affection: { chef: 8 }, personality: { benevolent: 5, righteous: -3 }, flags: ['soupFib'] },
        say(
          'chef',
          'happy',
          'Is it? Ha! Still not hers. Have the pot, then, and scrape it!',
          '是嗎？哼！反正不是她那個味。整鍋給你，給我刮乾淨！',
        ),
        narrate(
          'You finish it. Later, from the kitchen window, she watches you draw your third bucket from the well.',
          '你喝完了。後半夜，她站在廚房窗口，看著你從井裡打起第三桶水。',
        ),
      ),
    ],
  }),
];
