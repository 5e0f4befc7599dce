import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event } from './form';

const courier = phrase('Courier', '遞鋪兵');
const mahout = phrase('Elephant Keeper', '象奴');
const critic = phrase('Thin Gentleman', '清瘦文士');
const girl = phrase('Runaway Bride', '逃婚的新娘');

export const WAYFARERS: Story[] = [
  event(
    'courier',
    phrase('Four Hundred Li a Day', '四百里加急'),
    { year: 2, month: 7 },
    [
      nightScene(
        'road',
        ['player', 'manager'],
        narrate(
          'A government courier falls off his horse at your gate, bells and all, and goes on making riding movements in the dust.',
          '一個遞鋪兵連人帶鈴摔在你家門口，躺在地上，兩條腿還在夾馬。',
        ),
        say(
          courier,
          'sad',
          'Urgent... for the palace... by dawn, or it’s eighty strokes. Three days without sleep. It must be the border.',
          '急件……天亮前送進宮……遲了打八十。三天沒闔眼了，準是邊關出了事。',
        ),
        say(
          'manager',
          'normal',
          'The box is leaking, Boss. Unless I am mistaken, the border is a quantity of lychees.',
          '東家，匣子在滴水。沈某若沒聞錯，這份邊關軍情，是荔枝。',
        ),
      ),
    ],
    [
      choice(
        'Put him to bed, and ride the last stage yourself.',
        '扶他去睡，最後一程我來跑。',
        { fatigue: 18, reputation: 0.5, exp: 50, personality: { cautious: -3 } },
        narrate(
          'You hand it in with an hour to spare. When he wakes, you tell him that the border is saved.',
          '你提早半個時辰送到。等他醒來，你告訴他，邊關保住了。',
        ),
      ),
      choice(
        'Hire a sedan chair, and post him with the box.',
        '雇頂轎子，連人帶匣一起送去。',
        { gold: -80, reputation: 0.4, personality: { benevolent: 3 } },
        narrate(
          'He sleeps all the way to the palace gate, and is commended for his composure.',
          '他一路睡到宮門口，還因為臨事鎮定，得了嘉獎。',
        ),
      ),
      choice(
        'Show him what he has been carrying.',
        '讓他看看自己送的是什麼。',
        { food: { fruit: 1 }, mood: 5, personality: { righteous: 3 } },
        say(
          courier,
          'angry',
          'Two horses I’ve killed. Right. A basketful has gone bad on the way, hasn’t it? Have them. I’ll take the rest at a walk.',
          '我跑死了兩匹馬。好。路上總會壞掉一籃，對吧？請你們吃。剩下的，我用走的。',
        ),
      ),
    ],
  ),
  event(
    'elephant',
    phrase('A Large Party', '大客'),
    { year: 2, month: 9 },
    [
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The upstairs guests are complaining of being looked at. There is an elephant in the road, on its way to the Emperor.',
          '樓上的客人抱怨窗外有人偷看。官道上站著一頭象，是要進貢給皇上的。',
        ),
        say(
          mahout,
          'sad',
          'Eleven months from Annam, and now she won’t go on. She knows that I hand her over at the gate.',
          '從安南走了十一個月，到這裡她不肯走了。她知道進了城門，我就得把她交出去。',
        ),
        say(
          'manager',
          'normal',
          'Nobody leaves hungry, Boss. I would only observe that your aunt had not seen this when she said it.',
          '東家，出門的人不挨餓。沈某只想提一句，您姑姑立這條規矩的時候，沒見過這一位。',
        ),
      ),
    ],
    [
      choice(
        'A rule is a rule. Feed her.',
        '規矩就是規矩，餵。',
        { food: { greens: -2, rice: -2 }, reputation: 0.7, mood: 8, personality: { benevolent: 3 } },
        narrate(
          'She eats it as you might a melon seed. Then she lays her trunk on the manager’s head, and he remains perfectly civil.',
          '那些東西她像嗑瓜子一樣嗑完了，然後把鼻子擱在掌櫃頭上。掌櫃始終不失禮數。',
        ),
      ),
      choice(
        'Write to the palace: she obeys only him.',
        '替他寫呈文：此象只聽他一人的話。',
        { reputation: 0.4, exp: 40, affection: { manager: 6 } },
        narrate(
          'The manager’s brushwork does it. The keeper is entered in the tribute list as a part of the elephant.',
          '掌櫃那一筆好字起了作用。貢單上添了一行，象奴算作象的一部分。',
        ),
      ),
      choice(
        'Sell seats at the upstairs windows.',
        '樓上的窗口，賣票。',
        { gold: 240, repair: -15, personality: { frugal: 3 } },
        narrate(
          'It is a great success until she finds an itch, and the corner of the inn.',
          '生意好極了，直到她身上發癢，而且看中了客棧的牆角。',
        ),
      ),
    ],
  ),
  event(
    'critic',
    phrase('The Man with the Notebook', '寫食單的人'),
    { year: 2, month: 2, reputation: 20 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'The thin gentleman has ordered one of everything, Boss, and is writing to it. I believe he is compiling a guide.',
          '東家，那位清瘦的先生每樣點了一份，吃一口，寫一行。想必是在編食單。',
        ),
        say(
          critic,
          'sad',
          'Four hundred eating houses in two years. I used to love food. Now I put it in my mouth and adjectives come out.',
          '兩年吃了四百家。我從前是很愛吃的，如今東西一進嘴，冒出來的全是評語。',
        ),
        say(
          critic,
          'normal',
          'You will be “unassuming”. Unless you would care to be “a hidden gem”, which is a hundred and fifty gold.',
          '貴店預計是「樸實無華」。想要「滄海遺珠」也行，一百五十兩。',
        ),
      ),
    ],
    [
      choice(
        'We’ll be a hidden gem.',
        '那就滄海遺珠。',
        { gold: -150, boon: { kind: 'traffic', times: 1.3, days: 6 }, personality: { righteous: -3 } },
        say(
          'manager',
          'normal',
          'There are ninety hidden gems in the book, Boss. We are between a pie stall and Master Gao.',
          '東家，書裡共有九十顆遺珠。本店排在一個餅攤和高老闆之間。',
        ),
      ),
      choice(
        'Take away his brush, and bring him plain congee.',
        '沒收他的筆，端一碗白粥來。',
        { food: { rice: -1 }, reputation: 0.7, personality: { benevolent: 3 } },
        narrate(
          'He eats it all and cannot think of a thing to say. Your entry, when it appears, reads: “Had lunch.” Everyone wants to know more.',
          '他吃得乾乾淨淨，一句評語也想不出來。書印出來，你家那條只有三個字：「吃飽了。」人人都想來看個究竟。',
        ),
      ),
      choice(
        'Unassuming will do.',
        '樸實無華就很好。',
        { satisfaction: 5, personality: { humble: 3 } },
        say(
          critic,
          'surprised',
          'Nobody has ever accepted it. I shall have to look up what it means.',
          '從來沒有人肯要這四個字。我得回去查查它本來是什麼意思。',
        ),
      ),
    ],
  ),
  event(
    'bride',
    phrase('The Empty Sedan', '空轎'),
    { year: 2, month: 10 },
    [
      scene(
        'storage',
        ['player', 'manager'],
        narrate(
          'A wedding procession has stopped for tea. Behind your rice sacks is a quantity of red silk, breathing.',
          '一支迎親的隊伍停下來喝茶。你家米袋後頭多了一堆紅綢，還會喘氣。',
        ),
        say(
          girl,
          'sad',
          'I’m not running away. I only want to see him first. I’ve been told that he has a good character, and you know what that means.',
          '我不是要逃，我只想先看他一眼。媒人說他人很老實，你也知道那是什麼意思。',
        ),
        say(
          'manager',
          'normal',
          'There is a young man in red behind the woodpile, Boss, with much the same request.',
          '東家，柴堆後頭有位穿紅袍的公子，說的話也差不多。',
        ),
      ),
    ],
    [
      choice(
        'Send them both to fetch water.',
        '叫他們兩個都去井邊打水。',
        { reputation: 0.5, mood: 8, personality: { cautious: -3 } },
        narrate(
          'It is half an hour before the bucket comes back, empty. The procession leaves with both of them walking.',
          '過了兩刻鐘，水桶才回來，是空的。隊伍重新上路，兩個人都不肯坐轎騎馬，並肩走著。',
        ),
      ),
      choice(
        'Keep the bearers drinking while she thinks.',
        '替轎夫添酒，讓她慢慢想。',
        { gold: 120, cleanliness: -10, personality: { frugal: 2 } },
        narrate(
          'She thinks, with one eye to a knothole, and gets back in. The sedan leaves by a somewhat winding route.',
          '她貼著牆縫想了半天，自己坐回轎裡。那頂轎子走得有點蛇行。',
        ),
      ),
      choice(
        'Show her the back door, and leave it open.',
        '告訴她後門在哪，門不上閂。',
        { reputation: -0.2, mood: 5, personality: { benevolent: 4 } },
        say(
          girl,
          'happy',
          'It’s really open? Then I think I’ll go and have a look at him. It’s different, if it’s open.',
          '真的沒閂？那我去看他一眼好了。門開著，就不一樣了。',
        ),
      ),
    ],
  ),
];
