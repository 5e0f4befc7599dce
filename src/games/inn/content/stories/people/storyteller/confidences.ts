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
        'A boy in the market is telling my Ghost of Stone Bridge. My words! My pauses! He even has my cough!',
        '市集上有個小子在說我的《石橋鬼》。詞是我的，停頓是我的，連咳嗽都是我的！',
      ),
      say('storyteller', 'sad', 'He has a bigger crowd, too.', '聽的人還比我多。'),
    ),
    {
      text: phrase('I’ll have him moved on.', '我找人把他趕走。'),
      effects: { affection: { storyteller: -4 }, personality: { benevolent: -1 } },
      reply: [
        say(
          'storyteller',
          'angry',
          'You will not! He’s twelve, and he has no shoes. I am complaining, Boss, not asking.',
          '使不得！他才十二，鞋都沒有。老朽是發牢騷，不是告狀。',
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
          'Kind. But you haven’t heard him, and I have been four times.',
          '好聽。可惜您沒聽過他，老朽去了四回。',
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
          'Too early! It goes after the footsteps! I shall have to take him a bun and explain.',
          '早了！得咳在腳步聲後頭！不行，我得帶個饅頭去跟他講講。',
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
        'I lost a name tonight. My own hero. I opened my mouth and he had gone out.',
        '今晚老朽忘了一個名字，還是主角。嘴一張，人不在家。',
      ),
      say(
        'storyteller',
        'sad',
        'I called him “that mighty man” for half an hour. Did it show?',
        '我叫了他兩刻鐘的「那條好漢」。聽得出來嗎？',
      ),
    ),
    {
      text: phrase('Not at all.', '一點也聽不出來。'),
      effects: { affection: { storyteller: -2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'storyteller',
          'sad',
          'I lie for a living, Boss. Your eyebrows came in early.',
          '東家，老朽是靠扯謊吃飯的。您的眉毛搶拍了。',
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
          'There are four thousand. We had better begin with the horses.',
          '一共四千個。咱們先從馬開始。',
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
