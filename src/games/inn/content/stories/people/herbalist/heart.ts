import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { heart } from '../hearts';

export const HEART: Story[] = heart('herbalist', {
  title: phrase('A Second Opinion', '會診'),
  scene: nightScene(
    'storage',
    ['player', 'herbalist'],
    narrate(
      'Bai Zhi has shut the door, and put a case record in front of you. The patient’s name has been covered with a slice of ginger.',
      '白芷關上門，把一份醫案推到你面前。病人的名字用一片薑蓋住了。',
    ),
    say(
      'herbalist',
      'normal',
      'Female, twenty-five. Sleeps well. Eats well. Symptom: on hearing one particular innkeeper on the stairs, stops being annoyed.',
      '女，二十五歲。眠佳，食佳。症狀：聽見某位客棧東家下樓，火氣即退。',
    ),
    say(
      'herbalist',
      'normal',
      'Mushrooms ruled out. Two conditions present this way. Both are lifelong. Both are benign. I would not treat either.',
      '已排除毒菇。此症有兩種可能，皆屬終身，皆屬良性，皆不必治。',
    ),
    say(
      'herbalist',
      'sad',
      'One cannot take one’s own pulse. Second opinion, please. Be exact.',
      '醫不自醫，故請會診。診斷要準，不要客氣。',
    ),
  ),
  love: {
    text: phrase('It’s love. I have the same complaint.', '是相思。我也得了。'),
    reply: [
      narrate(
        'She takes your wrist, and then her own. She counts for a good deal longer than is needed.',
        '她搭上你的脈，又搭上自己的，數了很久，遠遠超過該數的時候。',
      ),
      say(
        'herbalist',
        'happy',
        'Rapid. Both. So it is contagious. I ought to warn the public.',
        '脈數。兩人皆是。可見會傳染，理當通報。',
      ),
      say(
        'herbalist',
        'happy',
        'Prescription: the patient, daily, for life. Not to be taken with anyone else. Come here. First dose.',
        '處方：你，每日一服，終身不可停。忌與他人同服。過來，頭一帖。',
      ),
    ],
    later: [
      scene(
        'yard',
        ['player', 'herbalist'],
        say('herbalist', 'normal', 'Tongue. Good. Eyes. Good. Wrist.', '舌頭。可。眼睛。可。手腕。'),
        say(
          'herbalist',
          'happy',
          'The examination ended some time ago. This is a different procedure.',
          '診察早已結束。現在這個，是另一種療程。',
        ),
      ),
      scene(
        'storage',
        ['player', 'herbalist'],
        say(
          'herbalist',
          'angry',
          'You were out for six hours. Findings: poor appetite, listening at doors, two jars mislabelled. The books say nothing about withdrawal.',
          '你出門三個時辰。其間症狀：食少，頻頻望門，藥籤貼錯兩張。醫書沒寫停藥會這樣。',
        ),
        say(
          'herbalist',
          'happy',
          'Go where you like. But give me notice, so that I can reduce the dose gradually.',
          '要去哪裡隨你。但須事先告知，我好逐日減量。',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'herbalist'],
        say(
          'herbalist',
          'normal',
          'I have stopped tasting unknown mushrooms. Reason: I have calculated your likely span, and I intend to be present for all of it.',
          '來歷不明的菇，我戒了。原因：我推算過你的壽數，打算全程在場。',
        ),
        say(
          'herbalist',
          'happy',
          'Ninety-one, if you give up fried things. Eighty-eight if not. I will allow the fried things.',
          '忌油炸，可到九十一。不忌，八十八。准你吃。',
        ),
      ),
    ],
  },
  friendship: {
    text: phrase('It’s a true friend. Rare, and I have it too.', '是知己。很罕見，我也得了。'),
    reply: [
      say(
        'herbalist',
        'happy',
        'A friend. Yes. That accounts for everything. I had read of it, but never expected a case of my own.',
        '知己。對，諸症皆合。書上讀過，沒想到自己能得。',
      ),
      narrate(
        'She writes it in, checks it twice, and takes the ginger off the name. Then she adds yours beside it.',
        '她把診斷填上，校了兩遍，揭掉名字上那片薑，又在旁邊添上你的。',
      ),
      say(
        'herbalist',
        'happy',
        'Liquorice. That is you. Sweet, common, and makes every harsh drug fit to swallow. No prescription of mine goes without.',
        '你是甘草。味甘，性平，再烈的藥配上你都能入口。我的方子，帖帖少不了。',
      ),
    ],
    later: [
      scene(
        'storage',
        ['player', 'herbalist'],
        say(
          'herbalist',
          'happy',
          'For you. One gourd, refilled on the first and the fifteenth. It cures nothing. Contents: plum juice.',
          '給你。葫蘆一只，初一、十五換新。不治任何病。成分：酸梅湯。',
        ),
        narrate(
          'It is the first thing she has ever brewed only because somebody likes it.',
          '只因為有人愛喝就熬的東西，她這是頭一回做。',
        ),
      ),
    ],
  },
  notYet: say(
    'herbalist',
    'normal',
    'Insufficient evidence. Correct. Keep under observation, and come back in three months.',
    '證據不足，不下診斷。正確。繼續觀察，三個月後回診。',
  ),
  askAgain: [
    say(
      'herbalist',
      'normal',
      'Follow-up. Same patient, same slice of ginger. Symptoms: unchanged. Your diagnosis, please.',
      '回診。同一位病人，同一片薑。症狀：如前。請下診斷。',
    ),
  ],
});
