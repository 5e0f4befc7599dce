import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { heart } from '../hearts';

export const HEART: Story[] = heart('runner', {
  title: phrase('Not on the List', '不在單子上'),
  scene: nightScene(
    'yard',
    ['player', 'runner'],
    narrate(
      'There is a ladder against the eaves. Yan Qi has never needed a ladder. He bought it, he says, and shows you the receipt.',
      '屋簷邊架著一把梯子。燕七從來用不著梯子。他說是買的，還把收據拿給你看。',
    ),
    say(
      'runner',
      'happy',
      'Mind the third tile, Chief. Twenty-seven years old, and would you believe I never had company on a roof?',
      '當家的，留神第三片瓦。小的在屋頂上混到二十七歲，您信不信，這還是頭一回請客？',
    ),
    say(
      'runner',
      'normal',
      'Now, suppose a fellow had given everything back, and turned out his sleeves, and found he’d still got something. A sort of a place. Next to somebody.',
      '假設有個人，東西全還了，袖子也抖乾淨了，卻發現還揣著一樣。算是個位子吧，在某人旁邊。',
    ),
    say(
      'runner',
      'sad',
      'He’d want to come by it honestly, wouldn’t he? So he’d ask the owner what it is. And whatever the answer was, wouldn’t he be lucky?',
      '他總得拿個名正言順，是不是？總得問問失主，這算什麼位子。不管答案是哪個，他不都賺了嗎？',
    ),
  ),
  love: {
    text: phrase('It’s my heart, and you didn’t steal it. It’s a gift.', '是我的心。不算偷，我送你的。'),
    reply: [
      say(
        'runner',
        'surprised',
        'Just handed over? In the open? Without so much as a latch on it?',
        '就這麼給了？光明正大的？連個門栓都不上？',
      ),
      narrate(
        'The finest roof-walker in the south misses his footing, and you catch him by the belt.',
        '江南第一的飛賊腳下一滑，是你揪住了他的腰帶。',
      ),
      say(
        'runner',
        'happy',
        'I love you. There. Not a question anywhere in it.',
        '我喜歡你。您聽清楚，這句不是問話。',
      ),
    ],
    later: [
      scene(
        'lobby',
        ['player', 'runner'],
        say(
          'runner',
          'happy',
          'Checked your sleeve lately, Chief? No, the other one. Now how did a hot chestnut get in there?',
          '當家的，最近摸過袖子沒有？不是，另一邊。咦，裡頭怎麼會有顆熱栗子？',
        ),
        narrate(
          'It is the ninth today. Each has come with a receipt.',
          '這是今天的第九顆。每一顆都附了收據。',
        ),
      ),
      nightScene(
        'rooms',
        ['player', 'runner'],
        narrate(
          'Somebody knocks at your door. It takes you a moment to think who it could be, since the window is open.',
          '有人敲你的房門。窗戶明明開著，你一時想不出會是誰。',
        ),
        say(
          'runner',
          'happy',
          'Isn’t this how it’s done? A fellow knocks, and stands here with his heart going, and gets let in? Why did nobody tell me it beats burglary?',
          '正經人不都這麼來嗎？敲門，站著，心怦怦跳，然後有人來開？怎麼沒人告訴我，這比翻牆刺激多了？',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'runner'],
        say(
          'runner',
          'normal',
          'You know that name I bought? Hardly worn, fully paid for. Wouldn’t it look well next to yours, on a bit of red paper, one of these years?',
          '小的買的那個名字，您還記得吧？銀貨兩訖，還很新。哪年寫在紅紙上，擱在您的名字旁邊，是不是挺好看？',
        ),
        narrate(
          'You ask whether that is a question. He says that it is the first real one he has had.',
          '你問他，這句算不算問話。他說，這輩子就這一句是真的在問。',
        ),
      ),
    ],
  },
  friendship: {
    text: phrase('A partner’s place. Halves in everything, for life.', '是搭檔的位子。這輩子，有福對分。'),
    reply: [
      say(
        'runner',
        'happy',
        'Halves? With me doing the counting? Do you know nobody’s ever turned their back on me on purpose before?',
        '對分？還讓小的來數？您知不知道，從來沒有人敢存心把後背交給我？',
      ),
      narrate(
        'He snaps a roof tile in two and gives you a piece. You compare them. He has given you the bigger one.',
        '他把一片瓦掰成兩半，一人一塊當信物。你比了比，他給你的是大的那塊。',
      ),
      say(
        'runner',
        'happy',
        'Partners, then. Eleven ways out of this place, and isn’t it odd? I’ve forgotten every one.',
        '那就是搭檔了。這店有十一條路可以溜，怪不怪？小的一條也想不起來了。',
      ),
    ],
    later: [
      scene(
        'town',
        ['player', 'runner'],
        say(
          'runner',
          'happy',
          'Half a sesame cake, partner? Bought, paid for, and cut down the middle before witnesses. Who’d have thought half would be more filling?',
          '搭檔，半塊芝麻餅要不要？花錢買的，當著證人從正中間切的。誰想得到，半塊居然比整塊還飽？',
        ),
        narrate(
          'A man behind you shouts “Stop!” at somebody. Neither of you looks round.',
          '背後有人不知對誰喊了聲「站住」。你們倆誰也沒回頭。',
        ),
      ),
    ],
  },
  notYet: say(
    'runner',
    'happy',
    'Still looking the place over? Very professional. Who am I to rush a job?',
    '還要再踩踩盤子？內行。這種買賣，小的哪敢催呢？',
  ),
  askAgain: [
    say(
      'runner',
      'happy',
      'Up the ladder again, Chief? And that fellow I mentioned, with the place next to somebody... did the owner ever say what it was?',
      '當家的，又上房啦？上回說的那個人，揣著個位子的那個……失主後來說了沒有，那算什麼位子？',
    ),
  ],
});
