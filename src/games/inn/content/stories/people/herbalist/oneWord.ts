import { phrase } from '../../../phrase';
import { narrate, nightScene, say, type Story } from '../../script';
import { chapter } from '../outline';

const WOOL_MERCHANT = phrase('Wool Merchant', '毛料商');

export const ONE_WORD: Story[] = [
  chapter('herbalist', 2, {
    title: phrase('Three Men, One Jar', '三人一罈酒'),
    scenes: [
      nightScene(
        'rooms',
        ['player', 'constable'],
        narrate(
          'A lodger has dropped at supper, blue to the lips. Constable Lu, who was two tables away, has come upstairs still holding a bowl.',
          '一位房客晚飯吃到一半倒了，嘴唇發紫。陸捕頭正好在隔兩桌，端著碗就上了樓。',
        ),
        say(
          'constable',
          'normal',
          'Three men shared one jar of your wine. Two are downstairs singing. What did this one have that they didn’t?',
          '三個人喝你們同一罈酒，兩個還在樓下唱歌。這一個多吃了什麼？',
        ),
        say('player', 'normal', 'Nothing. He only complained about his knees.', '沒有啊，他只抱怨過膝蓋疼。'),
      ),
      nightScene(
        'rooms',
        ['player', 'herbalist', 'constable'],
        say('herbalist', 'surprised', 'Knees. Blue lips. Wine. Move.', '膝痛。唇紫。飲酒。讓開。'),
        narrate(
          'She unstops the gourd that she always carries and empties it into him. He coughs, and slowly turns a better colour.',
          '她拔開那只從不離身的葫蘆，整壺灌了下去。那人嗆了幾聲，臉上慢慢有了血色。',
        ),
        say(
          WOOL_MERCHANT,
          'sad',
          'I only took my frostroot. With warm wine, as the book says. It’s there in my bag.',
          '我不過吃了點霜根，照書上說的配溫酒。書就在包袱裡。',
        ),
        say(
          'constable',
          'normal',
          'Wen’s Herbal, volume three. “For aching joints. Do take with wine.” Miss Bai, you never felt his pulse.',
          '《溫氏本草》卷三：「治骨痛，與酒同服。」白姑娘，妳剛才沒把脈。',
        ),
        say(
          'constable',
          'normal',
          'And that takes a day to brew, by the smell. How long have you been carrying the cure for this man?',
          '聞這味道，少說得熬一天。這個人的解藥，妳帶在身上多久了？',
        ),
        say(
          'herbalist',
          'normal',
          'Four years. Brewed fresh on the first and the fifteenth. Potency falls off after that.',
          '四年。初一、十五各煎一次。逾期藥力減半。',
        ),
      ),
      nightScene(
        'storage',
        ['player', 'herbalist', 'constable'],
        narrate(
          'She moves some sacks. Behind them are sixty-one copies of volume three.',
          '她搬開幾只麻袋。後頭疊著六十一本書，全是卷三。',
        ),
        say(
          'herbalist',
          'normal',
          'Printed: five hundred. Recovered: these. Known deaths: two. A boatman, and a woman who sold thread.',
          '印行：五百部。收回：這些。已知死者：二人。一個撐船的，一個賣線的。',
        ),
        say('constable', 'angry', 'So the great Doctor Wen got it wrong.', '原來是溫神醫寫錯了。'),
        say(
          'herbalist',
          'sad',
          'That was my diagnosis. I hated him for a year, and swept his grave very badly. Then I found his draft. Misdiagnosed.',
          '我原先也如此診斷，恨了他一年，墳都故意不掃乾淨。後來翻到底稿。是誤診。',
        ),
        say(
          'herbalist',
          'sad',
          'His words: “Do not take with wine.” Copyist: myself. Age: fourteen. Cause: there was a fair on.',
          '原文：「勿與酒同服。」抄寫者：我。年齡：十四。病因：外頭有廟會。',
        ),
        say(
          'herbalist',
          'sad',
          'I finished early. He prescribed a stick of candied haws, for being so quick.',
          '我抄得特別快。他誇我俐落，開了一串糖葫蘆給我。',
        ),
        say(
          'constable',
          'sad',
          'There’s no law against being fourteen. I can post a warning in every county, but it needs a sworn name.',
          '十四歲不犯法。我可以發文到各縣貼告示，只是得有人具名畫押。',
        ),
        say(
          'herbalist',
          'normal',
          'With my name: nobody takes my medicine again. Without: they go on believing the book. Both are toxic.',
          '具名：從此無人敢服我的藥。不具名：人人照舊信書。兩方皆有毒。',
        ),
        say(
          'herbalist',
          'sad',
          'I cannot prescribe here. I am too near the patient.',
          '此症我開不了方。醫不自醫。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Sign it. The first copy goes on our own door.', '具名吧，第一張貼在咱們門口。'),
        effects: {
          affection: { herbalist: 20 },
          personality: { righteous: 6 },
          reputation: -0.5,
          flags: ['herbalistSigned'],
        },
        reply: [
          narrate(
            'She reads the notice five times before she signs, and then has you read it.',
            '那張告示她校了五遍才畫押，畫完又要你再校一遍。',
          ),
          say(
            'herbalist',
            'normal',
            'Side effect: people will cross the road to avoid me. They will have to read it first. Acceptable.',
            '副作用：人人見我繞路。繞路之前，須先看完告示。可以接受。',
          ),
        ],
      },
      {
        text: phrase('No names. I’ll pay to have the copies called in.', '不具名，我出錢把書收回來。'),
        effects: { affection: { herbalist: 15 }, personality: { frugal: -5, righteous: -3 }, gold: -600 },
        reply: [
          narrate(
            'Booksellers are glad to be rid of an odd volume, and within the month they have sent in three hundred. She counts them every night.',
            '不成套的零本，書販樂得脫手，不出一個月就送來三百本。她每晚數一遍。',
          ),
          say(
            'herbalist',
            'sad',
            'Still at large: a hundred and thirty-eight. Improving, not cured. I shall keep the gourd filled.',
            '未收回：一百三十八本。病勢已緩，尚未斷根。葫蘆照帶。',
          ),
        ],
      },
      {
        text: phrase(
          'Blame Doctor Wen. The dead have no patients to lose.',
          '算在溫先生頭上，死人不怕丟飯碗。',
        ),
        effects: { affection: { herbalist: -10 }, personality: { righteous: -6, benevolent: 3 } },
        reply: [
          say(
            'constable',
            'normal',
            'It would be believed. I’ll write that the book is at fault, and leave it there.',
            '這樣是有人信。我只寫此書有誤，別的不提。',
          ),
          say(
            'herbalist',
            'angry',
            'Effective, so I shall not stop you. Avoid: speaking to me, for two days.',
            '此方有效，故不攔。忌：跟我說話，為期兩日。',
          ),
        ],
      },
    ],
  }),
];
