import { phrase } from '../../../phrase';
import { nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const CONFIDENCES: Story[] = [
  talk(
    'storyteller',
    4,
    scene(
      'yard',
      ['player', 'storyteller'],
      say(
        'storyteller',
        'angry',
        'Treachery in the market place! A mere stripling is telling my Ghost of Stone Bridge! My words! My pauses! My very cough!',
        '反了，反了！市集上一個黃口小兒，竟在說老朽的《石橋鬼》！詞是我的，停頓是我的，連咳嗽都是我的！',
      ),
      say(
        'storyteller',
        'sad',
        'And whose, you ask, is the greater crowd? Alas! Let us draw a veil.',
        '您道是誰的場子人多？唉！不提也罷，不提也罷。',
      ),
    ),
    {
      text: phrase('I’ll have him moved on.', '我找人把他趕走。'),
      effects: { affection: { storyteller: -4 }, personality: { benevolent: -1 } },
      reply: [
        say(
          'storyteller',
          'angry',
          'Stay your hand! Twelve years old, and barefoot in the cruel world! This is a lament, gentle listener, not a call to arms!',
          '刀下留人！可憐他年方十二，赤足走天涯！看官，老朽這是嘆五更，不是點兵將！',
        ),
      ],
    },
    {
      text: phrase('He could never be as good as you.', '他哪裡比得上你。'),
      effects: { affection: { storyteller: 1 } },
      reply: [
        say(
          'storyteller',
          'normal',
          'Honeyed words! But little do you know that a certain old man has been four times, in a false beard.',
          '好一句甜言蜜語！殊不知有位老者，黏著假鬍子，已經去聽了四回。',
        ),
      ],
    },
    {
      text: phrase('Is he doing the cough properly?', '他咳得對不對？'),
      effects: { affection: { storyteller: 5 } },
      reply: [
        say(
          'storyteller',
          'happy',
          'Too soon, by heaven! It comes after the footsteps! And so the old master set forth, bearing a bun, to pass on his art!',
          '早了，早了！得咳在腳步聲後頭！於是乎，老前輩懷揣饅頭一個，下山傳藝去也！',
        ),
      ],
    },
  ),
  talk(
    'storyteller',
    5,
    nightScene(
      'lobby',
      ['player', 'storyteller'],
      say(
        'storyteller',
        'sad',
        'Hear now a dreadful thing. Tonight I called upon my own hero by name, and lo, the gate stood open and the man was gone!',
        '且聽一樁慘事。今晚老朽正要喚那主角的名字，嘴一張，竟是人去樓空！',
      ),
      say(
        'storyteller',
        'sad',
        'For half an hour he rode as “that mighty man”. Tell me, gentle listener, did the multitude suspect?',
        '足足兩刻鐘，他都叫做「那條好漢」。敢問看官，滿座可曾起疑？',
      ),
    ),
    {
      text: phrase('Not at all.', '一點也聽不出來。'),
      effects: { affection: { storyteller: -2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'storyteller',
          'sad',
          'Ha! You would lie to one who has lied in five provinces? Your eyebrows, young hero, came in a line too soon!',
          '哈！老朽走南闖北，扯了一輩子謊，您這是班門弄斧！眉毛先招啦！',
        ),
      ],
    },
    {
      text: phrase(
        'Yes. Next time, say he has his reasons for hiding it.',
        '聽得出。下回就說他不便透露姓名。',
      ),
      effects: { affection: { storyteller: 5 }, personality: { righteous: -1 } },
      reply: [
        say(
          'storyteller',
          'happy',
          'The Nameless Swordsman! Why, I could go on like that till I’m a hundred.',
          '無名劍客！妙啊，照這樣，老朽能說到一百歲。',
        ),
      ],
    },
    {
      text: phrase('Yes. Tell me the names, and I’ll sit at the front.', '聽得出。名字告訴我，我坐前排。'),
      effects: { affection: { storyteller: 4 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'storyteller',
          'normal',
          'Four thousand heroes, each with his steed! Be seated, then, and we shall begin with the horses!',
          '四千條好漢，各有坐騎！看官請坐，咱們且從馬說起！',
        ),
      ],
    },
  ),
  talk(
    'storyteller',
    6,
    nightScene(
      'kitchen',
      ['player', 'storyteller'],
      say(
        'storyteller',
        'normal',
        'We were only awake together about six hours a day, she and I. I’ve worked it out. It comes to eight years and a half.',
        '我跟她一個晚睡，一個早起，一天裡說得上話的，也就三個時辰。我算過，總共八年半。',
      ),
      say(
        'storyteller',
        'sad',
        'And I talked for all of it. I can do you ninety voices, Boss, and I can’t get hers.',
        '還全是我在說。東家，我會學九十個人的嗓子，就是學不出她的。',
      ),
    ),
    {
      text: phrase('Try. I’ll tell you that it’s like her.', '學學看，我一定說像。'),
      effects: { affection: { storyteller: -2 } },
      reply: [
        say(
          'storyteller',
          'sad',
          'No. I should get fond of the imitation, and then I’d have lost the other.',
          '不了。學順了口，真的那個就更想不起來了。',
        ),
      ],
    },
    {
      text: phrase('What would she say to that?', '她聽了這話會怎麼說？'),
      effects: { affection: { storyteller: 5 } },
      reply: [
        say('storyteller', 'angry', '“Six hours was plenty.”', '「三個時辰還嫌少？吵死了。」'),
        say(
          'storyteller',
          'surprised',
          'Oh. That was it. That was her exactly.',
          '啊。就是這樣。就是這個聲音。',
        ),
      ],
    },
    {
      text: phrase('Pour two cups, and let it be quiet.', '斟兩杯酒，陪他靜一靜。'),
      effects: { affection: { storyteller: 3 }, personality: { humble: 1 } },
      reply: [
        say(
          'storyteller',
          'normal',
          'So this is what it sounds like. She always said I’d enjoy it.',
          '原來不說話是這樣。她老說我會喜歡的。',
        ),
      ],
    },
  ),
];
