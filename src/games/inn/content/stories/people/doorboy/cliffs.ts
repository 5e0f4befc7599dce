import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const FARMER = phrase('Turnip Farmer', '種蘿蔔的');

export const CLIFFS: Story[] = [
  chapter('doorboy', 1, {
    title: phrase('In Search of a Cliff', '跳崖須知'),
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          FARMER,
          'angry',
          'Is the loud boy yours? That’s three times he’s landed in my turnips.',
          '那個大嗓門是你們家的吧？他掉進我的蘿蔔田，這是第三回了。',
        ),
        say('player', 'surprised', 'Landed from where?', '從哪裡掉的？'),
        say(
          'manager',
          'normal',
          'It is his afternoon off. He asked me the way to something steep.',
          '今天下午他休假。出門前問我，附近哪裡比較陡。',
        ),
      ),
      scene(
        'mountain',
        ['player', 'doorboy'],
        say(
          'doorboy',
          'happy',
          'Boss! Stand back! As the manual says, “The journey of a thousand miles begins with a single drop!”',
          '東家！退後！祕笈有云：「千里之行，始於失足！」',
        ),
        say('player', 'angry', 'Come away from that edge.', '你給我離那邊遠一點。'),
        say(
          'doorboy',
          'normal',
          'But it’s how it’s done! Every great hero falls off a cliff, and at the bottom there’s an old master who gives him sixty years of power!',
          '可是大俠都是這樣來的！先掉下山崖，崖底一定有個老前輩，傳他一甲子功力！',
        ),
        say(
          'doorboy',
          'happy',
          'I’m starting with small ones. So far it’s been turnipsaaaaa!',
          '我先從矮的跳起。目前為止都只有蘿蔔啊啊啊——',
        ),
      ),
      scene(
        'forest',
        ['player', 'doorboy', 'swordsman'],
        narrate(
          'You take the path. At the foot of the bank, an old man who was having a nap now has A-Dou across his legs.',
          '你繞小路下去。坡底有個老人本來在午睡，現在腿上橫著一個阿豆。',
        ),
        say(
          'doorboy',
          'surprised',
          'White hair. White beard. It worked. IT WORKED!',
          '白頭髮，白鬍子。成了。真的成了！',
        ),
        say('player', 'normal', 'That’s Old Han. You hold the door for him.', '那是韓老。你還替他開過門。'),
        say(
          'swordsman',
          'normal',
          'Sixty years of power, is it? I can let you have sixty years of knees. Show me a punch.',
          '要一甲子功力？一甲子的風濕要不要？打一拳我瞧瞧。',
        ),
        narrate(
          'A-Dou roars, punches, misses the air somehow, and goes over backwards. He is up again before the dust is.',
          '阿豆大喝一聲，一拳連空氣都沒打中，仰天摔倒。塵土還沒揚起來，他已經站好了。',
        ),
        say(
          'swordsman',
          'surprised',
          'Worst punch I ever saw. But chin in, shoulder round, not a scratch. That’s ten years of being thrown by experts. Who taught you?',
          '沒見過這麼爛的拳。可是收下巴，滾肩膀，一點皮都沒破。這是讓高手摔了十年才有的。誰教的？',
        ),
        say(
          'doorboy',
          'surprised',
          'Nobody! I’m a simple orphan! My father says so!',
          '沒人教！我是孤兒！不信去問我爹！',
        ),
        say('swordsman', 'normal', 'Mm.', '嗯。'),
        say(
          'doorboy',
          'sad',
          'It HAS to be a cliff, Boss! It’s in all the legends! After a cliff it doesn’t matter what you were like before!',
          '非得是山崖不可啊！每一本傳奇都這樣寫！掉下去以後，從前是什麼樣子就都不算了！',
        ),
        say(
          'doorboy',
          'sad',
          'Boss, you saw my Mountain-Splitting Fist! Could I be a great hero? Ever? Even a medium one?',
          '東家，我那招開山拳你也看見了！我當得成大俠嗎？總有一天？中俠也可以！',
        ),
      ),
    ],
    choices: [
      {
        text: phrase(
          'Not by punching. But I never saw anyone get up faster.',
          '靠拳頭不行，可你爬起來真快。',
        ),
        effects: { affection: { doorboy: 15 }, personality: { righteous: 4 }, flags: ['doorboyGetsUp'] },
        reply: [
          say(
            'doorboy',
            'sad',
            'That’s not a technique! It hasn’t even got a name! That’s just what comes after!',
            '那又不是招式！連名字都沒有！那只是摔完以後的事！',
          ),
          say(
            'swordsman',
            'normal',
            'I knew nine men with better techniques. I visit them at Qingming.',
            '招式比你好的，我認得九個。每年清明我都去看他們。',
          ),
        ],
      },
      {
        text: phrase('Slip Old Han some wine money to “pass on his power”.', '塞酒錢給韓老，請他假裝傳功。'),
        effects: { affection: { doorboy: 10 }, personality: { righteous: -4, benevolent: 3 }, gold: -100 },
        reply: [
          narrate(
            'Old Han lays a hand on the boy’s head and grunts. A-Dou sweeps like a whirlwind for three days.',
            '韓老把手按在他頭頂，哼了一聲。此後三天，阿豆掃地掃得虎虎生風。',
          ),
          say(
            'doorboy',
            'happy',
            'I can feel it, Boss! It’s exactly like before, but more!',
            '東家，我感覺到了！跟以前一模一樣，可是更多！',
          ),
        ],
      },
      {
        text: phrase('No more cliffs. And you’re replanting those turnips.', '不准再跳，去把蘿蔔種回去。'),
        effects: {
          affection: { doorboy: -5 },
          personality: { cautious: 5, righteous: 2 },
          food: { greens: 2 },
        },
        reply: [
          say(
            'doorboy',
            'sad',
            'This hero obeys! “The superior man bends, and is bent!”',
            '本少俠遵命！「大丈夫能屈能屈！」',
          ),
          narrate(
            'He does the whole field, and shuts the gate behind him. The farmer sends round two baskets of greens.',
            '他把整片田都種好，走時還帶上了籬笆門。農夫送來兩簍青菜。',
          ),
        ],
      },
    ],
  }),
];
