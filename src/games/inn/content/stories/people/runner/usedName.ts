import { phrase } from '../../../phrase';
import { choice, branch, narrate, say, scene, type Story } from '../../script';
import { heartOf } from '../hearts';
import { chapter } from '../outline';

const FARMER = phrase('Duck Farmer', '養鴨的');

export const USED_NAME: Story[] = [
  chapter('runner', 3, {
    title: phrase('One Name, Used', '舊名字一個'),
    scenes: [
      scene(
        'road',
        ['player', 'runner'],
        say(
          'runner',
          'normal',
          'Last one, Chief. The first I ever took, so it isn’t on the list. Would you have guessed it’d be so small?',
          '當家的，最後一件了。是我這輩子偷的頭一樣，不在單子上。想不到這麼小吧？',
        ),
        narrate(
          'It is a wooden travel pass, black with handling. It says: Yan Qi, of Duck Creek, aged twelve.',
          '那是一塊摸得發黑的木頭路引，上面刻著：鴨兒溪，燕七，年十二。',
        ),
        say('player', 'surprised', 'But that’s you.', '這不就是你？'),
        say(
          'runner',
          'sad',
          'Asleep on a ferry, wasn’t he? And I only wanted to get past the gate. Then the sentry read it out, and didn’t it sound like somebody?',
          '誰叫他在渡船上睡著了呢？小的只想混進城門。守門的照著一念，您說，這聽起來多像個人哪？',
        ),
        say('player', 'normal', 'What were you called before?', '那你原本叫什麼？'),
        say('runner', 'normal', 'Does “Oi” count?', '「喂」算不算？'),
      ),
      scene(
        'river',
        ['constable', 'player', 'runner'],
        say(
          FARMER,
          'angry',
          'Again? Yan means swallow, so whenever a spoon goes missing, they come for me! Fourteen times! Do I look as if I go over roofs?',
          '又來？就因為我姓燕，城裡少根湯匙都來抓我！十四回了！你看我這肚子，上得了屋頂嗎？',
        ),
        say(
          'constable',
          'sad',
          'It’s only routine. And your wife does such a good duck.',
          '例行公事。再說，嫂子的鴨實在燒得好。',
        ),
        say(
          'runner',
          'sad',
          'Mr Yan? This is yours. I’ve had it fifteen years. I’ve brought back the name as well, and I won’t use it again.',
          '燕大哥，這是你的，我拿了十五年。名字也一起還你，往後我不用了。',
        ),
        say(
          'constable',
          'normal',
          'Every complaint against the Swallow has been withdrawn, and I am at lunch. Settle it between you.',
          '燕子的案，苦主全都撤告了，何況我在吃飯。你們自己談。',
        ),
        say(
          FARMER,
          'angry',
          'Back? Look at the state of it! It’s been on wanted posters! I’ve gone by Duck Seven for years, and I’m very well thought of.',
          '還我？都給你用成什麼樣了！還上過海捕文書！我早改叫鴨老七了，名聲好得很。',
        ),
        say('runner', 'surprised', 'You don’t want it? Then whose is it?', '你不要？那它算誰的？'),
        say(
          FARMER,
          'normal',
          'Mine. I didn’t say it wasn’t for sale. Two hundred and forty gold.',
          '我的。我又沒說不賣。兩百四十兩。',
        ),
        narrate(
          'It is an outrageous price. It is also, to the last coin, what he has saved. You watch nine ways of getting it for nothing cross his face.',
          '這是獅子大開口，也正好是他存下的全部工錢。你眼看著九種不花錢的法子，從他臉上一一閃過。',
        ),
        say(
          'runner',
          'sad',
          'Chief? Say something, would you? I can feel myself about to ask after his mother.',
          '當家的，說句話好不好？我快忍不住要問他，家裡老人家還咳不咳了。',
        ),
      ),
    ],
    choices: [
      {
        ...choice(
          'It’s only an egg. You’ve done it forty times.',
          '就當它是那顆蛋，你練過四十遍了。',
          { affection: { runner: 28 }, personality: { righteous: 4 } },
          say('runner', 'normal', 'Ask the price. Pay it. And...', '問價，付錢，然後……'),
          narrate('He shuts up. It is magnificent.', '他閉上了嘴。閉得漂亮極了。'),
        ),
        needs: { flags: ['practisedPaying'] },
        nextStoryId: 'runner.3.deed',
      },
      {
        ...choice(
          'You knocked on the Xus’ door. This is easier.',
          '徐府的門你都敲了，這個容易多了。',
          { affection: { runner: 28 }, personality: { righteous: 3, cautious: -2 } },
          say(
            'runner',
            'normal',
            'Two hundred and forty. That’s a fair price. That isn’t a question either.',
            '兩百四十兩，公道。這句也不是問話。',
          ),
        ),
        needs: { flags: ['swallowKnocked'] },
        nextStoryId: 'runner.3.deed',
      },
      {
        ...choice(
          'You wrote it three feet high. Now pay for it.',
          '三尺高的字都敢簽，現在把帳付了。',
          { affection: { runner: 26 }, personality: { humble: -3 } },
          say(FARMER, 'angry', 'That was the fourteenth time!', '第十四回就是那一次！'),
          narrate(
            'Wincing, he counts out the money, and adds his belt.',
            '他縮了縮脖子，把錢數清，連腰帶也一併奉上。',
          ),
        ),
        needs: { flags: ['swallowSigned'] },
        nextStoryId: 'runner.3.deed',
      },
      {
        ...choice(
          'Say nothing. Hold both his wrists.',
          '什麼也不說，扣住他兩隻手腕。',
          { affection: { runner: 20 }, personality: { cautious: 4 } },
          narrate(
            'The farmer has to fetch the purse out of his shirt for him. It stays fetched.',
            '錢袋是養鴨的自己伸手從他懷裡掏的。這一回，它沒有再回來。',
          ),
        ),
        nextStoryId: 'runner.3.deed',
      },
    ],
  }),
  branch('runner.3.deed', {
    scenes: [
      scene(
        'river',
        ['constable', 'player', 'runner'],
        say(
          'constable',
          'normal',
          '“Sold: one name, used. Paid in full.” Witnessed. The grease spot is not part of the seal.',
          '「茲售出舊名字一個，銀貨兩訖。」見證人畫押。那塊油漬不是官印。',
        ),
      ),
      scene(
        'road',
        ['player', 'runner'],
        narrate(
          'He reads the receipt all the way to the bend in the road. Then there is a bellow from behind.',
          '他一路走，一路看那張收據。快到路口時，背後忽然一聲大吼。',
        ),
        say(FARMER, 'angry', 'Stop! You there! Stop!', '站住！給我站住！'),
        narrate(
          'His shoulders go up to his ears. His feet go on, one after the other, at a walk. A duck hurries past, with the farmer behind it.',
          '他的肩膀縮到了耳根，兩隻腳卻還是一步一步，慢慢地走。一隻鴨從旁邊竄過，養鴨的追在後頭。',
        ),
        say('runner', 'happy', 'Chief, ask me who I am.', '當家的，問問我是誰。'),
        say('player', 'happy', 'Who are you?', '你是誰？'),
        say('runner', 'happy', 'Yan Qi.', '燕七。'),
      ),
    ],
    nextStoryId: heartOf('runner'),
  }),
];
