import { phrase } from '../../phrase';
import { narrate, say, scene, type Story } from '../script';

export const OPENING: Story[] = [
  {
    id: 'opening',
    kind: 'main',
    title: phrase('Gone for Vinegar', '出門打醋'),
    triggerType: 'time',
    triggerCondition: {},
    scenes: [
      scene(
        'road',
        [],
        narrate(
          'Three miles short of Lin’an, where the road bends and your feet give out, somebody has had the sense to put an inn.',
          '離臨安城還有十里，官道拐了個彎，腳也正好走不動了。不知是誰這麼懂事，在這裡開了一間客棧。',
        ),
        narrate(
          'Your aunt’s note is in your sleeve. It reads, in full: “Gone for vinegar. The inn is yours. Mind the third stair.”',
          '你袖子裡揣著姑姑的字條，全文如下：「我去打醋，客棧歸你。樓梯第三階小心。」',
        ),
      ),
      scene(
        'lobby',
        ['manager'],
        say(
          'manager',
          'normal',
          'You’re looking at the roof as though you might have to pay for it. You’ll be the heir. Shen Qingshan, manager.',
          '進門不看菜牌，先看屋頂漏不漏，想必是東家了。在下沈青山，這裡的掌櫃。',
        ),
        {
          ...say(
            'manager',
            'normal',
            'The deed needs a name. Your aunt has put “the little one”, and the yamen won’t have it. What shall I write?',
            '地契上還缺個名字。悅娘填的是「我家那個小的」，衙門不收。該怎麼寫？',
          ),
          asksName: true,
        },
      ),
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'happy',
          '{{name}}. There. It’s dry, so it’s too late to run.',
          '{{name}}。好，墨乾了，現在要跑也來不及了。',
        ),
        say(
          'player',
          'surprised',
          'Wait. How long has Auntie been out buying vinegar?',
          '等等，姑姑這醋打了多久了？',
        ),
        say(
          'manager',
          'normal',
          'Since the autumn. I expect there’s a queue.',
          '秋天出的門。大概是排隊的人多。',
        ),
        say(
          'manager',
          'normal',
          'She left two rules. No blade is drawn under this roof, and nobody leaves hungry. The second is the expensive one.',
          '她留下兩條規矩：屋簷底下不動刀，出門的人不挨餓。花錢的是第二條。',
        ),
        narrate(
          'He reaches under the counter and brings up a ledger, soft with age and wrapped in three layers of oilcloth.',
          '他從櫃台底下捧出一本舊帳簿。紙都翻軟了，外頭卻包著三層油布。',
        ),
        say(
          'player',
          'normal',
          '“Owes one bowl of congee.” “Owes one bowl of congee.” They’re all the same. There must be a hundred of them.',
          '「欠粥一碗」、「欠粥一碗」……怎麼每一條都一樣？少說有一百個人。',
        ),
        say(
          'manager',
          'normal',
          'A hundred and eight. In case of fire, she said, save that first. Then the guests. Then, if convenient, me.',
          '一百零八個。她交代過，萬一失火，先救這本，再救客人，順手的話再救我。',
        ),
        say('player', 'sad', 'I don’t know the first thing about inns.', '可是開客棧的事，我一竅不通。'),
        say(
          'manager',
          'happy',
          'People come in hungry and we put a stop to it. The rest is washing up. Where will you start, Boss?',
          '人家餓著進來，我們讓他別再餓下去，剩下的就是洗碗。東家，先從哪裡下手？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Put the rice on. Someone will be hungry.', '先下米，總有人餓著。'),
        effects: { personality: { benevolent: 4, frugal: -2 }, affection: { manager: 5 } },
        reply: [
          say(
            'manager',
            'happy',
            'That is just what she’d have said. She would then have burnt it.',
            '悅娘也會這麼說。說完就把飯燒焦。',
          ),
        ],
      },
      {
        text: phrase('Show me the accounts, and the leaks.', '先看帳，再看哪裡漏水。'),
        effects: { personality: { cautious: 3, frugal: 4 }, affection: { manager: 5 } },
        reply: [
          say(
            'manager',
            'happy',
            'Twenty years I’ve waited for one of your family to say that. Excuse me a moment.',
            '府上總算有人說出這句話，我等了二十年。容我緩一緩。',
          ),
        ],
      },
      {
        text: phrase('By making this the finest inn in Lin’an!', '先立志：要做臨安第一！'),
        effects: { personality: { humble: -4, cautious: -3 }, mood: 5 },
        reply: [
          narrate(
            'You stride upstairs to survey your domain. There is a crack, and a silence.',
            '你大步上樓，準備巡視江山。喀啦一聲，四下安靜。',
          ),
          say('manager', 'normal', 'That’s the third.', '那就是第三階。'),
        ],
      },
    ],
    rewards: { items: ['oldLedger'] },
  },
];
