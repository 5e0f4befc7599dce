import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const VINEGAR: Story[] = [
  {
    id: 'main.8',
    kind: 'main',
    title: phrase('The Last Line', '最後一條'),
    triggerType: 'quest',
    triggerCondition: {
      year: 3,
      month: 7,
      day: 1,
      completedQuests: ['tianmu'],
      after: ['main.7'],
      daysSince: 10,
    },
    scenes: [
      scene(
        'mountain',
        ['player', 'manager'],
        narrate(
          'Your party found a hut high on Mount Tianmu, and a woman who beat them all at dice. You go up with the manager, who has changed his robe twice.',
          '派去的人在天目山上找到一間草屋，還跟屋主擲骰子，輸了個精光。你帶著掌櫃上山，他出門前換了兩次衣裳。',
        ),
      ),
      scene(
        'temple',
        ['player', 'aunt', 'manager'],
        say(
          'aunt',
          'happy',
          'There you are. Hold this end, I’m folding sheets.',
          '來啦？拉著這頭，我正在摺被單。',
        ),
        say('player', 'angry', 'Three years, Auntie! Where have you been?', '姑姑！三年了！妳到底去哪裡了？'),
        say(
          'aunt',
          'normal',
          'You’ve got thinner. Qingshan, you’ve got greyer. Did anyone do the third stair?',
          '你瘦了。青山，你頭髮白了。第三階修了沒有？',
        ),
        say('manager', 'normal', 'I’ve kept it as it was.', '照原樣留著。'),
        say('aunt', 'happy', 'Ridiculous man.', '死腦筋。'),
        narrate(
          'On the wall hang seventeen pairs of straw sandals, all worn through, and a map with a great many small ticks.',
          '牆上掛著十七雙磨穿的草鞋，還有一張地圖，上頭密密麻麻打滿了勾。',
        ),
        say(
          'player',
          'surprised',
          'You went to see them. Everyone in the book. With Cao’s men behind you?',
          '帳上的人，妳一個一個都去找了？後面還跟著曹提舉的人？',
        ),
        say(
          'aunt',
          'normal',
          'Nice boys. I took them round all the wrong houses by day and did the right ones at night. One’s married now. I introduced them.',
          '那幾個孩子不錯。白天我帶他們逛不相干的人家，夜裡才辦正事。有一個還成了親，我做的媒。',
        ),
        say(
          'aunt',
          'sad',
          'Thirty-one are graves. I told them anyway. I did Zhou’s last. It’s by a road, and it isn’t even a good road.',
          '有三十一個已經是墳了，我也照樣說一聲。老周的我最後才去。就在路邊，還不是什麼好路。',
        ),
        say('player', 'sad', 'Why did you ever write it down?', '當初為什麼要記下來？'),
        say(
          'aunt',
          'normal',
          'They’d done the best thing they would ever do, and they could never tell a soul. Corners together, dear.',
          '人家做了一輩子最好的一件事，卻到死都不能跟人講。角要對齊，乖。',
        ),
      ),
      nightScene(
        'mountain',
        ['player', 'aunt'],
        narrate(
          'After supper the manager washes up, slowly, so as to be left alone with her bowls. She takes you out to look at the clouds.',
          '飯後掌櫃搶著洗碗，洗得很慢。姑姑拉你到屋外看雲。',
        ),
        say(
          'player',
          'normal',
          'I counted your ticks. With you, that’s a hundred and seven. You’ve missed the last line, the one with the circle.',
          '地圖上的勾我數過，連妳在內一百零七個。還差最後一條，畫圈的那個。',
        ),
        say(
          'aunt',
          'normal',
          'Cutting a lock makes a fearful noise. We were all standing there, wondering what to do about the garrison.',
          '劈鎖的聲音大得嚇人。那晚大家站在倉門口，都在愁營裡的人聽見了怎麼辦。',
        ),
        say(
          'aunt',
          'normal',
          'I had my brother’s baby on my back. Six weeks old, nobody left to feed it, and it hadn’t made a sound for two days.',
          '我背上背著我哥的孩子。才滿月不久，沒人餵了，已經兩天沒出過聲。',
        ),
        say(
          'aunt',
          'sad',
          'I’d stopped looking round to check. And just as Han swung, it screamed the hill down. Nobody heard the lock, and that year nobody got up for a baby.',
          '我已經不敢回頭看了。結果老韓一劍下去，那孩子哇地哭了，哭得滿山都是。沒人聽見鎖響；那年頭，也沒人會為孩子哭起身。',
        ),
        say(
          'aunt',
          'happy',
          'Sacks carried, none. Had the very first bowl, off my finger. We hadn’t named you, you see. It didn’t seem worth the risk.',
          '扛米，零袋。頭一碗粥就是你吃的，我用手指沾著餵。那時還沒給你取名字，不敢取。',
        ),
        say(
          'player',
          'sad',
          'You left me the inn because I’m in the book.',
          '妳把客棧留給我，是因為我也在帳上。',
        ),
        say(
          'aunt',
          'normal',
          'So that’s a hundred and eight. {{name}}, a man called Cao is after you; do be careful. There. Tick.',
          '好，第一百零八個。{{name}}，有個姓曹的在找你，自己當心。行了，打勾。',
        ),
        narrate(
          'She wipes your face with the clean sheet, and tucks a thick letter into your collar: where each of them lives now.',
          '她拿剛摺好的被單替你抹了把臉，又往你衣襟裡塞了厚厚一封信，寫著每個人如今住在哪裡。',
        ),
        say(
          'aunt',
          'normal',
          'I can’t come down while he’s hunting. Any door I knock on, he’ll kick. You may have one question for the road. I might even answer it.',
          '他不罷手，我就不能下山，我敲哪家的門，哪家就遭殃。臨走讓你問一件事，說不定我還真的會答。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Who was Widow Qiu, who knew every door?', '那位熟門熟路的邱婆婆是誰？'),
        effects: { personality: { cautious: 4, benevolent: 3 }, flags: ['widowKnown'] },
        reply: [
          say(
            'aunt',
            'normal',
            'One sack, and it took her all night. She wouldn’t touch the congee. She used to bring her son’s lunch to that granary, you know.',
            '她只扛了一袋，扛了一整夜，粥卻一口也不肯喝。她從前天天去那座倉，給兒子送飯。',
          ),
          say(
            'aunt',
            'sad',
            'Qiu was her own name. Her husband’s was Cao. She left a message with me, if he’s ever sitting down. Lend me your ear.',
            '邱是她娘家的姓，夫家姓曹。她留了一句話，哪天那個人肯坐下來再說。耳朵過來。',
          ),
        ],
      },
      {
        text: phrase('What were my parents like?', '我爹娘是什麼樣的人？'),
        effects: { personality: { humble: 4, benevolent: 3 }, items: ['pendant'], mood: 10 },
        reply: [
          say(
            'aunt',
            'sad',
            'You scrape a pot from the left. Nobody taught you that. And this was hers; I got it back from the rice dealer.',
            '你刮鍋底都從左邊刮起，沒人教過你。這塊玉是你娘的，我從米商手裡討回來了。',
          ),
        ],
      },
      {
        text: phrase('Have you nothing to say to the manager?', '妳就沒有話要跟掌櫃說？'),
        effects: { personality: { cautious: -4 }, affection: { manager: 25 } },
        reply: [
          say(
            'aunt',
            'normal',
            'He’s been washing that one bowl for an hour. Stay out here and count clouds.',
            '那只碗他洗了半個時辰了。你待在外頭數雲，別進來。',
          ),
          narrate(
            'You hear no voices, only, after a while, two people drying up.',
            '屋裡沒有說話聲。過了一會兒，擦碗的聲音變成了兩個人的。',
          ),
        ],
      },
      {
        text: phrase('Ask nothing. Have Bai Zhi see to her feet.', '不問了，請白芷看看她的腳。'),
        needs: { hired: ['herbalist'] },
        effects: { personality: { benevolent: 6 }, affection: { herbalist: 15 }, flags: ['widowKnown'] },
        reply: [
          say(
            'herbalist',
            'angry',
            'Footprints: uneven. I followed them up. Feet: the worst I have met. Drink this, for pain. Side effect: talking.',
            '腳印：深淺不一，故跟來。雙腳：生平所見最劣。服下，止痛。副作用：話多。',
          ),
          say(
            'aunt',
            'happy',
            'Ooh. Did I ever tell you Widow Qiu was Cao’s mother? She left him a message. Come here, I’ll whisper it.',
            '哎呀，真舒服。我說過沒有？邱婆婆是姓曹的親娘，還留了句話給他。過來，我小聲告訴你。',
          ),
        ],
      },
    ],
    rewards: { items: ['letter'], reputation: 2, exp: 120 },
  },
];
