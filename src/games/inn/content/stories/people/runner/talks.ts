import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const TALKS: Story[] = [
  talk(
    'runner',
    1,
    scene(
      'lobby',
      ['player', 'runner'],
      say('player', 'surprised', 'How long have you been standing behind me?', '你在我背後站多久了？'),
      say(
        'runner',
        'happy',
        'How long would you be comfortable with, Chief?',
        '當家的覺得，多久比較不嚇人？',
      ),
    ),
    choice(
      'Do you ever answer a question?',
      '你就不能好好回答一次？',
      { affection: { runner: 2 } },
      say('runner', 'happy', 'Me, Chief? Don’t I?', '小的？小的沒有嗎？'),
    ),
    choice(
      'Who says I didn’t know you were there?',
      '你怎麼知道我不知道你在？',
      { affection: { runner: 4 }, personality: { humble: -1 } },
      say(
        'runner',
        'happy',
        'Then why did you drop the... Oh, you’re going to be fun, aren’t you?',
        '那您剛才跳什麼……哎，這位當家的有點意思啊？',
      ),
    ),
    choice(
      'From now on you wear a bell.',
      '以後你給我掛個鈴鐺。',
      { affection: { runner: -3 }, personality: { cautious: 1 } },
      say(
        'runner',
        'sad',
        'Like this one, Chief? The one I’ve had on all week?',
        '像這顆嗎？小的掛了好幾天的這顆？',
      ),
    ),
  ),
  talk(
    'runner',
    2,
    scene(
      'lobby',
      ['player', 'runner'],
      say(
        'runner',
        'normal',
        'Clocked the merchant’s jade pendant, Chief? Don’t I love a pendant? And did you ever see such a thin string, on a man so full of wine?',
        '當家的，那位員外的玉佩，您瞄見沒有？小的就愛玉佩。繩子那麼細，人又灌了那麼多好酒，這不是要命嗎？',
      ),
      say(
        'runner',
        'sad',
        'Shouldn’t somebody tell him? Somebody else?',
        '是不是該有人去提醒他？我是說，別人？',
      ),
    ),
    choice(
      'You tell him. Take him his soup while you’re at it.',
      '你去說，順便把湯端過去。',
      { affection: { runner: 4 }, personality: { cautious: -1 } },
      say(
        'runner',
        'surprised',
        'Me? That close? Could it be a large soup, with two handles?',
        '我？靠那麼近？能不能換個大碗，要兩手端的那種？',
      ),
    ),
    choice(
      'I’ll go. You stay where I can see you.',
      '我去。你待在我看得見的地方。',
      { affection: { runner: -3 }, personality: { cautious: 2 } },
      say(
        'runner',
        'sad',
        'Who’d blame you? Is here all right, Chief? Hands where you can see them?',
        '誰能怪您呢？小的站這兒行嗎？手要不要舉著？',
      ),
    ),
  ),
  talk(
    'runner',
    3,
    scene(
      'storage',
      ['player', 'runner'],
      say(
        'runner',
        'normal',
        'Who sold you this lock? Was he laughing?',
        '這把鎖是誰賣給您的？他當時有沒有在笑？',
      ),
      narrate('He gives it a disappointed look, and it falls open.', '他失望地看了那把鎖一眼，鎖就開了。'),
    ),
    choice(
      'Who taught you that?',
      '這一手是誰教你的？',
      { affection: { runner: -2 } },
      say(
        'runner',
        'normal',
        'Taught me what? Is that someone calling me?',
        '哪一手？咦，前頭是不是有人叫我？',
      ),
    ),
    choice(
      'Show me how.',
      '教我。',
      { affection: { runner: 2 }, personality: { righteous: -2 } },
      say(
        'runner',
        'happy',
        'With those thumbs? Well, have you got a year?',
        '就憑這十根指頭？您有一年的空嗎？',
      ),
    ),
    choice(
      'Pick a better one, and you keep the key.',
      '你去挑把好的，鑰匙歸你管。',
      { affection: { runner: 5 }, personality: { cautious: -1 } },
      say(
        'runner',
        'surprised',
        'A key? So it just goes in, and turns? Isn’t that lovely?',
        '鑰匙？插進去，一轉，就開了？世上還有這種好事？',
      ),
    ),
  ),
  talk(
    'runner',
    4,
    nightScene(
      'yard',
      ['player', 'runner'],
      narrate(
        'A pair of feet is dangling from the eaves, beside a jar of wine.',
        '屋簷上垂著兩隻腳，旁邊擱著一壺酒。',
      ),
      say(
        'runner',
        'happy',
        'Did you know you can tell a happy house by its roof? Nobody’s mended it, because they’re all busy. Coming up?',
        '當家的知道嗎？一家人過得好不好，看屋頂就曉得。熱鬧的人家都沒空修瓦。上來坐坐？',
      ),
    ),
    choice(
      'Climb up, badly.',
      '手腳並用地爬上去。',
      { affection: { runner: 4 }, personality: { cautious: -2 } },
      say(
        'runner',
        'happy',
        'Three tiles! There, doesn’t it look happier already?',
        '踩破三片！您瞧，咱們家是不是更熱鬧了？',
      ),
    ),
    choice(
      'Come down before you hurt yourself.',
      '快下來，當心摔著。',
      { affection: { runner: -2 }, personality: { cautious: 1 } },
      say(
        'runner',
        'angry',
        'Hurt myself? Off one storey? What have I done to deserve that?',
        '摔著？就這麼點高？我是哪裡得罪您了？',
      ),
    ),
  ),
  talk(
    'runner',
    5,
    scene(
      'lobby',
      ['player', 'runner'],
      narrate(
        'The till is three gold short. Before you have said a word, Yan Qi has turned out both sleeves and is taking off a shoe.',
        '櫃上少了三兩。你還沒開口，燕七已經抖完兩隻袖子，正在脫鞋。',
      ),
      say(
        'runner',
        'normal',
        'Saves you the search, doesn’t it, Chief? Other shoe as well?',
        '省得當家的動手搜，不是嗎？另一隻鞋也要吧？',
      ),
    ),
    choice(
      'I’d forgive you even if you had.',
      '就算是你拿的，我也不怪你。',
      { affection: { runner: -4 }, personality: { benevolent: 1 } },
      say('runner', 'sad', 'Would you? You had that all ready?', '是嗎？這句話您早就備好了？'),
    ),
    choice(
      'Three gold? You’d have taken the till.',
      '才三兩？是你的話，櫃台早沒了。',
      { affection: { runner: 5 } },
      say(
        'runner',
        'happy',
        'Is that the nicest thing anyone’s ever said to me? They’re under the abacus, by the way.',
        '這輩子還有人這麼懂我嗎？對了，那三兩壓在算盤底下。',
      ),
    ),
  ),
  talk(
    'runner',
    6,
    nightScene(
      'rooms',
      ['player', 'runner'],
      say(
        'runner',
        'normal',
        'Did you know there’s eleven ways out of this place, Chief? Doesn’t everybody count them at night, like sheep?',
        '當家的知不知道，這店有十一條路可以溜？睡前數一遍退路，不是人人都這樣嗎？',
      ),
      say(
        'runner',
        'sad',
        'So why did I drop off at four last night? Is a fellow ill?',
        '那昨晚怎麼才數到四就睡著了？小的是不是病了？',
      ),
    ),
    choice(
      'Promise me you’ll never use them.',
      '答應我，永遠別溜。',
      { affection: { runner: -3 } },
      say(
        'runner',
        'sad',
        'Why did you have to say that? Now I’ve thought of a twelfth.',
        '何必說這個呢？害我想到第十二條了。',
      ),
    ),
    choice(
      'They all work as ways in, too.',
      '那十一條，倒過來走也進得來。',
      { affection: { runner: 5 }, personality: { benevolent: 1 } },
      narrate(
        'He opens his mouth to ask something, and cannot find anything to ask.',
        '他張嘴想反問一句，找了半天，沒找著。',
      ),
      say('runner', 'happy', 'Yes. They do.', '嗯。進得來。'),
    ),
  ),
];
