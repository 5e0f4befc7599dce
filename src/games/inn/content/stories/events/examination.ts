import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const du = phrase('Candidate Du', '杜舉人');
const printer = phrase('Du the Printer', '杜老闆');

export const EXAMINATION: Story[] = [
  event(
    'candidate',
    phrase('The Fifth Attempt', '第五回趕考'),
    { season: 'spring', notFlags: ['duLodged'] },
    [
      nightScene(
        'rooms',
        ['player', 'manager'],
        narrate(
          'A candidate for the spring examinations has been living under your stairs. Nobody knows since when.',
          '樓梯底下住著一個來考省試的舉人。住了多久，沒人知道。',
        ),
        say(
          du,
          'sad',
          'I was robbed at the ferry. They took my purse, read my essays, and gave me back enough for the boat.',
          '學生在渡口遇了賊。他們搶了錢袋，讀了我的文章，又退給我一份船錢。',
        ),
        say('manager', 'normal', 'Your first attempt?', '頭一回應考？'),
        say(
          du,
          'normal',
          'Fifth. But I have worked out exactly what went wrong the other four times. I have it all written down.',
          '第五回。不過前四回錯在哪裡，學生都想通了，一條一條全記著。',
        ),
        say(
          du,
          'sad',
          'It’s nine days until they lock us in. I only need a corner, and the end of somebody’s candle.',
          '再九天就進場了。只求一個角落，和別人點剩的蠟燭頭。',
        ),
      ),
    ],
    [
      choice(
        'Give him a proper bed and whole candles.',
        '給他一張床，蠟燭給整根的。',
        {
          gold: -80,
          reputation: 0.3,
          personality: { benevolent: 6, frugal: -3 },
          flags: ['duLodged', 'duHadBed'],
        },
        say(
          du,
          'surprised',
          'A door! I had forgotten that one can think with the door shut.',
          '有門！學生都忘了，讀書是可以關門的。',
        ),
      ),
      choice(
        'He can stay if he washes up.',
        '住可以，碗歸他洗。',
        {
          cleanliness: 20,
          food: { rice: -2 },
          personality: { frugal: 4 },
          flags: ['duLodged', 'duWashedUp'],
        },
        narrate(
          'He recites the Analects into the tub, a chapter to a stack. You lose two bowls to the difficult passages.',
          '他對著水槽背論語，一疊碗背一篇。背到難處，打破了兩個。',
        ),
      ),
      choice(
        'Take a poem on the wall as payment.',
        '讓他在牆上題首詩抵房錢。',
        { repair: -5, satisfaction: 4, personality: { cautious: -3 }, flags: ['duLodged'] },
        say(
          'manager',
          'normal',
          'If he passes, that wall is worth a fortune. If not, we have a tall cupboard.',
          '他要是中了，這面牆價值連城。要是沒中，我們有個很高的櫃子。',
        ),
      ),
      choice(
        'A hot meal, then directions to the temple.',
        '請他吃頓熱的，指路去廟裡借住。',
        { satisfaction: 3, mood: -5, personality: { benevolent: -5, cautious: 3 } },
        narrate(
          'He thanks you in parallel prose. Under the stairs, he has left the floor swept.',
          '他用駢文道了謝。樓梯底下，掃得乾乾淨淨。',
        ),
      ),
    ],
  ),
  event(
    'printer',
    phrase('How to Fail', '落第心得'),
    { flags: ['duLodged'], after: ['event.candidate'], daysSince: 200, reputation: 24 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'A sedan chair stops at the door. Out of it, in very good silk, climbs the man from under your stairs.',
          '一頂轎子停在門口。下來的人一身好綢緞，正是當初住樓梯底下的那位。',
        ),
        say('player', 'happy', 'You passed!', '你考中了！'),
        say(
          printer,
          'happy',
          'Not even close! But I had my list of mistakes printed. Three Hundred Ways to Fail. It’s in its ninth edition.',
          '差得遠呢！我把那本錯處拿去刻了，書名叫《落第三百法》，已經印到第九版。',
        ),
        say(
          printer,
          'normal',
          'This year’s top graduate says he owes me everything. He simply did the opposite.',
          '今科狀元說全是我的功勞。他照著書，反過來做。',
        ),
        say('manager', 'normal', 'And shall you sit again?', '那麼，下一科還考嗎？'),
        say(
          printer,
          'sad',
          'My publisher begs me to. I still wake at the hour they open the gates, you know. Well! I came to settle up.',
          '書坊求我再考，好出續集。只是每到貢院開門那個時辰，我還是會醒。不說了！我是來還帳的。',
        ),
      ),
    ],
    [
      onlyIf(
        { flags: ['duHadBed'] },
        choice(
          'Tell him that his bed is still made up.',
          '告訴他，那張床還替他留著。',
          {
            reputation: 0.8,
            boon: { kind: 'lodging', times: 1.5, days: 10 },
            items: ['poems'],
            personality: { benevolent: 4 },
          },
          narrate(
            'He sleeps until noon. The tenth edition has a new last page, headed The One Thing I Got Right, with your address.',
            '他一覺睡到中午。第十版多了一頁，標題是「唯一做對的事」，底下印著客棧的地址。',
          ),
        ),
      ),
      onlyIf(
        { flags: ['duWashedUp'] },
        choice(
          'He owes us two bowls, and that’s all.',
          '他只欠兩個碗，別的都洗清了。',
          { recipe: 'scholarBun', items: ['antiqueVase'], personality: { righteous: 4 } },
          say(
            printer,
            'happy',
            'Take a vase, I have no bowls so cheap. And the Academy’s bun recipe. It’s all I ever got out of the place.',
            '那麼便宜的碗我家沒有，拿花瓶抵吧。再附上太學饅頭的做法，我在那兒就只學會這個。',
          ),
        ),
      ),
      choice(
        'Nine nights, with interest.',
        '九晚房錢，連本帶利。',
        { gold: 300, personality: { frugal: 5, benevolent: -3 } },
        say(
          printer,
          'normal',
          'Twenty-three nights. You didn’t find me straight away.',
          '是二十三晚。你們沒那麼快發現我。',
        ),
      ),
      choice(
        'Keep the money. Sit it again, and mean it.',
        '錢留著，再認真考一回。',
        { reputation: 0.4, exp: 60, affection: { manager: 8 }, personality: { benevolent: 4, frugal: -4 } },
        say(printer, 'surprised', 'But if I passed I should be ruined.', '可是萬一考中，我的生意就毀了。'),
        narrate(
          'On his way out he looks under the stairs, and asks if anyone is using it in the spring.',
          '臨走前，他往樓梯底下看了一眼，問開春有沒有人訂。',
        ),
      ),
    ],
  ),
];
