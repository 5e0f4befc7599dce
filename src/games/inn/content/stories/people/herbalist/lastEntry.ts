import { phrase } from '../../../phrase';
import { branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { heartOf } from '../hearts';
import { chapter } from '../outline';

const BLOCK_CUTTER = phrase('Block Cutter', '老刻工');

export const LAST_ENTRY: Story[] = [
  chapter('herbalist', 3, {
    title: phrase('The Last Entry', '最後一味'),
    scenes: [
      scene(
        'river',
        ['player', 'herbalist'],
        narrate(
          'The boat to the printer’s at Fuyang takes all day. Bai Zhi holds volume ten on her knees, wrapped in three oilcloths.',
          '去富陽書坊的船要走一整天。白芷把第十卷擱在膝上，外頭包了三層油布。',
        ),
        say(
          'herbalist',
          'normal',
          'Entries finished: eleven. Remaining: angelica, or bai zhi. He found me asleep in a patch of it. Imagination: absent.',
          '已補：十一味。尚缺：白芷。他是在白芷叢裡撿到我的。取名的本事：全無。',
        ),
        say(
          'player',
          'normal',
          'That grows in every ditch. Why leave it till last?',
          '那不是田邊到處都有？怎麼留到最後？',
        ),
        say(
          'herbalist',
          'sad',
          'Probable cause: it did not interest him. Drafts found: none.',
          '推測原因：不值一寫。底稿：無。',
        ),
      ),
      scene(
        'town',
        ['player', 'herbalist'],
        say(
          BLOCK_CUTTER,
          'normal',
          'Volume three, leaf nine. I can drill out a word and plug in two thin ones. It’ll always show, mind.',
          '卷三第九頁。挖掉一個字，補塊木頭，擠兩個進去。先說好，看得出補過。',
        ),
        say(
          'herbalist',
          'normal',
          'It should show. A healed wound has a scar.',
          '就是要看得出。傷口癒合，理當留疤。',
        ),
        say(
          BLOCK_CUTTER,
          'normal',
          'Odd that he missed it. Sat on that stool three days with the proofs. Had one upside down, I remember. I didn’t like to say.',
          '怪了，他怎麼沒校出來？就坐那張凳子，校了三天。有一張還拿反了，我沒好意思講。',
        ),
        say('herbalist', 'surprised', 'Upside down. That is a symptom.', '拿反了。這是症狀。'),
        say(
          'herbalist',
          'sad',
          'One: he walked with a hand on my shoulder. Two: he had me read aloud, for my education. Three: he gave the copying to a child.',
          '其一，走路必搭我的肩。其二，要我念書給他聽，說是考我。其三，那麼要緊的稿子，交給孩子抄。',
        ),
        say(
          'herbalist',
          'angry',
          'Diagnosis: he was going blind. Cause: forty years of tasting things. And he sat there turning pages, the vain old fool, sooner than tell me.',
          '診斷：失明。病因：嘗藥四十年。這死要面子的老頭，寧可坐在那裡翻紙，也不告訴我。',
        ),
        say('player', 'normal', 'Then it wasn’t only your mistake.', '那就不全是妳的錯。'),
        say(
          'herbalist',
          'sad',
          'It is not a pill. It does not halve. We each have a full dose.',
          '這不是藥丸，不能剖半。現在是一人一整劑。',
        ),
        say(
          BLOCK_CUTTER,
          'normal',
          'You’ll be the girl, then. He left a sheet for the end of volume ten. I couldn’t cut it. Lines all on top of each other.',
          '這麼說，妳就是那個丫頭。他留過一張紙，說排在第十卷最後。字全疊在一塊，我沒法刻。',
        ),
        narrate('She can read it. She takes her time.', '她認得。她認了很久。'),
        say(
          'herbalist',
          'normal',
          '“Bai zhi. Sharp. Comes up in poor ground. Disagreeable at first taste. Taken daily for sixteen years, with no ill effects.”',
          '「白芷，味辛。瘠地亦生。初嘗嗆人。余日日服之，十有六年，未見其害。」',
        ),
        say(
          'herbalist',
          'sad',
          '“Warm.” He has written that three times. He can’t have known whether the brush had ink on it.',
          '「性溫。」這兩個字寫了三遍。他大概不知道筆上還有沒有墨。',
        ),
        narrate(
          'The block cutter finds something to sharpen at the far end of the shop.',
          '老刻工忽然想起有把刀該磨，走到鋪子那頭去了。',
        ),
        say(
          'herbalist',
          'sad',
          'Observers: one. Bias: severe. It is not fit to print. Is it?',
          '試藥者：一人。偏心：嚴重。依例不可刊印。可以嗎？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Print it as he wrote it. All three warms.', '照原樣印，三個性溫都留著。'),
        effects: { affection: { herbalist: 20 }, personality: { benevolent: 4 } },
        reply: [
          say(
            'herbalist',
            'normal',
            'Likely result: readers will diagnose a copying error.',
            '預後：讀者會斷為抄寫之誤。',
          ),
          say('herbalist', 'happy', 'They will be wrong. I shall enjoy that.', '那是他們誤診。我很期待。'),
        ],
        nextStoryId: 'herbalist.3.printed',
      },
      {
        text: phrase('Add a note: has done harm. See volume three.', '加一行小註：曾誤人，見卷三。'),
        effects: { affection: { herbalist: 25 }, personality: { righteous: 5, benevolent: -2 } },
        reply: [
          say(
            'herbalist',
            'happy',
            'Correct. Any drug that works has done harm. Bitter, and indicated. Anyone else would have given me syrup.',
            '正確。凡有效之藥，皆曾傷人。此話味苦，對症。換了別人，只會給我糖漿。',
          ),
        ],
        nextStoryId: 'herbalist.3.printed',
      },
      {
        text: phrase('I have nine pages that bear him out.', '我那九頁紀錄可以作證。'),
        needs: { flags: ['herbalistNotesKept'] },
        effects: { affection: { herbalist: 30 }, personality: { humble: -2 } },
        reply: [
          say(
            'herbalist',
            'surprised',
            'The mushroom notes? You kept those? The patient was poisoned at the time.',
            '毒菇那份醫案？你還留著？病家當時神智不清。',
          ),
          say(
            'herbalist',
            'happy',
            'Still. Observers: two. “Confirmed by {{name}}, innkeeper.” Small type.',
            '不過，試藥者：兩人。「客棧東家{{name}}覆驗無誤。」刻小字。',
          ),
        ],
        nextStoryId: 'herbalist.3.printed',
      },
      {
        text: phrase(
          'Your name is on the warnings. Put it on the cover too.',
          '告示上有妳的名字，封面也該有。',
        ),
        needs: { flags: ['herbalistSigned'] },
        effects: { affection: { herbalist: 30 }, personality: { righteous: 3, humble: -3 } },
        reply: [
          say(
            'herbalist',
            'normal',
            'Under his. Then adverse reactions will know where to go.',
            '列於其後。也好，服後不適者，才知道找誰。',
          ),
        ],
        nextStoryId: 'herbalist.3.printed',
      },
    ],
  }),
  branch('herbalist.3.printed', {
    scenes: [
      nightScene(
        'river',
        ['player', 'herbalist'],
        narrate(
          'She checks the plugged block with her eyes, then with her thumb. On the boat home she has nothing to hold, and takes your wrist.',
          '補好的那塊版，她用眼睛校一遍，又用指頭校一遍。回程船上她手裡空了，便抓過你的手腕。',
        ),
        say('player', 'normal', 'Well? What’s wrong with me?', '怎麼樣？我又哪裡不好？'),
        say(
          'herbalist',
          'happy',
          'Findings: none. Keep still. I am not finished.',
          '診察：無病。別動，還沒把完。',
        ),
      ),
    ],
    rewards: { items: ['medicalBook'], exp: 80 },
    nextStoryId: heartOf('herbalist'),
  }),
];
