import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { heart } from '../hearts';

export const HEART: Story[] = heart('waiter', {
  title: phrase('The Last to Know', '最後一個知道的人'),
  scene: nightScene(
    'town',
    ['player', 'waiter'],
    narrate(
      'She has asked you to walk her to the bridge. The post has been scraped clean, and looks rather thin.',
      '她要你陪她走到橋頭。那根柱子刮乾淨了，看起來瘦了一大圈。',
    ),
    say(
      'waiter',
      'happy',
      'So I’ve got my rest days back, Boss, twenty-three years old and nothing to look for, and guess who I keep spending them with? You! Isn’t that funny?',
      '東家我跟你說喔，我都二十三了，頭一回放假不用找人，結果你猜我都跟誰混在一起？你耶！好不好笑？',
    ),
    say(
      'waiter',
      'normal',
      'And the egg woman says we’re courting, and Mrs Fan says no, we’re more like family, and they’ve bet a duck on it, and they both asked ME.',
      '然後賣蛋的說我們是一對，范大娘說才不是，比較像一家人，兩個賭了一隻鴨，還都跑來問我。',
    ),
    say(
      'waiter',
      'surprised',
      'And I didn’t know! Me! I’d be ever so pleased with either, honestly, only I can’t bear being the last to hear. Who gets the duck?',
      '我居然答不出來！我欸！哪一種我都很高興啦，真的，可是我受不了最後一個知道嘛。鴨子到底歸誰？',
    ),
  ),
  love: {
    text: phrase('The egg woman. I love you, Xiaoman.', '歸賣蛋的。小滿，我喜歡妳。'),
    reply: [
      narrate(
        'She opens her mouth. A boat goes under the bridge, and comes out on the other side.',
        '她張開嘴。一條船鑽進橋洞，又從另一頭出來了。',
      ),
      say(
        'waiter',
        'happy',
        'Oh. Oh, that’s the best thing I ever heard, and do you know, I don’t want to tell anybody? Not till morning. Well, not till we’re home.',
        '哇。這是我聽過最好的消息耶，而且你知道嗎，我居然誰都不想講。至少到明天早上。好啦，至少到家以前。',
      ),
      narrate(
        'A dragon dance is practising in the next street. She holds on to your arm, and does not even turn her head.',
        '隔壁街有人在練舞龍。她抱著你的手臂，連頭都沒有回。',
      ),
    ],
    later: [
      scene(
        'lobby',
        ['player', 'waiter'],
        say(
          'waiter',
          'happy',
          'Table four asked if I was spoken for, and I said yes, and he said who by, and his noodles went cold, Boss, and so did table five’s.',
          '四號桌問我有沒有對象，我說有，他問是誰，然後他的麵就涼了，五號桌的也涼了。',
        ),
        say('waiter', 'happy', 'I’d only got as far as your eyebrows!', '人家才講到你的眉毛而已耶！'),
      ),
      scene(
        'rooms',
        ['player', 'waiter'],
        narrate(
          'A note has been pushed under your door. It has eleven words, of which seven are right.',
          '門縫底下塞著一張紙條。十一個字，對了七個。',
        ),
        say(
          'waiter',
          'surprised',
          'Don’t read it while I’m HERE! It’s my first one, and I couldn’t ask anybody how to spell it, could I, or it’d be all over town!',
          '不要當著我的面看啦！人家第一次寫，又不能問別人怎麼寫，一問全城不就都知道了！',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'waiter'],
        say(
          'waiter',
          'normal',
          'I did your face last night. I know I said I wouldn’t, only I did, over and over, and I got ever so frightened I’d worn the nose.',
          '我昨天晚上想你的臉了。我知道我說過要省著用，可是就一直想一直想，想到好怕鼻子被我想歪掉。',
        ),
        say(
          'waiter',
          'happy',
          'And then you came down to breakfast and it was all still there! Hold still, I’m just topping up.',
          '結果你下樓吃早飯，整張都還在耶！不要動喔，我再補一點。',
        ),
      ),
    ],
  },
  friendship: {
    text: phrase('Mrs Fan. You’re my dearest friend, for life.', '歸范大娘。妳是我一輩子的知己。'),
    reply: [
      say(
        'waiter',
        'happy',
        'For LIFE! Ooh, I’ve got eleven thousand people I know and I’ve never had a best one! Do I get told things first? Before Mr Shen?',
        '一輩子耶！我認得一萬多個人，從來沒有一個是最要好的！那以後有事是不是先跟我說？比掌櫃還先？',
      ),
      narrate(
        'She has the brush out already. Low on the post, in large wobbling strokes, she writes both your names.',
        '她已經把筆掏出來了，在柱腳歪歪扭扭寫下你們兩個的名字。',
      ),
      say(
        'waiter',
        'happy',
        'There, so if either of us ever gets lost, it’s here, all right? And whoever’s first just waits.',
        '好了，以後誰走丟了就來這裡喔，先到的那個乖乖等，說好了。',
      ),
    ],
    later: [
      scene(
        'lobby',
        ['player', 'waiter'],
        say(
          'waiter',
          'happy',
          'I’ve had a piece of news since dawn and I haven’t told a soul, not even Guyu, because best friends get it first, and where have you BEEN?',
          '我有個消息從天亮憋到現在，連我哥都沒講，因為最要好的要第一個聽嘛，你是跑去哪裡了啦！',
        ),
        narrate(
          'It takes an hour, and is about a goose. You would not have missed it for anything.',
          '她講了半個時辰，主角是一隻鵝。你一個字也捨不得漏。',
        ),
      ),
    ],
  },
  notYet: say(
    'waiter',
    'happy',
    'Ooh, a secret, and I’m IN it! All right, I’ll tell them to keep feeding the duck.',
    '喔唷，是祕密，而且裡面有我耶！好啦，我叫她們先把鴨養著。',
  ),
  askAgain: [
    say(
      'waiter',
      'happy',
      'Fancy us ending up at the bridge again! Only that duck’s getting ever so fat, and is it courting, like the egg woman says, or family, like Mrs Fan?',
      '哎呀怎麼又走到橋頭了！那隻鴨越養越肥了啦，到底是賣蛋的說的一對，還是范大娘說的一家人嘛？',
    ),
  ],
});
