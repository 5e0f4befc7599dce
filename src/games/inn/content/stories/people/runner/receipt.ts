import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const POTTER = phrase('Potter', '陶匠');
const WIDOW = phrase('Comb-seller', '賣梳子的');
const DEALER = phrase('Junk Dealer', '舊貨販');

export const RECEIPT: Story[] = [
  chapter('runner', 1, {
    title: phrase('Full Price', '照價付錢'),
    scenes: [
      scene(
        'lobby',
        ['player', 'runner'],
        say(
          'runner',
          'normal',
          'Chief, suppose a man wanted to buy something. With his wages. Would he need a witness?',
          '當家的，假設有個人想買樣東西，用工錢買。他需不需要找個證人？',
        ),
        say(
          'player',
          'normal',
          'You’re the best bargainer I have. You buy things every day.',
          '店裡就數你最會講價，你不是天天在買？',
        ),
        say(
          'runner',
          'normal',
          'That’s for the house, isn’t it? But this shirt I won, this belt I was minding for someone, and who can say where shoes come from?',
          '那不是替店裡買的嗎？小的這件衫是贏來的，腰帶是替人保管的，至於鞋嘛，誰說得清鞋是哪來的？',
        ),
        say(
          'runner',
          'happy',
          'Wouldn’t it be a novelty? One thing that, if somebody shouted “Stop!”, I could just keep walking?',
          '要是有那麼一樣東西，背後有人喊「站住」，我還能照樣慢慢走，不是挺新鮮？',
        ),
      ),
      scene(
        'town',
        ['player', 'runner'],
        say(POTTER, 'normal', 'That bowl? Eight gold.', '那個碗？八兩。'),
        say(
          'runner',
          'happy',
          'Eight, isn’t that fair? And with the kiln so damp this year, and your poor mother’s chest... how is her chest?',
          '八兩，多公道哪？今年窯裡這麼潮，令堂又咳成那樣……她老人家好點沒有？',
        ),
        narrate(
          'Shortly afterwards he has the bowl, a second bowl and three gold of the potter’s. You make him give it all back.',
          '片刻之後，他手上有了那個碗、另一個碗，外加陶匠倒貼的三兩。你叫他全數還回去。',
        ),
        say(
          WIDOW,
          'happy',
          'Five for the comb, dear. There! That wasn’t hard.',
          '梳子五兩。好啦，這不就買成了？',
        ),
        say('player', 'angry', 'Yan Qi. What’s that in your other hand?', '燕七，你另一隻手裡是什麼？'),
        say(
          'runner',
          'surprised',
          'The same five gold? Now how long has that been there?',
          '剛才那五兩？它什麼時候摸回來的？',
        ),
        narrate(
          'He pays again and leaves the comb, to be safe. At the last stall you hold both his wrists, and he points with his chin at a brass hand-warmer.',
          '他重付了一次，梳子也不敢拿了。到最後一攤，你扣住他兩隻手腕，他用下巴指了指一只銅手爐。',
        ),
        say(
          DEALER,
          'happy',
          'Thirty, and a story with it! Taken out of a judge’s own bed by the Swallow, the famous thief!',
          '三十兩，還附一段來歷！這可是飛賊燕子，從推官大人被窩裡摸出來的！',
        ),
        say(
          'runner',
          'sad',
          'Is there a dent underneath? Shaped like the corner of a roof?',
          '底下是不是有個凹痕？像是在屋角上磕的？',
        ),
        say(DEALER, 'surprised', 'How did you know?', '你怎麼知道？'),
        say(
          'runner',
          'normal',
          'Don’t they all have one? Wrap it up. No, Chief, this doesn’t count. It’s for a judge I know.',
          '手爐不都這樣嗎？包起來。當家的，這個不算，這是替一位推官買的。',
        ),
      ),
      nightScene(
        'road',
        ['player', 'runner'],
        say('player', 'normal', 'Is there anything you want to tell me?', '你有沒有什麼事要跟我說？'),
        say(
          'runner',
          'sad',
          'Children do it, don’t they? Sent out for an egg, come home by the front door, and it’s their egg? How do they pull it off?',
          '連小孩都會，不是嗎？揣著錢出門買顆蛋，走正門回家，那就是他的蛋了？這一票是怎麼幹成的？',
        ),
      ),
    ],
    choices: [
      choice(
        'We’ll practise. Ask the price, pay it, and shut up.',
        '回去練。問價，付錢，閉嘴。',
        { affection: { runner: 18 }, personality: { righteous: 4, frugal: 2 }, flags: ['practisedPaying'] },
        narrate(
          'You sell him the same egg all evening. By the fortieth go he only whimpers slightly.',
          '同一顆蛋，你賣了他一整晚。練到第四十遍，他只剩下輕微的呻吟。',
        ),
        say(
          'runner',
          'sad',
          'And honest folk live like this, Chief? Every day?',
          '當家的，正經人天天就這樣過日子？',
        ),
      ),
      choice(
        'Take my handkerchief. A present is honest.',
        '這條手巾給你。人家送的，總算清白。',
        { affection: { runner: 10 }, personality: { benevolent: 4, frugal: -2 } },
        say(
          'runner',
          'happy',
          'Aren’t you kind? Would you like it back first, so that you can give it to me?',
          '當家的怎麼這麼好？那小的先還給您，您再送一次？',
        ),
      ),
      choice(
        'Don’t cure it entirely. The inn needs those prices.',
        '別全改了，店裡還靠你殺價。',
        {
          affection: { runner: -5 },
          boon: { kind: 'foodPrice', times: 0.8, days: 5 },
          personality: { frugal: 5, righteous: -4 },
        },
        say(
          'runner',
          'normal',
          'Why waste a light pair of hands, eh? Isn’t that just what my last employer said?',
          '也是，手腳這麼俐落，幹麼不用呢？小的上一個頭兒，不也這麼說？',
        ),
      ),
    ],
  }),
];
