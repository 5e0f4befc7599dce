import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const TALKS: Story[] = [
  talk(
    'manager',
    1,
    scene(
      'lobby',
      ['player', 'manager'],
      say(
        'player',
        'normal',
        'Be honest, Mr Shen. How am I doing?',
        '沈掌櫃，你老實說，我這東家當得怎麼樣？',
      ),
      say(
        'manager',
        'normal',
        'The building is still here, which I had not counted upon. Might I ask your own impression?',
        '房子還在，這倒出乎沈某意料。不知東家自己以為如何？',
      ),
    ),
    choice(
      'I have no idea what I’m doing.',
      '我根本不知道自己在做什麼。',
      { affection: { manager: 3 }, personality: { humble: 1 } },
      say(
        'manager',
        'happy',
        'It took your aunt six years to notice that. You are well ahead.',
        '您姑姑花了六年才發現這一點，您算快的。',
      ),
    ),
    choice(
      'I think I was born for it.',
      '我大概天生就是這塊料。',
      { affection: { manager: -2 }, personality: { humble: -2 } },
      say(
        'manager',
        'normal',
        'Then I shall not trouble you about the soup on your sleeve.',
        '那麼袖子泡在湯裡這種小事，我就不提了。',
      ),
    ),
    choice(
      'I’d be lost without you.',
      '沒有你我可怎麼辦。',
      { affection: { manager: 1 } },
      say(
        'manager',
        'normal',
        'Hardly, Boss. There is, I believe, only the one road.',
        '倒不至於，東家。門口似乎就那麼一條路。',
      ),
    ),
  ),
  talk(
    'manager',
    2,
    scene(
      'lobby',
      ['player', 'manager'],
      narrate(
        'The manager pours you a cup from his own small pot, and waits.',
        '沈掌櫃從自己的小壺裡斟了一杯給你，然後等著。',
      ),
      say(
        'manager',
        'normal',
        'Fine tea is my only vice. This is either the spring picking from Dragon Well, or what I swept out of the drawer.',
        '沈某沒別的嗜好，就愛一口好茶。這杯若不是龍井的頭春，就是抽屜底掃出來的。',
      ),
    ),
    choice(
      'Exquisite. Orchids, and mountain mist.',
      '好茶！有蘭香，還有山嵐之氣。',
      { affection: { manager: -2 } },
      say(
        'manager',
        'normal',
        'That will be the camphor. It is quite an old drawer.',
        '那是樟腦。抽屜有些年頭了。',
      ),
    ),
    choice(
      'It tastes of drawer.',
      '一股抽屜味。',
      { affection: { manager: 4 }, personality: { righteous: 1 } },
      say(
        'manager',
        'happy',
        'Just so. I think that you might now be trusted with the other pot.',
        '正是。如此看來，另一壺倒可以請您喝了。',
      ),
    ),
  ),
  talk(
    'manager',
    3,
    scene(
      'lobby',
      ['player', 'manager'],
      say(
        'manager',
        'normal',
        'The gentleman by the window is about to discover that he has left his purse at home. He discovers it most weeks.',
        '窗邊那位客官，馬上就要發現錢袋忘在家裡了。他每隔幾天就發現一次。',
      ),
      say(
        'manager',
        'normal',
        'He has worn the same coat since the year before last. How would you like it handled?',
        '那件袍子他從前年穿到現在。東家看怎麼辦？',
      ),
    ),
    choice(
      'Tell the whole room that his meals are on me.',
      '跟大家說，他的飯錢我全包了。',
      { affection: { manager: -3 }, personality: { humble: -1, frugal: -1 } },
      say(
        'manager',
        'sad',
        'Very handsome. We should never see him again, and I do not know where else he eats.',
        '真大方。那他就再也不會來了，而我不知道他還有哪裡可以吃飯。',
      ),
    ),
    choice(
      'Write it down, and nag him like anyone else.',
      '照樣記帳，照樣催他。',
      { affection: { manager: 4 }, personality: { benevolent: 1 } },
      say(
        'manager',
        'happy',
        'I shall be quite sharp. He likes to be thought good for it.',
        '我會催得兇一點。有人肯催，他才覺得自己還得起。',
      ),
    ),
  ),
  talk(
    'manager',
    4,
    scene(
      'lobby',
      ['player', 'manager'],
      narrate(
        'He is dusting an old vase that has been broken and riveted in three places.',
        '他正在擦一只舊花瓶，瓶身打著三排銅釘。',
      ),
      say(
        'manager',
        'normal',
        'I am fond of antique vases. This crack is a duel, this one a wedding, and this is your aunt explaining a kick.',
        '我就喜歡古董花瓶。這道縫是比武，這道是喜酒，這道是您姑姑講解腿法。',
      ),
    ),
    choice(
      'We could afford one that isn’t broken.',
      '我們買得起沒破的。',
      { affection: { manager: -2 }, personality: { frugal: -1 } },
      say(
        'manager',
        'normal',
        'It would be welcome to stand beside this one, and learn.',
        '買來可以擺在旁邊，跟著學學。',
      ),
    ),
    choice(
      'Leave room for mine.',
      '留個位置給我。',
      { affection: { manager: 4 }, personality: { cautious: -1 } },
      say(
        'manager',
        'happy',
        'I have been keeping the left side for you. The rivets are bought.',
        '左邊一直替您空著，釘子都買好了。',
      ),
    ),
    choice(
      'Put it somewhere safer.',
      '收到穩當的地方去吧。',
      { affection: { manager: 1 }, personality: { cautious: 1 } },
      say(
        'manager',
        'normal',
        'It was somewhere safer. It was a very good kick.',
        '當時就收在穩當的地方。那一腿實在不錯。',
      ),
    ),
  ),
  talk(
    'manager',
    5,
    scene(
      'yard',
      ['player', 'manager'],
      say('player', 'normal', 'When did you last have a day off?', '你上回放假是什麼時候？'),
      say(
        'manager',
        'normal',
        'Eleven years ago. I walked to West Lake, confirmed that it was there, and was back for lunch.',
        '十一年前。我走到西湖，確認它還在，就回來趕午市了。',
      ),
    ),
    choice(
      'Take a week. We’ll hardly notice you’re gone.',
      '去歇個十天吧，店裡少了你也不要緊。',
      { affection: { manager: -4 } },
      say('manager', 'sad', 'No. I dare say you would not.', '是，想來也不要緊。'),
    ),
    choice(
      'Good. I can’t spare you.',
      '那就好，我可不准假。',
      { affection: { manager: 4 }, personality: { benevolent: -1 } },
      say(
        'manager',
        'happy',
        'Tyranny. I shall complain of it to the fishmonger, at some length.',
        '苛政啊。我得去跟魚販好好抱怨一番。',
      ),
    ),
  ),
  talk(
    'manager',
    6,
    nightScene(
      'lobby',
      ['player', 'manager'],
      say(
        'manager',
        'normal',
        'Had I been a little quicker with a mallet, I should be a deputy prefect by now. I work it out sometimes. There would be a pond.',
        '當年那一槌要是快些，我如今該是個通判了。有時我會算一算，宅子裡應該還有個池塘。',
      ),
      say(
        'manager',
        'sad',
        'What troubles me is that he sleeps perfectly well, that man. I have looked in on him often.',
        '叫我不安的是，那位沈通判睡得很好。我去看過他許多回。',
      ),
    ),
    choice(
      'You could never have been him.',
      '你絕不會變成那種人。',
      { affection: { manager: -2 } },
      say(
        'manager',
        'normal',
        'By about the width of a sack, Boss. Do not round it up.',
        '只差一口麻袋，東家。這筆帳不能抹零。',
      ),
    ),
    choice(
      'He’d have ruined my aunt. I’m glad I got you.',
      '他會害了我姑姑。幸好我遇上的是你。',
      { affection: { manager: 5 }, personality: { righteous: 1 } },
      narrate('He moves the teapot an inch, and then moves it back.', '他把茶壺挪開一寸，又挪了回來。'),
      say(
        'manager',
        'happy',
        'Ponds breed mosquitoes, in any case. Go to bed, {{name}}.',
        '反正池塘招蚊子。去睡吧，{{name}}。',
      ),
    ),
    choice(
      'We could dig you a pond.',
      '池塘嘛，後院可以挖一個。',
      { affection: { manager: 2 }, personality: { frugal: -1 } },
      say(
        'manager',
        'happy',
        'We have one whenever it rains, I believe. But it is kindly meant.',
        '每逢下雨，似乎就有一個。東家的心意，沈某領了。',
      ),
    ),
  ),
];
