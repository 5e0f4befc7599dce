import { phrase } from '../../../phrase';
import { choice, branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const CROW = phrase('Crow', '老鴉');

export const IRON_PAGODA: Story[] = [
  chapter('guard', 2, {
    title: phrase('Pay Day', '發餉的日子'),
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'I pay Shi Gan on the first. On the second he has no money. He does not drink or gamble, and his boots are mostly string.',
          '石敢初一領工錢，初二就分毫不剩。他不喝不賭，那雙靴子大半是草繩。',
        ),
        say(
          'manager',
          'normal',
          'I do not pry. I merely observe that he has just gone up the Fuyang road, and that two men got up and left their noodles.',
          '我從不打聽。只是他剛往富陽那條路去了，有兩位客人麵沒吃完，也跟著走了。',
        ),
      ),
      scene(
        'forest',
        ['player', 'guard'],
        narrate(
          'You catch up with him at the carrier’s halt, tying a label on a small, heavy bag.',
          '你在腳夫歇腳的林子口追上他。他正往一只沉甸甸的小布袋上綁名條。',
        ),
        say('guard', 'surprised', 'Boss. Go back. Please.', '東家。快回去。'),
        say(
          CROW,
          'happy',
          'Iron Pagoda! I told them it was you. Forty men he led, and he’s minding a door for a child.',
          '鐵塔！我就說是你。當年帶著四十個弟兄，如今替個娃娃看門。',
        ),
        say(
          CROW,
          'happy',
          'Didn’t he mention it? Three prefectures had a price on him. He once stopped a cart by hitting the ox.',
          '他沒跟你提過？三個州府懸賞要他的頭。他攔車不喊話，一拳先把牛放倒。',
        ),
        say('player', 'surprised', 'Shi Gan?', '石敢？'),
        say('guard', 'sad', 'True. Sorry about the ox.', '是真的。對不起牛。'),
        say(
          CROW,
          'angry',
          'Come back up the hill, brother. Or we take that bag, and go on hitting your boss until you remember how it’s done.',
          '大哥，回山上吧。不然這袋錢我們拿走，再慢慢打你東家，打到你想起怎麼出拳為止。',
        ),
        say('guard', 'angry', 'No fists. Still plenty left.', '不用拳頭。也夠了。'),
        narrate(
          'You give a long whistle. From the direction of the inn comes the sound of running feet.',
          '你打了一聲長長的呼哨。客棧那頭，傳來趕路的腳步聲。',
        ),
      ),
    ],
    battle: { foes: ['bandit', 'archer'], won: 'guard.2.won', lost: 'guard.2.lost', fled: 'guard.2.fled' },
  }),
  branch('guard.2.won', {
    scenes: [
      scene(
        'forest',
        ['player', 'guard'],
        narrate(
          'When it is over, Shi Gan hangs both men on a pine tree by their belts, on the shady side.',
          '打完了。石敢提著腰帶，把兩個人掛上松樹，挑的是曬不到太陽的那一邊。',
        ),
        say('guard', 'normal', 'Get work, Crow. It’s warmer.', '老鴉，找份工。比較暖和。'),
      ),
    ],
    rewards: { exp: 80, reputation: 0.4 },
    nextStoryId: 'guard.2.after',
  }),
  branch('guard.2.lost', {
    scenes: [
      scene(
        'forest',
        ['player', 'guard'],
        narrate(
          'It ends with Shi Gan crouched over you like a roof, his hands open, until they tire of kicking. They take your purse. He is lying on the bag.',
          '最後石敢像屋頂一樣罩在你身上，兩手攤著，任他們踢到沒力氣。你的錢袋被摸走了，那只布袋壓在他身下。',
        ),
        say(
          CROW,
          'angry',
          'Leave him. That’s not the Pagoda. That’s just some man.',
          '走吧。這不是鐵塔，認錯人了。',
        ),
      ),
    ],
    rewards: { gold: -120, exp: 30 },
    nextStoryId: 'guard.2.after',
  }),
  branch('guard.2.fled', {
    scenes: [
      scene(
        'forest',
        ['player', 'guard'],
        narrate(
          'You shout to run. Shi Gan picks up the bag, then you, and goes through the wood in a straight line. Behind you, Crow is too astonished to shoot.',
          '你喊了聲跑。石敢撈起布袋，再撈起你，筆直地穿林而去。老鴉看傻了，連箭都忘了放。',
        ),
        say(
          'guard',
          'happy',
          'Never ran before. Nobody hurt. Good trick.',
          '俺頭一回逃。誰都沒傷著。這招好。',
        ),
      ),
    ],
    rewards: { fatigue: 10 },
    nextStoryId: 'guard.2.after',
  }),
  branch('guard.2.after', {
    scenes: [
      nightScene(
        'road',
        ['player', 'guard'],
        say(
          'player',
          'normal',
          'The label says “Luo, Fuyang”. Who is Luo?',
          '名條上寫著「富陽羅家」。姓羅的是誰？',
        ),
        say(
          'guard',
          'sad',
          'A porter. Fastest on the hill. Wouldn’t drop his load.',
          '一個挑夫。腳程最快。不肯放擔子。',
        ),
        say('guard', 'sad', 'One punch. The spine. Heard it go.', '一拳。腰上。俺聽見了。'),
        say('player', 'sad', 'What was he carrying?', '他挑的是什麼？'),
        say('guard', 'sad', 'Turnips.', '蘿蔔。'),
        narrate('You walk a good half mile.', '你們走了整整一里路，誰也沒開口。'),
        say(
          'guard',
          'normal',
          'Gave myself up. Got an amnesty. So, send the pay. No name.',
          '俺去投案。碰上大赦。只好寄錢。沒寫名。',
        ),
      ),
    ],
    choices: [
      choice(
        'Put your name on it. He has a right to know.',
        '把名字寫上。他有權知道是誰。',
        { affection: { guard: 20 }, personality: { righteous: 6, benevolent: -2 }, flags: ['pagodaSigned'] },
        say('guard', 'sad', 'Frightened.', '俺怕。'),
        say('guard', 'normal', 'Lend me a brush.', '筆借俺。'),
      ),
      choice(
        'Add this to the bag, and buy some boots.',
        '這些添進去，剩下的買雙靴子。',
        { gold: -200, affection: { guard: 14 }, personality: { benevolent: 5, frugal: -4 } },
        say(
          'guard',
          'normal',
          'Boots, thank you. Rest is a loan. Has to be mine.',
          '靴子，謝了。其餘算借。得是俺的錢。',
        ),
      ),
      choice(
        'Nine years is enough. You’ve paid.',
        '九年，夠了。你還清了。',
        { affection: { guard: -6 }, personality: { benevolent: 3, righteous: -4 } },
        say('guard', 'angry', 'Is he walking?', '他能走了嗎？'),
      ),
    ],
  }),
];
