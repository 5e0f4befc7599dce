import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const CARPENTER = phrase('Carpenter', '木匠');

export const SEVENTH_STAIR: Story[] = [
  chapter('manager', 1, {
    title: phrase('The Seventh Stair', '第七階樓梯'),
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          CARPENTER,
          'happy',
          'That’s your shutter done. And I had two nails over, so I saw to that squeaky stair. No charge.',
          '窗板修好啦。剩下兩根釘子，我順手把那階會叫的樓梯也釘了，不收錢。',
        ),
        say('manager', 'normal', 'The seventh.', '第七階。'),
        say(CARPENTER, 'happy', 'Quiet as the grave. Jump on it!', '保證一聲不吭，您上去跳跳看！'),
        say(
          'manager',
          'normal',
          'How thoughtful. Do give me your address. I should like to know where you live.',
          '真是周到。府上在哪條街？沒什麼，沈某想記著。',
        ),
        narrate(
          'That afternoon he gives a customer the wrong change. The customer is so shaken that he gives it back.',
          '那天下午，沈掌櫃找錯了一回錢。客人嚇得不輕，雙手把錢退了回來。',
        ),
      ),
      nightScene(
        'lobby',
        ['player'],
        narrate(
          'Some time after midnight, you are woken by the sound of someone being extremely quiet.',
          '三更過後，你被吵醒了。樓下有人正拚命地不出聲。',
        ),
        say('player', 'angry', 'Who’s there? I have a broom!', '誰在那裡？我有掃帚！'),
      ),
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'So you have, Boss. It belongs behind the door, bristles up.',
          '看見了，東家。用完請放回門後，帚頭朝上。',
        ),
        say('player', 'surprised', 'Mr Shen, is that a crowbar?', '沈掌櫃，你手上那是鐵撬？'),
        say('manager', 'normal', 'I was passing with it.', '剛好帶著它路過。'),
        narrate(
          'Beside him lies a notebook, open. Teapot, spout to the east. Third table, short leg. Crack over the door, one span.',
          '他腳邊攤著一本冊子：茶壺，嘴朝東。三號桌，短一腳。門楣裂縫，長一掌。',
        ),
        say(
          'player',
          'normal',
          'This is the whole inn. You’ve even got the cobwebs.',
          '整間客棧都在裡頭。連蜘蛛網你也記？',
        ),
        say(
          'manager',
          'normal',
          'As of the morning she went for vinegar. Four hundred and six entries. The spider has not been cooperative.',
          '她出門打醋那天早上的樣子，共四百零六條。蜘蛛不太配合。',
        ),
        say(
          'player',
          'sad',
          'I’ve been moving things since the day I came. You never said.',
          '我打從進門就東搬西挪的，你怎麼從來不說？',
        ),
        say(
          'manager',
          'normal',
          'It is your inn. I merely move them back a little each night. You will have noticed that the rice jar travels.',
          '客棧是東家的。我只是每晚挪回去一點。那口米缸會走路，您大概也發覺了。',
        ),
        say(
          'manager',
          'sad',
          'Your aunt can cross a roof without waking the cat. Yet she trod on that stair every night for twenty years. I would hear it, and tidy my desk.',
          '您姑姑上房揭瓦，連貓都不會醒，偏偏這一階，她踩了二十年。我聽見它一響，就把桌面收一收。',
        ),
        say('player', 'normal', 'What was on the desk?', '桌上有什麼好收的？'),
        say(
          'manager',
          'normal',
          'Stationery. I have one nail out, Boss. I await instructions as to the other.',
          '文具。東家，釘子已經起了一根，另一根，請您示下。',
        ),
      ),
    ],
    choices: [
      choice(
        'Give me the crowbar. You hold the lamp.',
        '鐵撬給我，你掌燈。',
        {
          affection: { manager: 20 },
          repair: -3,
          personality: { benevolent: 4, cautious: -2 },
          flags: ['stairSqueaks'],
        },
        narrate(
          'It takes until cockcrow, with the manager listening, eyes shut, like a man tuning a zither.',
          '這一弄就弄到雞叫。沈掌櫃閉著眼一遍遍地聽，像在替古琴調弦。',
        ),
        say(
          'manager',
          'happy',
          'A shade flat. But it is the same dreadful noise.',
          '低了半個音。不過，還是一樣難聽。',
        ),
      ),
      choice(
        'Leave it mended. I have to live here too.',
        '釘回去吧。這裡也是我要過日子的地方。',
        {
          affection: { manager: 8 },
          repair: 5,
          personality: { humble: -4, cautious: 3 },
          flags: ['stairMended'],
        },
        say(
          'manager',
          'sad',
          'Yes. She would have said that, and less politely.',
          '是。換了她也會這麼說，還沒您客氣。',
        ),
        narrate(
          'He drives the nail home himself. Then he turns to a clean page and writes: 407. Seventh stair, silent. By order of {{name}}.',
          '他親手把釘子敲了回去，翻到空白的一頁，寫下：第四百零七條，第七階，不響。{{name}}所定。',
        ),
      ),
    ],
  }),
];
