import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const ENDING_BOWL: Story[] = [
  {
    id: 'ending.bowl',
    kind: 'ending',
    title: phrase('Ending: Nobody Leaves Hungry', '結局：出門不挨餓'),
    triggerType: 'choice',
    triggerCondition: {},
    scenes: [
      nightScene(
        'lobby',
        ['player', 'commissioner'],
        narrate(
          'You send a note across the road: “You have a bowl of ours.” At the fourth watch he comes, alone, carrying it. It has been dusted.',
          '你往路對面送了張字條：「敝店有一只碗在您那裡。」四更天，他一個人捧著碗來了。碗擦得很乾淨。',
        ),
        say(
          'commissioner',
          'normal',
          'I have had it on my desk. I couldn’t think which heading to enter it under.',
          '一直擱在我案頭。想不出該記在哪一項底下。',
        ),
        narrate(
          'You fill it. Then you open the ledger, lay a chopstick on either side of one line, and turn it to face him.',
          '你把碗盛滿，翻開帳簿，用兩根筷子夾住其中一行，轉過去對著他。',
        ),
        say(
          'commissioner',
          'normal',
          '“Widow Qiu, one.” It’s a common name.',
          '「邱婆婆，一。」姓邱的人很多。',
        ),
        say(
          'player',
          'normal',
          'She showed them the way in. She knew it from bringing your lunch.',
          '路是她帶的。她天天給你送飯，所以認得。',
        ),
        say(
          'commissioner',
          'angry',
          'My mother died at home, of a chill. I sent her white rice all through that year. She had no need to steal.',
          '家母是在家裡受了風寒過世的。那一年我月月送白米回去，她用不著偷。',
        ),
        say('player', 'sad', 'She sent it back.', '她都退回來了。'),
        say('commissioner', 'sad', 'She said she had no appetite.', '她說她沒胃口。'),
        say(
          'player',
          'normal',
          'She carried one sack, and it took her all night. She wouldn’t eat from that either. She said your family had had its share.',
          '她扛了一袋，扛了一整夜。那鍋粥她也不肯喝，說你們家那一份，已經有人先拿了。',
        ),
        say(
          'commissioner',
          'sad',
          'She weighed nothing. The bearers thought there had been a mistake.',
          '她輕得不像話。抬棺的人還以為弄錯了。',
        ),
        say(
          'player',
          'normal',
          'She left her bowl on the tab. She told Auntie, “Keep it for my son. He’ll be hungry when he’s finished being frightened.”',
          '她那一碗寄在帳上。她跟姑姑說：「留給我兒子。等他怕完了，會餓的。」',
        ),
        narrate(
          'The lamp needs trimming twice before he moves. He gets the first spoonful down on the third attempt.',
          '燈芯剪了兩回，他才動。第一匙試了三次，才嚥下去。',
        ),
        narrate(
          'Nobody says that it’s all right. You think about Tofu Zhou, and you refill the bowl, and you go on thinking about Tofu Zhou.',
          '沒有人說「都過去了」。你想著豆腐周，替他添了一碗，添完還是想著豆腐周。',
        ),
      ),
      scene(
        'lobby',
        ['manager', 'commissioner', 'constable'],
        say(
          'commissioner',
          'normal',
          'Qingshan, you had the best hand in the office. “I, Cao, sold one thousand sacks. The rest were issued as relief, on my order.”',
          '青山，衙裡就數你的字好。寫：「曹某盜賣官糧一千袋。其餘一千袋，係奉曹某之命開倉放賑。」',
        ),
        say(
          'manager',
          'surprised',
          'On your order? Then there was no robbery.',
          '奉您的命？那就沒有劫倉這回事了。',
        ),
        say(
          'commissioner',
          'normal',
          'Only a hundred and eight porters, whom I slandered. And one whom I killed; give that a paragraph to itself. Constable, have you eaten?',
          '只有一百零八名腳夫，遭我誣告。其中一名被我害死，這一條另起一行。陸捕頭，用過早飯了嗎？',
        ),
        say('constable', 'normal', 'It can wait, sir.', '不急，大人。先辦正事。'),
      ),
      scene(
        'road',
        ['player', 'manager'],
        narrate(
          'He gets prison for life. In the county record, it is Cao who opened the granary, and what the hundred and eight did can never be told.',
          '他判了終身監禁。縣志上從此寫著，當年開倉的人是曹某；那一百零八個人做過的事，永遠不能說了。',
        ),
        say(
          'player',
          'sad',
          'Zhou’s granddaughter won’t speak to me. She heard that I gave him seconds.',
          '豆腐周的孫女不理我了。她聽說我還給他添了一碗。',
        ),
        say(
          'manager',
          'normal',
          'She may never. The gaol’s bowl goes at noon as usual? Very good. Boss, there is someone on the road with a jar.',
          '也許一輩子都不會理。牢裡那碗粥，中午照送？好。東家，路上有個人，抱著一只罈子。',
        ),
      ),
      scene(
        'lobby',
        ['player', 'aunt', 'manager'],
        say('aunt', 'happy', 'You would not believe the queue.', '你們不知道，那隊排得有多長。'),
        say('manager', 'happy', 'I said it would be that.', '我就說是排隊。'),
        say(
          'aunt',
          'normal',
          'No, keep your keys, {{name}}, I’ll be a guest. In and out, you know. Put it on the tab. Oh, look, we’re low on soy sauce. I’ll just...',
          '鑰匙你留著，{{name}}，我當客人就好，來來去去的，記帳。哎呀，醬油快沒了，我去……',
        ),
        say(
          'manager',
          'normal',
          'There are sixty jars in the store. Sit down, Yue-niang.',
          '庫房裡有六十罈。悅娘，坐下。',
        ),
        narrate('She sits. You put the rice on.', '她坐下了。你去下米。'),
      ),
    ],
    rewards: {
      reputation: 1,
      mood: 15,
      satisfaction: -5,
      affection: { manager: 30 },
      items: ['antiqueVase'],
      exp: 150,
    },
  },
];
