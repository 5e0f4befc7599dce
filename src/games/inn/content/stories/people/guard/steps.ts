import { phrase } from '../../../phrase';
import { choice, narrate, say, scene, type Story } from '../../script';
import { leadingToHeart } from '../hearts';
import { chapter } from '../outline';

const LUO = phrase('Porter Luo', '羅挑夫');

export const STEPS: Story[] = [
  chapter('guard', 3, {
    title: phrase('Twelve Hundred Steps', '一千兩百階'),
    scenes: [
      scene(
        'lobby',
        ['player', 'guard'],
        narrate(
          'This month the bag comes back from Fuyang, unopened. On the label someone has written: “Bring the rest of you.”',
          '這個月，布袋從富陽原封退了回來。名條背面多了一行字：「人給我過來。」',
        ),
        say('guard', 'sad', 'Might kill me. Let him.', '他若殺俺。別攔。'),
      ),
      scene(
        'town',
        ['player', 'guard'],
        narrate(
          'The house has a new roof. Under it sits a small grey man with enormous shoulders, weaving a basket.',
          '羅家的屋瓦是新的。簷下坐著個頭髮花白的小個子，肩膀極寬，正在編籮筐。',
        ),
        say(
          LUO,
          'angry',
          'I always knew who. Who else ties a knot like that? I spent it, too. Roof, doctor, my girl’s wedding. Don’t wait for thanks.',
          '我一開始就知道是你，誰綁個結會有拳頭大？錢我都花了，修屋、看病、嫁女兒。別指望我道謝。',
        ),
        say('guard', 'sad', 'No.', '不敢。'),
        say(
          LUO,
          'angry',
          'Nine years you’ve sent what was easy to send. It wasn’t money you took off me. Turn round and kneel.',
          '九年來，你淨挑好寄的寄。你從我身上拿走的又不是錢。轉過去，跪下。',
        ),
        narrate(
          'Shi Gan kneels and bows his neck. Luo picks up his crutch, looks at the neck for some time, and climbs on.',
          '石敢跪下，低頭露出後頸。羅挑夫抄起拐杖，對著那截脖子看了很久，然後爬上了他的背。',
        ),
        say(
          LUO,
          'normal',
          'Crane Hill. Twelve hundred steps. I used to do it twice before breakfast.',
          '白鶴嶺，一千兩百階。我從前早飯前能跑兩趟。',
        ),
      ),
      scene(
        'mountain',
        ['player', 'guard'],
        say(
          LUO,
          'angry',
          'Call that climbing? Short steps! Breathe on the left foot! You walk like a man moving a wardrobe!',
          '這也叫爬山？步子要碎！左腳落地再換氣！你是在搬衣櫃啊？',
        ),
        say('guard', 'normal', 'Like this?', '這樣？'),
        say(
          LUO,
          'angry',
          'Faster. There’s a bend coming where I used to... Faster! Run, damn you!',
          '快點。前面有個彎，我從前都是……再快！跑啊，你這混帳！',
        ),
        narrate(
          'Shi Gan runs. You fall behind. Far above, someone lets out a long, cracked porter’s whoop, and the valley sends it back.',
          '石敢跑了起來，你遠遠落在後頭。高處傳來一聲挑夫的吆喝，又長又啞，滿山都是回音。',
        ),
      ),
      scene(
        'mountain',
        ['guard', 'player'],
        narrate(
          'At the top there is nothing but a flat stone, worn by porters sitting down. Luo is on it, with his face to the river.',
          '山頂什麼也沒有，只有一塊被挑夫坐得發亮的石頭。羅挑夫坐在上面，臉朝著江。',
        ),
        say(LUO, 'sad', 'They’ve moved the ferry. Nobody told me.', '渡口搬了。都沒人告訴我。'),
        say(
          'guard',
          'sad',
          'I knew they were turnips, I could see the tops, and I hit you because the men were watching and you weren’t afraid of me, and I have no better reason.',
          '俺知道那是蘿蔔，葉子都露在外面，俺打你是因為弟兄們都在看，而你不怕俺，俺想了九年，也想不出更像樣的理由。',
        ),
        narrate(
          'It is the longest thing you have ever heard him say. It has winded him more than the hill.',
          '你從沒聽他說過這麼長的話。爬完整座山，他都沒有這麼喘。',
        ),
        say(
          LUO,
          'normal',
          'I was wetting myself. I couldn’t get my hands to let go of the pole.',
          '誰說我不怕。我是嚇得手僵了，扁擔放不下來。',
        ),
        say(
          LUO,
          'angry',
          'I don’t forgive you. Keep your money. First of every month, and there are eleven more hills.',
          '我不原諒你。錢不必寄了。每月初一，人來。富陽還有十一座山。',
        ),
        say('guard', 'normal', 'Boss. Need a day off.', '東家。俺要請假。'),
      ),
    ],
    choices: leadingToHeart('guard', [
      {
        ...choice(
          'Mr Luo, you always knew. Why send for him now?',
          '羅大叔，既然早知道，怎麼如今才叫他來？',
          { affection: { guard: 28 }, personality: { righteous: 4 } },
          say(
            LUO,
            'normal',
            'He signed it. You can’t shout at a bag.',
            '他寫了名字。我總不能對著一個布袋罵。',
          ),
          say('guard', 'happy', 'Shout on the way down.', '下山接著罵。'),
        ),
        needs: { flags: ['pagodaSigned'] },
      },
      {
        ...choice(
          'Granted. Did you bring your cup? He looks thirsty.',
          '准了。杯子帶著嗎？他渴了。',
          { affection: { guard: 28 }, personality: { benevolent: 4 } },
          narrate(
            'It comes out of his shirt whole, after twelve hundred steps at a run. He fills it at the spring and offers it with his right hand.',
            '跑了一千兩百階，那只薄杯從懷裡掏出來，完好無缺。他舀了泉水，用右手遞過去。',
          ),
          say(LUO, 'normal', 'Stupid little cup. Get me another.', '什麼杯子，這麼小。再一杯。'),
        ),
        needs: { flags: ['guardsCup'] },
      },
      choice(
        'Granted. Unpaid.',
        '准假。工錢照扣。',
        { affection: { guard: 22 }, personality: { frugal: 4, righteous: 2 } },
        say('guard', 'happy', 'Good. Should cost something.', '好。該扣。'),
        say(LUO, 'angry', 'What’s he smiling for? Kneel. Downhill’s harder.', '笑什麼笑？跪下。下山才叫難。'),
      ),
    ]),
  }),
];
