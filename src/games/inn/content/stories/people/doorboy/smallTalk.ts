import { phrase } from '../../../phrase';
import { say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const SMALL_TALK: Story[] = [
  talk(
    'doorboy',
    1,
    scene(
      'yard',
      ['player', 'doorboy'],
      say(
        'doorboy',
        'happy',
        'BOSS! I’ve invented a stance! Crouching Tiger Sweeps the Step! Attack me from any direction!',
        '東家！我自創了一招，叫猛虎掃階！你從哪邊攻過來都行！',
      ),
      say(
        'doorboy',
        'normal',
        'Except the left! Or behind! Those are in the advanced manual!',
        '左邊不行！後面也不行！那是下冊的功夫！',
      ),
    ),
    {
      text: phrase('Attack properly, from the front.', '從正面認真攻過去。'),
      effects: { affection: { doorboy: 5 }, personality: { cautious: -1 } },
      reply: [
        say(
          'doorboy',
          'happy',
          'Ow! You really tried! Nobody really tries! Again!',
          '哎喲！你來真的！大家都只是哄我！再來！',
        ),
      ],
    },
    {
      text: phrase('Fall over before he touches you.', '他還沒碰到，你就倒下。'),
      effects: { affection: { doorboy: -2 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'doorboy',
          'sad',
          'I hadn’t even shouted the name of the move, Boss! I know what letting me win looks like!',
          '東家，我連招式名都還沒喊！人家讓我，我看得出來！',
        ),
      ],
    },
    {
      text: phrase('Inspect the step. It’s very clean.', '看看台階，掃得真乾淨。'),
      effects: { affection: { doorboy: 2 } },
      reply: [
        say('doorboy', 'happy', 'That’s just the shockwave from my inner power!', '那只是本少俠內力的餘波！'),
      ],
    },
  ),
  talk(
    'doorboy',
    2,
    scene(
      'kitchen',
      ['player', 'doorboy'],
      say(
        'doorboy',
        'normal',
        'The Art of War says, “Know your enemy and know yourself, and that’s two people you know!”',
        '兵法有云：「知己知彼，就認識兩個人！」',
      ),
      say(
        'doorboy',
        'sad',
        'I think! I had the secret manual once, but I kept a cake in it!',
        '應該是吧！那本祕笈我本來有，拿去夾糕餅，字都油掉了！',
      ),
    ),
    {
      text: phrase('Well, it’s true.', '這話倒也沒錯。'),
      effects: { affection: { doorboy: 3 } },
      reply: [
        say(
          'doorboy',
          'happy',
          'It’s all true! That’s what’s so deep about it!',
          '句句都沒錯！所以才叫兵法！',
        ),
      ],
    },
    {
      text: phrase('Wrong. Write it out a hundred times.', '背錯了，罰抄一百遍。'),
      effects: { affection: { doorboy: -4 }, personality: { benevolent: -1 } },
      reply: [
        say(
          'doorboy',
          'sad',
          'I HAVE! It goes a bit more wrong each time! By the hundredth it’s a whole new school!',
          '抄過了！每抄一遍就多錯一點！抄到一百遍，都自成一派了！',
        ),
      ],
    },
    {
      text: phrase('What sort of cake?', '夾的是什麼糕？'),
      effects: { affection: { doorboy: 4 } },
      reply: [
        say(
          'doorboy',
          'happy',
          'Chestnut! I remember that whole chapter!',
          '栗子糕！那一章的味道我記得最熟！',
        ),
      ],
    },
  ),
  talk(
    'doorboy',
    3,
    scene(
      'lobby',
      ['player', 'doorboy'],
      say(
        'doorboy',
        'normal',
        'Every hero needs a title! I’ve got mine down to Heaven-Shaking Jade-Faced Dragon of the Nine Provinces!',
        '大俠都要有外號！我刪了又刪，只剩「威震九州玉面翻天小神龍」！',
      ),
      say(
        'doorboy',
        'sad',
        'But by the time I’ve done the pose, they’ve usually gone in!',
        '可是架勢還沒擺完，客人通常已經進去了！',
      ),
    ),
    {
      text: phrase('How about Little Bean? It’s sweet.', '叫小豆子吧，多可愛。'),
      effects: { affection: { doorboy: -3 } },
      reply: [
        say(
          'doorboy',
          'angry',
          'Nobody ever begged for mercy from Little Bean!',
          '哪有人會喊「小豆子饒命」的！',
        ),
      ],
    },
    {
      text: phrase('The One Whom All Must Pass.', '就叫「一夫當門」'),
      effects: { affection: { doorboy: 5 }, personality: { humble: -1 } },
      reply: [
        say(
          'doorboy',
          'surprised',
          'And they must! They do! Every day! Boss, I’ve got goose pimples!',
          '對耶！誰都得從我這裡過！東家，我雞皮疙瘩都起來了！',
        ),
      ],
    },
    {
      text: phrase('Other people have to give you one.', '外號得等別人來取。'),
      effects: { affection: { doorboy: 2 }, personality: { humble: 1 } },
      reply: [
        say(
          'doorboy',
          'normal',
          'They have! But I don’t think “Oi” will strike terror through the rivers and lakes!',
          '是有人取了！可是「喂」好像沒辦法威震江湖！',
        ),
      ],
    },
  ),
];
