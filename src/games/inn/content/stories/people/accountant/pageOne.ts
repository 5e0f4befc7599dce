import { phrase } from '../../../phrase';
import { branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const MATRON = phrase('Mother Fang', '方嬤嬤');

export const PAGE_ONE: Story[] = [
  chapter('accountant', 3, {
    title: phrase('Page One', '第一頁'),
    scenes: [
      nightScene(
        'rooms',
        ['player', 'accountant'],
        narrate(
          'There is a light under Qian’s door. He is burning two wicks. You go in without knocking.',
          '錢守一的門縫透著光。他居然點了兩根燈芯。你門也沒敲就進去了。',
        ),
        say(
          'accountant',
          'normal',
          'I need a sum checked. It is page one.',
          '有筆帳想請東家覆核。是第一頁。',
        ),
        narrate(
          'The writing is a child’s. “Owed to Mother Fang by Shouyi, found in a basket. One basket.” Eleven years of meals follow.',
          '是孩子的筆跡：「守一，籃中拾得，欠方嬤嬤如下。籃子一個。」底下是十一年的飯，一頓不漏。',
        ),
        say(
          'accountant',
          'normal',
          'I began it at seven. A benefactor had come to look at us, and he mentioned what we cost. I reconstructed the earlier years.',
          '七歲那年起的帳。有位善人來看我們，順口說了養一個要花多少。七歲以前的，是我推算的。',
        ),
        say(
          'accountant',
          'normal',
          'I added interest, at the pawnshop rate. Tomorrow I pay the last four taels. Is it right?',
          '利息照當鋪的算。明天再付四兩，就還清了。有沒有算錯？',
        ),
        say('player', 'normal', 'It’s right.', '沒有錯。'),
        say(
          'accountant',
          'sad',
          'You might look again. People often slip on the sevens.',
          '要不要再看一遍？逢七的地方最容易錯。',
        ),
        say('player', 'sad', 'It balances, Qian. It’s what you wanted.', '真的平了。你不是一直盼著這天嗎？'),
        say('accountant', 'sad', 'Yes. I am delighted.', '是。在下高興得很。'),
      ),
      scene(
        'town',
        ['player', 'accountant'],
        narrate(
          'Mother Fang, who cannot read, puts her thumb where he shows her. He rules two lines. They are perfectly straight.',
          '方嬤嬤不識字，他指哪裡，她就在哪裡按手印。他畫下兩道線，筆直筆直的。',
        ),
        say(
          'accountant',
          'normal',
          'The rice will continue. I have arranged it with a shop. It will not be necessary for me to call.',
          '米照舊會送，已經交代米行了。往後，在下就不必再來了。',
        ),
        say(MATRON, 'normal', 'Oh? Is that how it works?', '喔？是這樣算的啊？'),
        say(
          'accountant',
          'sad',
          'A creditor has to let one in. I have no other business here.',
          '欠著錢，才有道理上門。如今我跟這裡，沒有名目了。',
        ),
        narrate(
          'He gets as far as the gate, and stands there examining the hinge.',
          '他走到大門口，站住了，仔細研究起門軸來。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Ask Mother Fang if the bill left anything out.', '問方嬤嬤，帳上有沒有漏的。'),
        effects: { affection: { accountant: 25 }, personality: { benevolent: 4 } },
        reply: [
          say(
            MATRON,
            'normal',
            'Left out? He’s only put down what he saw.',
            '漏的？他記的，不過是他看見的。',
          ),
        ],
        nextStoryId: 'accountant.3.egg',
      },
      {
        text: phrase('Lie. You’ve just remembered a slip in the sevens.', '騙他：逢七那裡好像真錯了。'),
        effects: { affection: { accountant: 10 }, personality: { righteous: -4, benevolent: 3 } },
        reply: [
          say(
            'accountant',
            'sad',
            'There is none. I looked all night. But it was handsomely offered.',
            '沒有錯，我找了一整夜。不過這份人情，在下看見了。',
          ),
          say(MATRON, 'angry', 'Oh, for heaven’s sake. Come back here.', '真是夠了。你給我回來。'),
        ],
        nextStoryId: 'accountant.3.egg',
      },
      {
        text: phrase('Ask which column the porter’s coin went in.', '問他，腳夫那一兩記在哪一欄。'),
        needs: { flags: ['accountantCopperKept'] },
        effects: { affection: { accountant: 30 }, personality: { humble: 2, benevolent: 2 } },
        reply: [
          say(
            'accountant',
            'surprised',
            'None. It is still in my sleeve. It is owed to nobody, and it just stays.',
            '沒記，還在袖子裡。不欠誰，也沒名目，就這麼一直待著。',
          ),
          say(MATRON, 'normal', 'Fancy that. Come here, you silly boy.', '可不是嗎。過來，傻孩子。'),
        ],
        nextStoryId: 'accountant.3.egg',
      },
      {
        text: phrase('Someone has to inspect that new roof. Weekly.', '那片新屋頂，總得有人常來查。'),
        needs: { flags: ['accountantRoof'] },
        effects: { affection: { accountant: 25 }, personality: { frugal: 3 } },
        reply: [
          say(
            'accountant',
            'surprised',
            'Tiles do slip. It would be negligent not to.',
            '瓦是會鬆的。不查，那是失職。',
          ),
          say(
            MATRON,
            'angry',
            'Tiles! Must you have an excuse? Come here.',
            '還瓦呢！你非得有個藉口不可？過來。',
          ),
        ],
        nextStoryId: 'accountant.3.egg',
      },
    ],
  }),
  branch('accountant.3.egg', {
    scenes: [
      scene(
        'town',
        ['player', 'accountant'],
        say(
          MATRON,
          'normal',
          'The winter you were five, you had the spotted fever. There was an egg at the bottom of your congee every day for a month. Is that in there?',
          '你五歲那年冬天出疹子，粥底下天天埋著一顆蛋，埋了一個月。記了沒有？',
        ),
        say(
          'accountant',
          'surprised',
          'That was the year the hens died. There was not an egg in the city. What did you sell?',
          '那年鬧雞瘟，全城都沒有蛋。您賣了什麼？',
        ),
        say(MATRON, 'happy', 'Not telling.', '不告訴你。'),
        say(
          'accountant',
          'angry',
          'Madam, I cannot repay an unstated sum! It will be accruing! I shall have to come and ask you every week!',
          '沒有數目，叫我怎麼還！這是要生利息的！我只好三天兩頭來問了！',
        ),
        say(MATRON, 'happy', 'Come at supper time.', '挑吃飯的時候來。'),
        narrate(
          'Under the two straight lines he writes, “Eggs.” He blows on the ink, and blows on it for some time after it is dry.',
          '他在那兩道線底下添了一個「蛋」字，低頭吹墨。墨早乾了，他還在吹。',
        ),
      ),
    ],
    rewards: { boon: { kind: 'foodPrice', times: 0.8, days: 10 } },
  }),
];
