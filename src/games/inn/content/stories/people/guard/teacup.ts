import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const LEI = phrase('Thunderfist Lei', '奔雷手');

export const TEACUP: Story[] = [
  chapter('guard', 1, {
    title: phrase('A Hundred Blows', '一百拳'),
    scenes: [
      scene(
        'yard',
        ['player', 'guard'],
        narrate(
          'Shi Gan is crossing the yard with one hand over a teacup when a young man in new boots vaults the wall. The gate was open.',
          '石敢一手蓋著茶杯，正要穿過院子，一個穿新靴的年輕人翻牆跳了進來。門其實開著。',
        ),
        say(
          LEI,
          'angry',
          'I am Thunderfist Lei! I have sworn to fell the biggest man in Lin’an, and everyone says it’s you!',
          '在下奔雷手雷震！立誓要打倒臨安最大的一條漢子，人人都說是你！',
        ),
        say('guard', 'normal', 'Busy. Got a spider.', '在忙。有蜘蛛。'),
        say(LEI, 'angry', 'Then defend yourself! Thunder Splits the Oak!', '看招！五雷轟頂！'),
        narrate('There is a sound like a bun thrown at a wall.', '那聲音，像一顆饅頭扔在城牆上。'),
        say('guard', 'normal', 'Thumb outside. You’ll break it.', '拇指放外面。會折到。'),
      ),
      scene(
        'yard',
        ['manager', 'player', 'guard'],
        say(
          'manager',
          'normal',
          'That is sixty. I have taken the liberty of putting out benches.',
          '六十拳了。我自作主張，擺了幾條板凳。',
        ),
        say(
          'player',
          'angry',
          'Shi Gan, you’re allowed to stop him! One tap would do it!',
          '石敢，你可以還手的！輕輕一下就好！',
        ),
        say('guard', 'sad', 'Got no tap. Sorry.', '俺沒有輕的。對不住。'),
        narrate(
          'At ninety-nine, the boy slips, and the hundredth lands on the teacup. It cracks. Shi Gan’s right fist is suddenly up by his ear.',
          '第九十九拳，年輕人腳下一滑，第一百拳砸在茶杯上。杯子裂了。石敢的右拳，不知何時已提到耳邊。',
        ),
        narrate(
          'Nobody saw it move. The benches go quiet. The boy sits down on the ground without having been touched.',
          '沒有人看見它是怎麼動的。板凳上全靜了。年輕人沒被碰著，自己坐到了地上。',
        ),
        say('guard', 'angry', 'Go home. Walk. Now.', '回家去。現在。'),
      ),
      nightScene(
        'yard',
        ['player', 'guard'],
        narrate(
          'After dark you find him by the woodpile, sitting on his right hand.',
          '天黑後，你在柴堆旁找到他。他把右手壓在屁股底下坐著。',
        ),
        say('player', 'normal', 'You didn’t hit him.', '你沒有打他。'),
        say('guard', 'sad', 'Picked the spot, though.', '位置挑好了。'),
        say(
          'guard',
          'sad',
          'Nine years. No fists. Just push. Lift. Carry out.',
          '九年。沒出拳。只推。只抱。搬出去。',
        ),
        say('guard', 'normal', 'Want to die like that. Bad guard, maybe.', '想這樣到老。不算好保鏢。'),
        say('player', 'normal', 'And the spider?', '蜘蛛呢？'),
        say('guard', 'happy', 'Up my sleeve. She’s fine.', '在袖子裡。她沒事。'),
      ),
    ],
    choices: [
      choice(
        'I will never ask you to hit anyone.',
        '我永遠不會叫你打人。',
        { affection: { guard: 20 }, personality: { benevolent: 5, cautious: -2 } },
        say('guard', 'surprised', 'Could cost you some chairs.', '會賠掉桌椅。'),
        say('guard', 'happy', 'Can mend chairs.', '桌椅。俺會修。'),
      ),
      choice(
        'Carry a cup every day. It keeps your hands full.',
        '以後天天端個杯子，手就沒空了。',
        { gold: -30, affection: { guard: 18 }, personality: { cautious: 4 }, flags: ['guardsCup'] },
        narrate(
          'You buy him the thinnest cup in Lin’an. You can see the lamp through it.',
          '你替他買了全臨安最薄的一只杯子，對著燈能透光。',
        ),
        say('guard', 'happy', 'Terrifying. Thank you.', '好可怕。謝謝。'),
      ),
      choice(
        'One day I may need that fist. Keep it somewhere.',
        '哪天也許用得上那隻拳頭，先留著。',
        { affection: { guard: -8 }, personality: { cautious: 4, benevolent: -4 } },
        say('guard', 'sad', 'It keeps. That’s the trouble.', '它一直都在。難就難在這。'),
      ),
    ],
  }),
];
