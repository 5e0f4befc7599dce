import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const CONFIDENCES: Story[] = [
  talk(
    'herbalist',
    4,
    scene(
      'yard',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'normal',
        'Case: the blacksmith’s wife. Complaint: a pain, weekly, never in the same place. Findings: none.',
        '病家：鐵匠娘子。主訴：疼，數日一發，部位不定。診察：無病。',
      ),
      say(
        'herbalist',
        'normal',
        'History: one daughter, lately married to Shaoxing. Length of each visit: an hour.',
        '病史：獨生女新嫁紹興。每回就診：半個時辰。',
      ),
    ),
    {
      text: phrase('Sell her something harmless.', '隨便賣她點吃不壞的。'),
      effects: { affection: { herbalist: -4 }, personality: { righteous: -2 } },
      reply: [
        say(
          'herbalist',
          'angry',
          'No. A lie is not a drug. I do not dispense it.',
          '不可。謊話不入藥，我不開。',
        ),
      ],
    },
    {
      text: phrase('Tell her the truth.', '跟她說實話。'),
      effects: { affection: { herbalist: 2 }, personality: { righteous: 1 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'Already administered. Reaction: tears. She said that no other doctor had found the place.',
          '已投此藥。反應：大哭。自述總算有大夫按對地方。',
        ),
      ],
    },
    {
      text: phrase('Prescribe something that only grows in Shaoxing.', '開一味只有紹興才有的藥。'),
      effects: { affection: { herbalist: 5 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'To be picked in person. Dose: twice a year, a month each time. Sound medicine.',
          '須本人親採。劑量：一年兩次，每次一月。此方對症。',
        ),
      ],
    },
  ),
  talk(
    'herbalist',
    5,
    scene(
      'storage',
      ['player', 'herbalist'],
      narrate(
        'Bai Zhi is labelling jars. Her nose is red and she is wearing a quilt.',
        '白芷裹著棉被在寫藥籤，鼻頭通紅。',
      ),
      say(
        'herbalist',
        'angry',
        'Nose: blocked. Head: hot. It is not a cold. I am observing a cold from the inside.',
        '鼻：塞。額：燙。此非著涼，是就近觀察風寒。',
      ),
    ),
    {
      text: phrase('Tongue.', '舌頭。'),
      effects: { affection: { herbalist: 5 }, personality: { humble: -1 } },
      reply: [
        say(
          'herbalist',
          'surprised',
          'Manner: abrupt. Effect on patient: alarming. Is that what it is like?',
          '口氣：生硬。病家感受：驚恐。原來是這種感覺？',
        ),
        say('herbalist', 'normal', 'Ahh.', '啊——'),
      ],
    },
    {
      text: phrase('You poor, poor thing.', '哎呀，好可憐喔。'),
      effects: { affection: { herbalist: -2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'Sympathy: no known effect on fever. Hot water: some. Fetch the second.',
          '同情：無退燒之效。熱水：有。去拿後者。',
        ),
      ],
    },
    {
      text: phrase('Observe it from bed. I’ll do the labels.', '回床上觀察，藥籤我來寫。'),
      effects: { affection: { herbalist: 2 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'Prescription accepted. I shall check every label, in the lying position.',
          '此方可用。藥籤仍須逐張覆驗，改採臥姿。',
        ),
      ],
    },
  ),
  talk(
    'herbalist',
    6,
    nightScene(
      'yard',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'normal',
        'First case: Ding Da, boatman. Second case: female, about fifty, name unknown. Her street just called her Thread.',
        '第一例：丁大，撐船的。第二例：女，年約五十，姓名不詳。街坊只叫她賣線的。',
      ),
      say(
        'herbalist',
        'sad',
        'Cured, to date: two hundred and six. I keep applying that to the two. It is not the antidote.',
        '至今治癒：二百零六人。我一再拿這個數去敷那兩個。不對症。',
      ),
    ),
    {
      text: phrase('You were a child. It wasn’t your fault.', '妳那時還小，不怪妳。'),
      effects: { affection: { herbalist: -3 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'sad',
          'That is poppy syrup. Relief: one hour. Then the patient needs more.',
          '此話是麻藥。藥效：半個時辰。過後須再服，且會成癮。',
        ),
      ],
    },
    {
      text: phrase('No, it isn’t. What do you know about her?', '是抵不了。她是個怎樣的人？'),
      effects: { affection: { herbalist: 5 }, personality: { righteous: 1 } },
      reply: [
        say(
          'herbalist',
          'sad',
          'Knees: bad. Habits: gave long measure. She was saving for a stool.',
          '膝：不良。習性：量線總多給一截。正在存錢買凳子。',
        ),
        say(
          'herbalist',
          'normal',
          'I have told nobody that. Divided into two doses, it is easier to keep down.',
          '此案未曾示人。分作兩服，好像比較嚥得下。',
        ),
      ],
    },
    {
      text: phrase('Say nothing, and help her turn the drying roots.', '不說話，幫她翻架上的藥材。'),
      effects: { affection: { herbalist: 3 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'Technique: wrong. Effect: soothing. Continue.',
          '手法：錯誤。效果：安神。繼續。',
        ),
      ],
    },
  ),
];
