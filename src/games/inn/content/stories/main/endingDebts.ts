import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const ENDING_DEBTS: Story[] = [
  {
    id: 'ending.debts',
    kind: 'ending',
    title: phrase('Ending: Paid in Full', '結局：如數奉還'),
    triggerType: 'choice',
    triggerCondition: {},
    scenes: [
      nightScene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'You copy the addresses from Auntie’s letter and hire every fast horse in the county. Each note says the same: “One bowl. Now due.”',
          '你照著姑姑信上的住址，雇光了全縣的快馬。每張帖子都只有一句：「欠粥一碗，到期了。」',
        ),
        say(
          'manager',
          'normal',
          'I’d be pleased with a dozen, Boss. They are old, and they are not fools.',
          '東家，能來十個就不錯了。他們年紀大了，又不傻。',
        ),
      ),
      scene(
        'road',
        ['player', 'manager', 'commissioner'],
        narrate(
          'On the third morning the road is empty in both directions. The soldiers form up.',
          '第三天清早，官道兩頭空空蕩蕩。官兵列好了隊。',
        ),
        say(
          'commissioner',
          'sad',
          'You mustn’t think badly of them. I have always found gratitude keeps about as well as fish.',
          '別怪他們。依我的經驗，恩情這東西，跟魚一樣放不久。',
        ),
        say(
          phrase('Old Woman', '老婆婆'),
          'angry',
          'Mind your spear, young man, this is hot. Is this the Yuelai? Sun the midwife, six sacks. I’ve come to pay.',
          '小夥子，槍拿開，我這碗燙。悅來客棧是這裡吧？接生的孫婆，六袋，還帳來了。',
        ),
        say(
          'commissioner',
          'surprised',
          'Madam, you have just confessed to a capital crime.',
          '老人家，你方才招認的可是死罪。',
        ),
        say(
          phrase('Old Boatman', '老船夫'),
          'happy',
          'Wu, fourteen. Sorry we’re late. You can’t hurry with a full bowl.',
          '擺渡的老吳，十四袋。來晚了，端著粥走不快。',
        ),
        narrate(
          'They come round the bend at the pace of people trying not to spill. For each of the dead there is a child or a neighbour. It takes an hour.',
          '人群從彎道那頭慢慢過來，個個盯著手裡的碗。過世的，就由兒女鄰居替他端。隊伍走了半個時辰。',
        ),
        say(
          phrase('Young Woman', '少婦'),
          'angry',
          'Zhou Dafu, twelve sacks. He couldn’t come. You know why.',
          '周大福，十二袋。他來不了，你知道為什麼。',
        ),
      ),
      scene(
        'road',
        ['swordsman', 'commissioner'],
        say(
          'swordsman',
          'happy',
          'Han, forty, and the lock. I’ve paid already. I just wanted to say it out loud.',
          '韓某，四十袋，外加一把鎖。我的帳還過了，就是想大聲說一遍。',
        ),
      ),
      scene(
        'road',
        ['rival', 'commissioner', 'constable'],
        say(
          'rival',
          'angry',
          'And I ate it! Dog-scraps Gao, two bowls a day! Receiving stolen goods! Who else? Hands up!',
          '還有我，我吃了！高狗剩，一天兩碗！這叫收贓！還有誰吃過？舉手！',
        ),
        narrate(
          'Hands go up all along the road. Then, with a clatter of spears being leant on things, they go up among the soldiers.',
          '整條路上的手都舉了起來。接著一陣長槍靠牆的聲響，官兵裡頭也有人舉手。',
        ),
        say(
          'constable',
          'happy',
          'About three thousand, sir. The gaol holds nine. Shall I start with your sergeant?',
          '回大人，大約三千人。縣牢關得下九個。要從您的都頭抓起嗎？',
        ),
        say(
          'commissioner',
          'normal',
          'No. I believe that I have been misinformed.',
          '不必了。看來是我消息有誤。',
        ),
      ),
      scene(
        'yard',
        ['player', 'aunt', 'manager'],
        narrate(
          'No court can try a county, so there is no trial, for them or for him. Cao retires for his health, with his pension and his house by the lake.',
          '法不責眾，案子沒有人敢審，於是連他也沒有人審。曹提舉告病還鄉，俸祿照領，湖邊的宅子照住。',
        ),
        say(
          'aunt',
          'happy',
          'Yue-niang, nine sacks. I’ve drunk some of it, it was a long way.',
          '悅娘，九袋。路太遠，我先喝了兩口。',
        ),
        say('player', 'happy', 'Auntie! Are you staying?', '姑姑！妳不走了吧？'),
        say(
          'aunt',
          'normal',
          'Look at them all, shouting their numbers. Somebody will have to walk them home, and see that he leaves them alone.',
          '你看看，一個個把數目喊得多響。總得有人送他們回家，再盯著那個人別去找麻煩。',
        ),
        say(
          'manager',
          'sad',
          'A hundred and seven bowls in, and three thousand lunches out. They have eaten the seed rice. Someone is eating the window box.',
          '收回一百零七碗，開出去三千份午飯。存糧吃光了，有人正在吃窗台上那盆蔥。',
        ),
        say('aunt', 'normal', 'A hundred and seven? Who’s the defaulter?', '一百零七？是誰賴帳？'),
        narrate(
          'You go to the pot, fill a bowl, carry it round to the front of your own counter, and put it down.',
          '你走到鍋邊，盛了一碗，繞到自家櫃台前面，放下。',
        ),
        say('player', 'happy', '{{name}}. No sacks.', '{{name}}，零袋。'),
        say(
          'manager',
          'happy',
          'Received with thanks. Now, about the washing up.',
          '如數收訖。接下來，洗碗。',
        ),
      ),
    ],
    rewards: {
      reputation: 2,
      mood: 15,
      fatigue: 30,
      cleanliness: -40,
      food: { rice: -6, flour: -6, greens: -6 },
      boon: { kind: 'traffic', times: 1.5, days: 10 },
      exp: 150,
    },
  },
];
