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
        say('herbalist', 'surprised', 'Knees? Move.', '膝蓋？讓開。'),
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
          'Four years. I make it fresh on the first and the fifteenth.',
          '四年。每逢初一、十五換新的。',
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
          'They printed five hundred. I buy them when I see them. I know of two deaths. A boatman, and a woman who sold thread.',
          '一共印了五百部，我見一本買一本。我查得到的，死了兩個。一個撐船的，一個賣線的。',
        ),
        say('constable', 'angry', 'So the great Doctor Wen got it wrong.', '原來是溫神醫寫錯了。'),
        say(
          'herbalist',
          'sad',
          'I thought so. I hated him for a year, and swept his grave very badly. Then I found his draft.',
          '我原先也這麼想，恨了他一年，墳都故意不掃乾淨。後來我翻到他的底稿。',
        ),
        say(
          'herbalist',
          'sad',
          '“Do not take with wine.” I made the fair copy for the printer. I was fourteen, and there was a fair on.',
          '「勿與酒同服。」送去書坊的那份是我抄的。那年我十四歲，外頭有廟會。',
        ),
        say(
          'herbalist',
          'sad',
          'I finished early. He gave me two coppers for being so quick.',
          '我抄得特別快。他誇我俐落，賞了我兩文錢。',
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
          'Use mine, and nobody takes medicine from me again. Use none, and they will believe the book.',
          '寫我的名字，往後沒人敢吃我的藥。不寫名字，大家只會信書。',
        ),
        say(
          'herbalist',
          'sad',
          'Boss, I can’t examine this one. I am too near the patient.',
          '東家，這一症我看不了。醫不自醫。',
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
            'People will cross the road to avoid me. They will have to read it first. Good.',
            '以後大家見了我會繞路。繞路之前，總得先把告示看完。很好。',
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
            'A hundred and thirty-eight to go. Thank you. I shall keep the gourd filled.',
            '還剩一百三十八本。多謝。葫蘆我還是帶著。',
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
            'It will work, so I shan’t stop you. Don’t speak to me until the day after tomorrow.',
            '這法子有效，所以我不攔。後天以前，別跟我說話。',
          ),
        ],
      },
    ],
  }),
];
