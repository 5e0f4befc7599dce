import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const TALKS: Story[] = [
  talk(
    'chef',
    1,
    scene(
      'kitchen',
      ['player', 'chef'],
      say(
        'chef',
        'angry',
        'Shift! Hot pan! You’re stood where I’m about to be!',
        '閃開！鍋燙！你站的地方老娘馬上要用！',
      ),
      say(
        'chef',
        'normal',
        'Well? Want something, turnip, or just ripening?',
        '有事快說！還是你這蘿蔔站在那兒等發酵？',
      ),
    ),
    choice(
      'I came to say what a marvellous job you’re doing.',
      '我是來說聲辛苦了，妳做得真好。',
      { affection: { chef: -2 } },
      say(
        'chef',
        'angry',
        'And while you buttered me up, there go the onions! Out!',
        '你這碗迷湯灌完，我一鍋蔥也焦了！出去！',
      ),
    ),
    choice(
      'I’m hungry.',
      '我餓了。',
      { affection: { chef: 4 } },
      say(
        'chef',
        'happy',
        'Then why didn’t you say so? Look at you! Wrists like chopsticks! Sit!',
        '不會早講！看你那手腕，跟筷子似的！給我坐下！',
      ),
    ),
    choice(
      'Say nothing, and start on the washing-up.',
      '不吭聲，捲起袖子洗碗。',
      { affection: { chef: 2 }, personality: { humble: 1 } },
      say('chef', 'normal', 'Bowls have an outside too, turnip! Scrub!', '碗也有外面，蘿蔔！給我用力刷！'),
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
        'Get your nose in that! Pepper, off a ship! Keep your jewels. Give me rare spice and a jar of wine.',
        '鼻子湊過來！胡椒，海船運來的！首飾留給別人，老娘只要一包香料、一罈酒。',
      ),
      say(
        'chef',
        'normal',
        'Costs the earth, and it’s going in the porters’ noodles. Want to make something of it?',
        '貴得要死，老娘就是要撒在挑夫的麵裡。怎樣，有意見？',
      ),
    ),
    choice(
      'Save it for someone important.',
      '留著招待貴客吧。',
      { affection: { chef: -3 }, personality: { frugal: 2 } },
      say(
        'chef',
        'angry',
        'Important! Fed important for nine years! Pokes it about and leaves half!',
        '貴客！老娘餵了九年貴客！筷子戳兩下，每盤剩一半！',
      ),
    ),
    choice(
      'Put in enough that they notice.',
      '多撒點，要讓他們吃得出來。',
      { affection: { chef: 4 }, personality: { frugal: -2 } },
      say(
        'chef',
        'happy',
        'Ha! That’s my turnip! They’ll sneeze all the way to the city gate!',
        '哈！這才是我的好蘿蔔！包他們一路噴嚏打到城門口！',
      ),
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
      say(
        'chef',
        'normal',
        'Made too many, that’s all! Quit gawping and eat!',
        '包多了而已！看什麼看，給我吃！',
      ),
    ),
    choice(
      'Is this an apology?',
      '妳這是在道歉？',
      { affection: { chef: -3 }, personality: { humble: -1 } },
      say('chef', 'angry', 'It was! Now it’s pig feed. Give it here!', '本來是！現在是餵豬的。盤子拿來！'),
    ),
    choice(
      'Eat them all, and complain about the folding.',
      '吃個精光，再嫌她摺子捏得醜。',
      { affection: { chef: 4 } },
      say(
        'chef',
        'happy',
        'Eighteen pleats each, you turnip! Count them!',
        '一顆十八個摺，你這蘿蔔懂什麼！給我數！',
      ),
    ),
    choice(
      'I was in the way. I’m sorry.',
      '早上是我擋路，對不起。',
      { affection: { chef: 1 }, personality: { humble: 1 } },
      say(
        'chef',
        'surprised',
        'What’d you go and say that for? Now I’ve got to make soup as well, blast you!',
        '你講這個幹麼啦！害老娘還得再煮個湯！',
      ),
    ),
  ),
  talk(
    'chef',
    4,
    scene(
      'kitchen',
      ['player', 'chef'],
      say(
        'chef',
        'normal',
        'Eyes shut! Ears open! That’s the oil. Yell when it’s ready.',
        '眼睛閉上！耳朵打開！聽油，好了就給我喊。',
      ),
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
        'Ha! Not so raw after all. Oil’s like people. It’s the quiet that’ll have your skin off.',
        '哼！總算有三分熟了。油跟人一樣，不出聲的時候最燙。',
      ),
    ),
    choice(
      'Better give it a little longer.',
      '保險起見，再等一下。',
      { affection: { chef: -1 }, personality: { cautious: 1 } },
      say(
        'chef',
        'angry',
        'And that noise is my eyebrows! Lid! Lid, you dumpling!',
        '現在這聲音是老娘的眉毛！鍋蓋！鍋蓋啊，你這顆呆餃子！',
      ),
    ),
    choice(
      'Open one eye.',
      '偷偷睜開一隻眼。',
      { affection: { chef: -2 }, personality: { righteous: -1 } },
      say(
        'chef',
        'angry',
        'Heard that! Shut it, or I’ll paste it down with batter!',
        '聽見了！給我閉上，不然拿麵糊幫你黏起來！',
      ),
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
        'Palace! Six doors and two tasters, and the dish stone cold. Nine years sweating, and never saw a soul chew!',
        '什麼御廚！一道菜過六道門、兩個試毒的，端到都涼透了。老娘流了九年汗，沒見過一個人動嘴！',
      ),
      say(
        'chef',
        'normal',
        'Got a hatch here. Look at them shovel it in! Pigs, the lot of them!',
        '這裡有個出菜口。你看他們那個扒法！一群豬！',
      ),
    ),
    choice(
      'I could hang a curtain, to give you some peace.',
      '我掛塊簾子，讓妳清靜些。',
      { affection: { chef: -3 } },
      say(
        'chef',
        'angry',
        'Touch that hatch and you’re tomorrow’s special! Braised!',
        '你敢動那個口，明天的招牌菜就是你！紅燒！',
      ),
    ),
    choice(
      'Which pig is your favourite?',
      '妳最喜歡哪一頭？',
      { affection: { chef: 4 } },
      say(
        'chef',
        'happy',
        'Bald one. Shuts his eyes when he slurps. Gets an extra egg, and if you tell him I’ll mince you!',
        '禿頭那個，吸麵會閉眼睛。我都多給他一顆蛋，你敢說出去，老娘把你剁成餡！',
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
        'Eleven quacks served me that one. Just got a skin on it, and you go and stir.',
        '這道菜十一個庸醫都端過。好不容易結了層皮，你又給我攪開。',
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
      say(
        'chef',
        'happy',
        'Ha. Didn’t miss much, then. Finish it, turnip. No leavings.',
        '哼，那也沒虧多少。蘿蔔，給我吃完，不准剩。',
      ),
    ),
  ),
];
