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
          'Proprietor, I request an independent audit. It is page one.',
          '東翁，在下有一筆帳，申請覆核。是第一頁。',
        ),
        narrate(
          'The writing is a child’s. “Owed to Mother Fang by Shouyi, found in a basket. One basket.” Eleven years of meals follow.',
          '是孩子的筆跡：「守一，籃中拾得，欠方嬤嬤如下。籃子一個。」底下是十一年的飯，一頓不漏。',
        ),
        say(
          'accountant',
          'normal',
          'Account opened at age seven, when a benefactor inspected us and mentioned our cost per head. Prior years are estimated.',
          '此帳七歲開立。當時有位善人來視察，順口提到每名的開銷。以前年度，係屬推估。',
        ),
        say(
          'accountant',
          'normal',
          'Interest compounded at the pawnshop rate. Balance outstanding, four gold, payable tomorrow. Do you find it correct?',
          '利息比照當鋪，利上滾利。尚欠四兩，明日到期。東翁核來，可有出入？',
        ),
        say('player', 'normal', 'It’s right.', '沒有錯。'),
        say(
          'accountant',
          'sad',
          'Might I request a recount? Sevens are notoriously liable to error.',
          '可否申請再核一遍？逢七之處，向來最易出錯。',
        ),
        say('player', 'sad', 'It balances, Qian. It’s what you wanted.', '真的平了。你不是一直盼著這天嗎？'),
        say(
          'accountant',
          'sad',
          'Quite so. Please record that I am delighted.',
          '正是。請記上一筆：在下十分欣慰。',
        ),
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
          'Rice will continue under a standing order. Further attendance by the undersigned will not be required.',
          '米糧已與米行立約，按期照送。往後立據人，即在下，毋須再到。',
        ),
        say(MATRON, 'normal', 'Oh? Is that how it works?', '喔？是這樣算的啊？'),
        say(
          'accountant',
          'sad',
          'A debtor has grounds to call, madam. With the account closed, I have no heading to come under.',
          '有欠款，才有事由上門。如今帳已結清，在下跟這裡，沒有名目了。',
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
            'There is no slip. I audited all night, in hope. But the offer is noted, Proprietor, with thanks.',
            '並無錯帳，在下巴望著查了一整夜。不過東翁這份人情，在下登記了。',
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
            'In none. It is still in my sleeve, unentered. Neither owed nor owing, and yet it is carried forward.',
            '哪一欄也沒記，還在袖子裡。不是應收，不是應付，卻一期一期結轉下來了。',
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
            'Tiles do depreciate! A weekly inspection would be no more than due diligence!',
            '瓦片確會折舊！定期盤查，乃是在下分內之責！',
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
          'Eggs! Not entered! But that was the year the hens died, there was none to be had at any price! Madam, what did you sell?',
          '蛋！漏列了！可那年鬧雞瘟，全城有行無市啊！您變賣了什麼？',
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
