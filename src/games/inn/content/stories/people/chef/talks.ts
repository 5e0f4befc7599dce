import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const TALKS: Story[] = [
  talk(
    'chef',
    1,
    scene(
      'kitchen',
      ['player', 'chef'],
      say('chef', 'angry', 'You’re standing where I’m about to be.', '你站的地方，我馬上要用。'),
      say('chef', 'normal', 'Well? Want something, or just ripening?', '有事？還是站在那兒等發酵？'),
    ),
    choice(
      'I came to say what a marvellous job you’re doing.',
      '我是來說聲辛苦了，妳做得真好。',
      { affection: { chef: -2 } },
      say('chef', 'angry', 'And while you said it, that burned.', '你這句話講完，我一鍋蔥也焦了。'),
    ),
    choice(
      'I’m hungry.',
      '我餓了。',
      { affection: { chef: 4 } },
      say(
        'chef',
        'happy',
        'Then why didn’t you say so? Look at you. Wrists like chopsticks. Sit.',
        '不會早講？看你那手腕，跟筷子似的。坐下。',
      ),
    ),
    choice(
      'Say nothing, and start on the washing-up.',
      '不吭聲，捲起袖子洗碗。',
      { affection: { chef: 2 }, personality: { humble: 1 } },
      say('chef', 'normal', 'Bowls have an outside too.', '碗也有外面，記得洗。'),
    ),
  ),
  talk(
    'chef',
    2,
    scene(
      'kitchen',
      ['player', 'chef'],
      say(
        'chef',
        'happy',
        'Smell that. Pepper, off a ship. Some women want jewels. Give me rare spice and a jar of wine.',
        '聞聞，胡椒，海船運來的。別的女人愛首飾，給我一包香料、一罈酒就行。',
      ),
      say(
        'chef',
        'normal',
        'Costs its weight in silver. I’m putting it in the porters’ noodles.',
        '一兩胡椒一兩銀。我要撒在挑夫的麵裡。',
      ),
    ),
    choice(
      'Save it for someone important.',
      '留著招待貴客吧。',
      { affection: { chef: -3 }, personality: { frugal: 2 } },
      say('chef', 'angry', 'I’ve fed important. It leaves half.', '貴客我伺候過，每盤都剩一半。'),
    ),
    choice(
      'Put in enough that they notice.',
      '多撒點，要讓他們吃得出來。',
      { affection: { chef: 4 }, personality: { frugal: -2 } },
      say('chef', 'happy', 'They’ll be sneezing all the way to the city gate.', '包他們一路噴嚏打到城門口。'),
    ),
  ),
  talk(
    'chef',
    3,
    scene(
      'kitchen',
      ['player', 'chef'],
      narrate(
        'This morning she called you a turnip with legs. Now there is a plate of dumplings at your elbow.',
        '今天早上，她罵你是長了腳的蘿蔔。這會兒，你手邊多了一盤餃子。',
      ),
      say('chef', 'normal', 'Made too many. It doesn’t mean anything.', '包多了。沒別的意思。'),
    ),
    choice(
      'Is this an apology?',
      '妳這是在道歉？',
      { affection: { chef: -3 }, personality: { humble: -1 } },
      say('chef', 'angry', 'It was. Give it here.', '本來是。盤子還我。'),
    ),
    choice(
      'Eat them all, and complain about the folding.',
      '吃個精光，再嫌她摺子捏得醜。',
      { affection: { chef: 4 } },
      say('chef', 'happy', 'Eighteen pleats each, you turnip.', '一顆十八個摺，你這蘿蔔懂什麼。'),
    ),
    choice(
      'I was in the way. I’m sorry.',
      '早上是我擋路，對不起。',
      { affection: { chef: 1 }, personality: { humble: 1 } },
      say(
        'chef',
        'surprised',
        'What did you say that for? Now I have to make soup as well.',
        '你講這個幹麼？害我還得再煮個湯。',
      ),
    ),
  ),
  talk(
    'chef',
    4,
    scene(
      'kitchen',
      ['player', 'chef'],
      say('chef', 'normal', 'Shut your eyes. That’s the oil. Tell me when.', '眼睛閉上，聽油。好了就喊。'),
      narrate(
        'It mutters. It spits. Then, all at once, it goes quiet.',
        '油鍋先是咕噥，接著劈啪亂響，然後忽然靜了下來。',
      ),
    ),
    choice(
      'Now.',
      '就是現在。',
      { affection: { chef: 4 }, personality: { cautious: -1 } },
      say(
        'chef',
        'happy',
        'Hm. Same as people. It’s the quiet that’ll take your skin off.',
        '哼，還行。跟人一樣，不出聲的時候最燙。',
      ),
    ),
    choice(
      'Better give it a little longer.',
      '保險起見，再等一下。',
      { affection: { chef: -1 }, personality: { cautious: 1 } },
      say('chef', 'angry', 'And that noise is my eyebrows. Lid!', '現在這個聲音，是我的眉毛。鍋蓋！'),
    ),
    choice(
      'Open one eye.',
      '偷偷睜開一隻眼。',
      { affection: { chef: -2 }, personality: { righteous: -1 } },
      say('chef', 'angry', 'I heard that.', '我聽見了。'),
    ),
  ),
  talk(
    'chef',
    5,
    nightScene(
      'yard',
      ['player', 'chef'],
      say(
        'chef',
        'normal',
        'In the palace, a dish went through six doors and two tasters. Nine years, and I never saw anyone chew.',
        '宮裡一道菜要過六道門、兩個試毒的。九年，我沒見過一個人動嘴。',
      ),
      say(
        'chef',
        'normal',
        'Here I’ve got a hatch. Some of them eat like pigs.',
        '這裡有個出菜口，看得一清二楚。有些人吃相跟豬一樣。',
      ),
    ),
    choice(
      'I could hang a curtain, to give you some peace.',
      '我掛塊簾子，讓妳清靜些。',
      { affection: { chef: -3 } },
      say(
        'chef',
        'angry',
        'Touch that hatch and you’re tomorrow’s special.',
        '你敢動那個口，明天的招牌菜就是你。',
      ),
    ),
    choice(
      'Which pig is your favourite?',
      '妳最喜歡哪一頭？',
      { affection: { chef: 4 } },
      say(
        'chef',
        'happy',
        'The bald one. He shuts his eyes. I give him an extra egg, and if you tell him I’ll kill you.',
        '禿頭那個，他吃麵會閉眼睛。我都多給他一顆蛋，你敢說出去試試。',
      ),
    ),
  ),
  talk(
    'chef',
    6,
    nightScene(
      'kitchen',
      ['player', 'chef'],
      say(
        'chef',
        'sad',
        'Last thing I tasted was a pear. Night before the fever. Ate it standing up, shouting at someone. Threw half away.',
        '我最後嘗到的東西是一顆梨，發燒前一晚。站著吃的，邊吃邊罵人，還扔了半顆。',
      ),
      narrate(
        'She has one in her hand now. She has been peeling it for some time.',
        '她手上正拿著一顆梨，已經削了很久。',
      ),
    ),
    choice(
      'It may come back one day. Don’t give up.',
      '說不定哪天就好了，別灰心。',
      { affection: { chef: -3 }, personality: { benevolent: 1 } },
      say(
        'chef',
        'angry',
        'Eleven doctors said that. I’d just got it to stop hurting.',
        '十一個大夫都這麼說。我好不容易才不去想的。',
      ),
    ),
    choice(
      'Take a bite. It’s cold, it’s sweet, it’s sour by the core.',
      '咬一口說給她聽：涼的，甜的，近核的地方酸。',
      { affection: { chef: 5 } },
      say(
        'chef',
        'sad',
        'Sour by the core. That’s the half I threw away.',
        '近核的地方酸。我扔的就是那半顆。',
      ),
      say('chef', 'happy', 'Didn’t miss much, then. Finish it.', '那也沒虧多少。吃完，不准剩。'),
    ),
  ),
];
