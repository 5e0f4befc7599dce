import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const ENDING_CENSOR: Story[] = [
  {
    id: 'ending.censor',
    kind: 'ending',
    title: phrase('Ending: Read into the Record', '結局：當堂宣讀'),
    triggerType: 'choice',
    triggerCondition: {},
    scenes: [
      nightScene(
        'river',
        ['player', 'constable'],
        narrate(
          'You leave under a load of turnips, with Lu driving, and meet the censor’s boat a day upriver.',
          '你躲在一車蘿蔔底下出了門，趕車的是陸捕頭。你們往上游趕了一天，攔下御史的船。',
        ),
        say(
          'constable',
          'normal',
          'Constable Lu, Your Honour, reporting on the granary case. Solved by my father in seven days. There’s been a delay in the paperwork.',
          '卑職陸某，稟報常平倉一案。此案由先父七日偵破，只是公文耽擱了些時候。',
        ),
        say(
          phrase('Censor', '御史'),
          'normal',
          'You understand, innkeeper, that I can’t believe the numbers and overlook the names?',
          '店家，你可明白？本官不能只信上頭的數目，卻當作沒看見名字。',
        ),
        say('player', 'sad', 'I understand. Mine’s the last.', '明白。最後一個就是我。'),
      ),
      scene(
        'town',
        ['player', 'commissioner', 'swordsman'],
        narrate(
          'The reading takes a whole morning. The clerk of the court adds up the little numbers twice, and lays the tally beside the sum.',
          '帳簿念了整整一個上午。書吏把那些小字加了兩遍，再把銅符擺在總數旁邊。',
        ),
        say(
          phrase('Censor', '御史'),
          'angry',
          'One thousand carried out. Two thousand sworn to. Have you anything to say?',
          '搬出一千，具結兩千。曹某，你還有什麼話說？',
        ),
        say(
          'commissioner',
          'normal',
          'It’s a beautifully kept book. Might the clerk repeat the fifty-seventh name? Qiu. Thank you. No, nothing.',
          '帳記得真好。第五十七個名字，可否再念一次？……邱氏。多謝。沒有了。',
        ),
        narrate(
          'He takes off his hat himself. He is sent to Hainan, on foot, by the road that Tofu Zhou took.',
          '烏紗帽是他自己摘的。判的是流放海南，步行，走豆腐周走過的那條路。',
        ),
        say(
          phrase('Censor', '御史'),
          'sad',
          'As for the rest, a lock is a lock. Each household will repay its sacks. The clerk Shen, twenty strokes. The man who cut it, three years on the sea wall.',
          '其餘人等，劫倉終究是劫倉。各戶照袋數賠補；書吏沈某，杖二十；劈鎖者，罰修海塘三年。',
        ),
        say('swordsman', 'happy', 'Only three? I’d have given me nine.', '才三年？換我來判，要判九年。'),
      ),
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'Wu the ferryman sells his boat to pay. Some families cross the road now, sooner than pass your door.',
          '擺渡的吳伯賣了船才繳清。有幾戶人家如今寧可繞路，也不從你門前過。',
        ),
        say(
          'player',
          'sad',
          'They kept it quiet for twenty-three years, and I never even asked them.',
          '人家瞞了二十三年，我連問都沒問他們一聲。',
        ),
        say(
          'manager',
          'normal',
          'No. They’ve a right to be angry. They have also opened every granary in the province, and found eight more false floors.',
          '是，他們有理由怨您。另外，兩浙的官倉全開了驗過，又查出八座有夾層。',
        ),
        say(
          'manager',
          'normal',
          'Those are being filled. Some dry year, a great many people won’t know that they should thank you. I’ll stand, if you don’t mind.',
          '現在都在補糧。哪年再鬧旱，會有很多人不知道該謝您。我站著就好，不坐了。',
        ),
        narrate(
          'There is a slab of tofu on the step each morning, still warm, with a pearwood grain pressed into it.',
          '每天清早，門檻上都擱著一板豆腐，還是溫的，上頭印著梨木的紋路。',
        ),
      ),
      scene(
        'road',
        ['constable', 'swordsman', 'aunt'],
        say(
          'constable',
          'normal',
          'Prisoner and escort, bound for the sea wall. I’ve worked out the daily route, and it comes past here at mealtimes.',
          '押解人犯上海塘。每天來回的路線我排過了，經過這裡的時候剛好開飯。',
        ),
        say(
          'swordsman',
          'sad',
          'They’re heavy, the stones. I’m seventy-four. I sleep like a dog.',
          '石頭真沉，老夫都七十四了。不過夜裡睡得真香。',
        ),
        say(
          'aunt',
          'normal',
          'I’ve taken a hut by the works. Somebody must do his back. And I’ve seventy households to be shouted at by; it was my handwriting.',
          '我在海塘邊租了間屋，總得有人替他貼膏藥。還有七十戶人家的罵要去挨，字畢竟是我寫的。',
        ),
      ),
      scene(
        'road',
        ['player', 'aunt', 'manager'],
        say('player', 'sad', 'Did I do right, Auntie?', '姑姑，我做對了嗎？'),
        say('aunt', 'happy', 'Here’s your vinegar. It’s gone up.', '醋給你。漲價了。'),
        narrate(
          'She holds on to the jar a moment longer than she needs to, with your hands under hers.',
          '她沒有馬上鬆手，就那樣連罈子帶你的手，多捧了一會兒。',
        ),
        say(
          'manager',
          'normal',
          'Customers, Boss. Only two. They look hungry.',
          '東家，有客。只有兩位，看樣子是餓了。',
        ),
      ),
    ],
    rewards: {
      reputation: 2,
      affection: { manager: 10 },
      mood: -5,
      boon: { kind: 'traffic', times: 0.7, days: 10 },
      exp: 150,
    },
  },
];
