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
          'Eleven entries done. The twelfth is angelica. Bai zhi. He found me asleep in a patch of it, and was not an imaginative man.',
          '十一味補完了，最後一味是白芷。他是在白芷叢裡撿到我的，取名字向來不費心。',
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
          'I suppose it didn’t interest him. There isn’t even a draft.',
          '大概覺得沒什麼好寫。連底稿都沒有。',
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
        say('herbalist', 'normal', 'I want it to show.', '就是要看得出來。'),
        say(
          BLOCK_CUTTER,
          'normal',
          'Odd that he missed it. Sat on that stool three days with the proofs. Had one upside down, I remember. I didn’t like to say.',
          '怪了，他怎麼沒校出來？就坐那張凳子，校了三天。有一張還拿反了，我沒好意思講。',
        ),
        say('herbalist', 'surprised', 'Upside down.', '拿反了。'),
        say(
          'herbalist',
          'sad',
          'He walked with a hand on my shoulder. He had me read aloud, for my education. He gave the copying to a child.',
          '他走路總搭著我的肩。他要我念書給他聽，說是考我。那麼要緊的稿子，他交給一個孩子抄。',
        ),
        say(
          'herbalist',
          'angry',
          'He was going blind. Forty years of tasting things. And he sat there turning pages, the vain old fool, sooner than tell me.',
          '他看不見了。嘗了四十年的藥，嘗壞的。這死要面子的老頭，寧可坐在那裡翻紙，也不告訴我。',
        ),
        say('player', 'normal', 'Then it wasn’t only your mistake.', '那就不全是妳的錯。'),
        say(
          'herbalist',
          'sad',
          'It doesn’t divide. Now we each have a whole one.',
          '這不是藥，不能對分。現在是一人一整份。',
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
          'It’s one observer, and he’s biased. I can’t print it like this. Can I?',
          '只有一個人試過，這人還偏心。這樣不能印吧。能嗎？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Print it as he wrote it. All three warms.', '照原樣印，三個性溫都留著。'),
        effects: { affection: { herbalist: 20 }, personality: { benevolent: 4 } },
        reply: [
          say('herbalist', 'normal', 'Readers will take it for a copying error.', '看書的人會以為是抄錯了。'),
          say('herbalist', 'happy', 'Let them write in.', '讓他們來信好了。'),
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
            'Yes. Anything that works has. Thank you; anyone else would have been nice to me.',
            '對。有效的藥，沒有不曾傷人的。多謝，換了別人，只會安慰我。',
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
            'The mushroom? You kept those? I was poisoned.',
            '吃菇那晚的？你還留著？我那是中毒。',
          ),
          say(
            'herbalist',
            'happy',
            'Still, it is a second observer. “Confirmed by {{name}}, innkeeper.” Small type.',
            '不過，總算有第二個人了。「客棧東家{{name}}覆驗無誤。」刻小字。',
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
            'Under his. Then they will know where to complain.',
            '排在他後面。也好，要罵才找得到人。',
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
        say('herbalist', 'happy', 'Nothing. Keep still.', '沒有。別動。'),
      ),
    ],
    rewards: { items: ['medicalBook'], exp: 80 },
    nextStoryId: heartOf('herbalist'),
  }),
];
