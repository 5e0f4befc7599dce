import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

export const MUSHROOM: Story[] = [
  chapter('herbalist', 1, {
    title: phrase('A Pleasant Symptom', '和顏悅色之症'),
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'Boss, I don’t wish to alarm you. Miss Bai has just told me that I look well.',
          '東家，有件事，您聽了別慌。白姑娘方才說我氣色很好。',
        ),
        say(
          'player',
          'surprised',
          'Yesterday she gave your spleen until winter.',
          '她昨天不是才說你的脾撐不過冬天？',
        ),
        say(
          'manager',
          'normal',
          'She has also thanked the broom. She is in the storeroom.',
          '她還向掃帚道了謝。人在庫房。',
        ),
      ),
      scene(
        'storage',
        ['player', 'herbalist'],
        say(
          'herbalist',
          'happy',
          'Boss! What a lovely head you have. Sit anywhere, but mind the little people.',
          '東家！你的頭長得真好。隨便坐，別壓到那些小人。',
        ),
        say('player', 'surprised', 'What have you eaten?', '妳吃了什麼？'),
        say(
          'herbalist',
          'happy',
          'Half a grey mushroom, an hour ago. Take this down, please. My hands have gone to stay with friends.',
          '灰色的菇，半朵，半個時辰前。麻煩你記一下，我的手出門作客去了。',
        ),
        say(
          'herbalist',
          'happy',
          'Pulse, quick. Tongue, numb. Patient finds other people delightful. Underline that, it’s the worst one.',
          '脈快，舌麻，看誰都順眼。最後這項圈起來，這項最嚴重。',
        ),
        say('player', 'angry', 'You poisoned yourself on purpose?', '妳是故意中毒的？'),
        say(
          'herbalist',
          'normal',
          'Doctor Wen tasted everything in his Herbal. Nine volumes are in print. He died with twelve entries left in the tenth.',
          '《溫氏本草》裡每一味藥，師父都親口嘗過。印了九卷，第十卷還差十二味，他就走了。',
        ),
        say(
          'herbalist',
          'happy',
          'I have done seven. When it’s finished, they will have to print the whole thing again. All of it. Every page.',
          '我補了七味。等補齊了，書坊就得整部重印。整部喔，每一頁都要。',
        ),
        narrate(
          'She beams along the shelf at something a few inches high. Then she stops beaming.',
          '她笑咪咪地望著架上某個三寸高的東西，望著望著，不笑了。',
        ),
        say(
          'herbalist',
          'sad',
          'That one’s carrying a word. Put it back. You, in the hat. That goes in volume three.',
          '那個小人扛著一個字。放回去。戴帽子的，就是你，那是第三卷的。',
        ),
        say('player', 'normal', 'Which word?', '什麼字？'),
        say(
          'herbalist',
          'happy',
          'He’s gone down a mousehole. Has anyone told you how restful your ears are?',
          '鑽進老鼠洞了。有沒有人說過，你的耳朵看了很舒服？',
        ),
      ),
      scene(
        'storage',
        ['player', 'herbalist', 'manager'],
        say(
          'manager',
          'normal',
          'This was on her bench. The label says, “Antidote. Not before dawn, however nice I am.”',
          '她桌上擱著這個。籤上寫：解藥，天亮前不准給，我再和氣也不准。',
        ),
        say(
          'herbalist',
          'normal',
          'Stop a course halfway and you never see the last symptom! And it only grows one week in the year!',
          '療程做一半，就看不到最後的症狀了呀！這菇一年只長七天呢！',
        ),
        say('player', 'normal', 'And how might it end?', '後頭可能有什麼？'),
        say('herbalist', 'happy', 'That’s the exciting part!', '就是不知道才好玩呀！'),
      ),
    ],
    choices: [
      {
        text: phrase('Sit up till dawn and write down every word.', '陪她到天亮，一字不漏記下來。'),
        effects: {
          affection: { herbalist: 15 },
          personality: { cautious: -3 },
          fatigue: 10,
          flags: ['herbalistNotesKept'],
        },
        reply: [
          narrate(
            'You fill nine pages. At cockcrow she is sick in a bucket, and reads them.',
            '你記了九頁。雞叫時她抱著木桶吐完，接過去看。',
          ),
          say(
            'herbalist',
            'normal',
            '“Patient says she likes it here.” Delirium. Your handwriting suggests worms. Keep these somewhere dry.',
            '「病人自稱喜歡這裡。」這是胡話。看你的字，肚裡恐怕有蟲。拿去收好，別受潮。',
          ),
        ],
      },
      {
        text: phrase('Hold her nose and pour the antidote in.', '捏住她鼻子，把解藥灌下去。'),
        effects: { affection: { herbalist: -5 }, personality: { benevolent: 4, cautious: 5 } },
        reply: [
          say(
            'herbalist',
            'angry',
            'One year’s work: ruined. Cause: you. Complexion: wet paper.',
            '一年工夫：全毀。病因：你。面色：如泡爛的草紙。',
          ),
          say('manager', 'happy', 'There she is.', '好了，人回來了。'),
        ],
      },
      {
        text: phrase('Eat the other half. One case proves nothing.', '吃掉另外半朵，一個人不算數。'),
        effects: {
          affection: { herbalist: 20 },
          personality: { cautious: -8 },
          fatigue: 15,
          satisfaction: -3,
        },
        reply: [
          narrate(
            'The manager takes the notes. By his account, you and Bai Zhi spend five hours each insisting that the other go through the door first.',
            '紀錄改由掌櫃來寫。據他記載，你和白芷在門口互相禮讓了兩個半時辰。',
          ),
          say(
            'herbalist',
            'normal',
            'Judgement: idiotic. Value: considerable. I have never had a second case to compare. Drink this.',
            '此舉：極蠢。價值：極高。我頭一回有第二例可以對照。服下。',
          ),
        ],
      },
    ],
  }),
];
