import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const ENDING_ASHES: Story[] = [
  {
    id: 'ending.ashes',
    kind: 'ending',
    title: phrase('Ending: Nothing Owing', '結局：兩不相欠'),
    triggerType: 'choice',
    triggerCondition: {},
    scenes: [
      nightScene(
        'kitchen',
        ['player', 'manager'],
        narrate(
          'You sit up for two nights and read it aloud, over and over, until you can do it with the cover shut. Then you send across the road.',
          '你熬了兩夜，把帳簿從頭到尾念了一遍又一遍，念到合上也背得出來，才差人去路對面傳話。',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'manager', 'commissioner'],
        say(
          'commissioner',
          'normal',
          'May I see the last page? Only the total. Yes. That is what I made it, too.',
          '可以讓我看看最後一頁嗎？只看總數。對，跟我算的一樣。',
        ),
        say(
          'player',
          'normal',
          'No names. And your word that it ends here.',
          '名字不給看。還有，這件事到此為止。',
        ),
        say(
          'commissioner',
          'happy',
          'You have it. I keep my word, you know. It’s so seldom that anyone asks for the right thing.',
          '一言為定。我這個人其實很守信，只是很少有人開對條件。',
        ),
        narrate(
          'Twenty-three years of kitchen air have soaked into the paper. It burns very well. The tally goes into his sleeve.',
          '那些紙吸了二十三年的油煙，燒得很旺。銅符進了他的袖子。',
        ),
        say(
          'commissioner',
          'normal',
          'I had thought that I should feel hungry. Well. Good night.',
          '我還以為燒完了，就會覺得餓。罷了，告辭。',
        ),
      ),
      scene(
        'road',
        ['player', 'constable'],
        narrate(
          'By morning there is only flattened grass. The censor finds the accounts in perfect order.',
          '天亮時，路對面只剩一片壓平的草。御史查過了，帳目分毫不差。',
        ),
        say(
          'constable',
          'sad',
          'Vice-Minister. They’ve put up a stone to him at the Old Granary. “He Stood Alone Against the Mob.”',
          '戶部侍郎。舊常平倉前還替他立了碑，寫著「獨拒亂民」。',
        ),
        say(
          'constable',
          'normal',
          'And the case is closed, so I can sit down. I find I don’t much want to.',
          '案子銷了，我可以坐著吃飯了。可是不知怎麼，不太想坐。',
        ),
        say(
          'player',
          'sad',
          'Zhou’s granddaughter came by. She asked if there would be a trial.',
          '豆腐周的孫女來過，問什麼時候開堂。',
        ),
        say('constable', 'sad', 'What did you say?', '你怎麼說？'),
        say(
          'player',
          'sad',
          'I told her. She left her lunch. She’s the first who ever went out of here hungry.',
          '照實說了。她飯沒吃就走了。從這個門餓著出去的，她是頭一個。',
        ),
      ),
      scene(
        'lobby',
        ['player', 'manager', 'swordsman'],
        narrate(
          'Then others start to come, in ones and twos, from a long way off. Old people, mostly. They order plain congee and don’t say why.',
          '之後，陸續有人遠道而來，三三兩兩，多半是老人。他們只點一碗白粥，也不說為什麼。',
        ),
        say(
          phrase('Old Boatman', '老船夫'),
          'happy',
          'I’ve slept with my shoes on since the famine. Took them off last night. The wife complained.',
          '打從荒年起，我都是穿著鞋睡的。昨晚脫了，老太婆嫌臭。',
        ),
        say('player', 'normal', 'Wu the ferryman. Fourteen.', '擺渡的吳伯，十四袋。'),
        say(
          phrase('Old Boatman', '老船夫'),
          'surprised',
          'Fifteen! One burst. Fancy anybody knowing that.',
          '十五！有一袋半路破了。居然還有人記得。',
        ),
        say(
          'swordsman',
          'normal',
          'Seventy-odd people are going to die in their beds. It isn’t much of a ballad. I’ve been in ballads; this is better.',
          '七十幾個人，往後都能死在自家床上。這種事編不成曲子。曲子裡的日子我過過，沒這個好。',
        ),
      ),
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'A jar has come from Tianmu. She says a Vice-Minister has long ears, and she had better stay where the air is good.',
          '天目山寄來一罈醋。她說侍郎的耳朵長，她還是留在空氣好的地方。',
        ),
        say('player', 'sad', 'I’m sorry. I know you’d hoped.', '對不起，我知道你一直在等。'),
        say(
          'manager',
          'normal',
          'It’s two days’ walk. I have twenty-three years of days off.',
          '走兩天就到了。我存了二十三年的假。',
        ),
        narrate(
          'The oilcloth is still under the counter, folded small. You put up the shutters, saying the names over, and set the rice to soak.',
          '那三層油布還在櫃台底下，摺得小小的。你一邊上門板，一邊把名字默念一遍，然後去泡明天的米。',
        ),
        say('manager', 'happy', 'You left out the last one, Boss.', '東家，您漏了最後一個。'),
      ),
    ],
    rewards: { reputation: -2, mood: -5, satisfaction: 10, affection: { manager: 15 }, exp: 150 },
  },
];
