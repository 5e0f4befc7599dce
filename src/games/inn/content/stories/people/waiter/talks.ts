import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const TALKS: Story[] = [
  talk(
    'waiter',
    1,
    scene(
      'lobby',
      ['player', 'waiter'],
      say(
        'waiter',
        'happy',
        'Boss, don’t look, but table two told his wife he’s in Pingjiang, and table five told her husband she’s at the temple, and they’re married. To each other!',
        '東家你不要轉頭喔，二號桌跟老婆說他去平江府，五號桌跟老公說她去上香，重點是，他們兩個是一對！',
      ),
      say(
        'waiter',
        'normal',
        'And they’ve both only come for a quiet lunch, bless them, and there’s just the pillar in between, and I can hardly breathe!',
        '而且兩個人都只是想清靜吃頓飯嘛，中間就隔一根柱子，我緊張到快不能呼吸了啦！',
      ),
    ),
    choice(
      'Who’s going to finish first?',
      '誰會先吃完？',
      { affection: { waiter: 4 }, personality: { cautious: -1 } },
      say(
        'waiter',
        'happy',
        'Ooh, her, by miles, so I’m bringing her soup ever so, ever so slowly, and I may have to drop a spoon!',
        '她啦，快很多，所以她的湯我端得特別特別慢，等一下可能還要掉一根湯匙喔！',
      ),
    ),
    choice(
      'We don’t gossip about guests.',
      '不要講客人的閒話。',
      { affection: { waiter: -3 }, personality: { righteous: 1 } },
      say(
        'waiter',
        'sad',
        'But then it just stays IN me, Boss, going round and round, and where’s it supposed to go?',
        '可是不講，它就一直卡在人家裡面轉來轉去啊，那是要叫它去哪裡嘛？',
      ),
    ),
  ),
  talk(
    'waiter',
    2,
    scene(
      'lobby',
      ['player', 'waiter'],
      say(
        'waiter',
        'happy',
        'There’s a hairpin on Imperial Street with a little bee on a spring, I visit it on rest days, and then I have a pastry to get over it.',
        '御街有一支髮簪，上頭的小蜜蜂還會抖，我放假都去看它，看完再吃塊糕點平復心情。',
      ),
      say(
        'waiter',
        'normal',
        'Anyway, go on, notice anything different about me today, have a proper look, I’ll turn round!',
        '欸對了，你有沒有發現我今天哪裡不一樣，看仔細一點喔，我轉一圈給你看！',
      ),
    ),
    choice(
      'You look lovely, as always.',
      '跟平常一樣好看。',
      { affection: { waiter: -2 } },
      say(
        'waiter',
        'angry',
        'That’s what the silk merchant tells his wife, and you know about HIM.',
        '綢緞莊老闆也都這樣跟他老婆講，他是什麼人你知道的吧。',
      ),
    ),
    choice(
      'No idea. Give me a clue.',
      '看不出來，給點提示。',
      { affection: { waiter: 2 }, personality: { humble: 1 } },
      say(
        'waiter',
        'happy',
        'I’ve swapped my ribbons over! And it’s ever such a long story, it starts with Mrs Fan’s cousin, so you’d better sit down.',
        '我兩邊的髮帶對調了啦！這說來話長喔，要從范大娘的表妹講起，你先坐。',
      ),
    ),
    choice(
      'There are crumbs on your chin.',
      '下巴有糕餅屑。',
      { affection: { waiter: 4 } },
      say(
        'waiter',
        'happy',
        'You actually looked! Nobody looks at the waiter. It was a broken one, by the way. After I broke it.',
        '你真的有在看耶！都沒有人會看端盤子的。那塊本來就碎了喔，我掰完就碎了。',
      ),
    ),
  ),
  talk(
    'waiter',
    3,
    scene(
      'yard',
      ['player', 'waiter'],
      say(
        'waiter',
        'normal',
        'Ooh, do you want to know what they say about you at the market, because there’s a nice one and there’s a true one!',
        '欸欸，你想不想知道菜市場的人怎麼說你，有好聽的，也有真的喔！',
      ),
      say('player', 'surprised', 'They aren’t the same one?', '這兩個不是同一個？'),
    ),
    choice(
      'The true one, with the voices.',
      '要真的，連口氣一起學。',
      { affection: { waiter: 4 }, personality: { humble: 2 } },
      say(
        'waiter',
        'happy',
        '“Squeezes a cabbage as if it might go off.” That’s the egg woman. Wait, I need a shawl for the next bit.',
        '「挑顆白菜跟拆暗器一樣。」這是賣蛋的。等等，下一個我要包頭巾才學得像。',
      ),
    ),
    choice(
      'Just the nice one.',
      '好聽的就好。',
      { affection: { waiter: 1 }, personality: { humble: -1 } },
      say(
        'waiter',
        'happy',
        'That you’re a secret grandmaster, and it’s got as far as the fish stalls already, and guess who started it? Me!',
        '說你是深藏不露的高手，已經傳到魚攤那邊了耶，你猜是誰起的頭？我啦！',
      ),
    ),
    choice(
      'I want names.',
      '把名字報上來。',
      { affection: { waiter: -3 }, personality: { benevolent: -1 } },
      say(
        'waiter',
        'angry',
        'Boss! I’m a gossip, not an informer, it’s a completely different thing, ask anybody!',
        '東家！人家是長舌，又不是告密，完全不一樣好不好，不信你去問！',
      ),
    ),
  ),
  talk(
    'waiter',
    4,
    scene(
      'lobby',
      ['player', 'waiter'],
      say(
        'waiter',
        'normal',
        'Old Mr Xie always orders two cups and drinks one. I know why, and I’ve never told a soul, and it’s giving me a rash.',
        '謝老爹每次都點兩杯茶，只喝一杯。我知道為什麼，可是我誰都沒說，憋得都起疹子了。',
      ),
      say(
        'waiter',
        'sad',
        'So if you ordered me to, I mean really ordered, with the face, well, I suppose I’d just have to, wouldn’t I?',
        '所以東家要是命令我講，我是說很兇的那種命令喔，那人家大概也只好講了嘛，對不對？',
      ),
    ),
    choice(
      'Go on, then. That’s an order.',
      '那我命令妳，說吧。',
      { affection: { waiter: -3 } },
      say(
        'waiter',
        'angry',
        'Well, I won’t! Oh. That’s interesting. I didn’t know I wouldn’t.',
        '我才不要！咦，原來我不要啊。',
      ),
    ),
    choice(
      'I order you to keep it.',
      '我命令妳不准說。',
      { affection: { waiter: 4 }, personality: { benevolent: 1 } },
      say(
        'waiter',
        'happy',
        'Ooh, that’s ever so much easier! And I always warm the second cup, you know, but that’s not telling, is it?',
        '呼，這樣輕鬆多了耶！另外那杯我都有幫他溫著喔，這句不算說吧？',
      ),
    ),
  ),
  talk(
    'waiter',
    5,
    scene(
      'lobby',
      ['player', 'waiter'],
      narrate(
        'Xiaoman has lost her voice. She points at a departing guest, mimes a beard, a ladder and what may be a goose, and looks at you in agony.',
        '小滿嗓子啞了。她指著剛出門的客人，比了鬍子，比了梯子，又比了一隻像鵝的東西，痛苦地望著你。',
      ),
      say('waiter', 'sad', 'Hhh.', '呵……呵……'),
    ),
    choice(
      'He eloped with a goose?',
      '他跟一隻鵝私奔了？',
      { affection: { waiter: 4 } },
      say('waiter', 'happy', 'Hhh! Hhh!', '呵！呵！'),
      narrate(
        'She holds up finger and thumb. Alarmingly, you were close.',
        '她用兩根手指比出一條小縫。可怕的是，你只差一點點。',
      ),
    ),
    choice(
      'Rest your throat. Isn’t it peaceful?',
      '好好養著吧，難得這麼清靜。',
      { affection: { waiter: -4 } },
      narrate('The next mime is perfectly clear.', '她接下來比的那個手勢，你倒是一看就懂。'),
    ),
  ),
  talk(
    'waiter',
    6,
    nightScene(
      'yard',
      ['player', 'waiter'],
      say(
        'waiter',
        'normal',
        'I don’t do your face at night, you know. I do the guests, but not yours, or anyone’s here. I’m keeping them for best.',
        '我晚上都不想你的臉喔。客人的會拿出來複習，店裡的人都不會。我要省著用。',
      ),
      say(
        'waiter',
        'sad',
        'It’s only the ones you’re fond of that wear out. Isn’t that a stupid way to arrange it?',
        '偏偏越喜歡的越容易想壞。你說，怎麼會有這種道理？',
      ),
    ),
    choice(
      'Wear it out. I’ll bring it down fresh every morning.',
      '儘管用，我每天早上帶一張新的下樓。',
      { affection: { waiter: 5 }, personality: { benevolent: 1 } },
      say(
        'waiter',
        'happy',
        'It isn’t very fresh in the mornings, Boss. But all right. Promise you’ll stay by the post.',
        '東家，你早上那張不怎麼新耶。不過好吧。說好了，不可以亂跑喔。',
      ),
    ),
    choice(
      'You won’t forget. You never forget anything.',
      '不會的，妳記性那麼好。',
      { affection: { waiter: -3 } },
      say('waiter', 'sad', 'That’s what I thought.', '我以前也這麼以為。'),
    ),
  ),
];
