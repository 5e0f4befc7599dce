import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, type Story } from '../../script';
import { chapter } from '../outline';

export const TWENTY_LETTERS: Story[] = [
  chapter('manager', 2, {
    title: phrase('Also, Lamp Oil Is Up', '另，燈油漲了'),
    scenes: [
      nightScene(
        'storage',
        ['player'],
        narrate(
          'A pickle jar has burst on the top shelf. Behind it is a box, and the box is full of brine and paper.',
          '倉庫頂層裂了一口醃菜罈。罈子後頭有只木匣，匣裡半是鹽水，半是紙。',
        ),
        say(
          'player',
          'surprised',
          'To Yue-niang. To Yue-niang. To Yue-niang...',
          '悅娘親啟。悅娘親啟。還是悅娘親啟……',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'manager'],
        narrate(
          'The manager says nothing at all. He sets his brass tea tray over the embers and lays the letters on it to dry, a few at a time.',
          '沈掌櫃什麼也沒說。他把平日端茶的銅盤架在餘火上，幾封幾封地烘。',
        ),
        say(
          'manager',
          'normal',
          'Twenty. One a year. You may as well turn that one over, since you are trying so hard not to read it.',
          '二十封，一年一封。東家忍著不看也怪辛苦的，勞駕替那封翻個面。',
        ),
        say(
          'player',
          'normal',
          '“Yue-niang, there is something I ought to have told you. Also, lamp oil is up.” Then it’s four pages on lamp oil.',
          '「悅娘，有一事早該相告。另，燈油漲了。」後面四頁全是燈油。',
        ),
        say(
          'manager',
          'normal',
          'The ninth. It is thought to be my most outspoken.',
          '那是第九封，算是寫得最露骨的。',
        ),
        say(
          'player',
          'surprised',
          'She slept at the top of the stairs! You could have thrown them!',
          '她那些年就住樓上！你用丟的都丟得到！',
        ),
        say(
          'manager',
          'normal',
          'Have you ever wondered why this tray has two holes in the rim? It is a gong. I was once paid to sit up beside it. Where, is other people’s business.',
          '東家可曾想過，茶盤邊上為何有兩個孔？這是一面鑼。沈某年輕時替人守過夜。守的是哪裡，牽涉旁人，恕不能說。',
        ),
        say(
          'manager',
          'normal',
          'One night your aunt was where she had no business to be, and I did not sound it. She has always thought that rather fine of me.',
          '有一夜，您姑姑出現在不該出現的地方，而我沒有敲。為了這件事，她一直把我看得很了不起。',
        ),
        say('player', 'normal', 'Wasn’t it?', '難道不是？'),
        say(
          'manager',
          'sad',
          'I had the mallet up, Boss. One stroke would have been the end of her and the making of me, and I had quite made up my mind.',
          '東家，我的鑼槌已經舉起來了。這一槌下去，她就完了，我就發達了。我是打定了主意要敲的。',
        ),
        say(
          'manager',
          'normal',
          'Then this woman, whom I had never seen before, put a sack in my hands and said, “Hold this open, would you?”',
          '這時候，這位素不相識的女子，把一口麻袋塞過來，說：「幫我撐著。」',
        ),
        say('manager', 'sad', 'It takes two hands to hold a sack.', '撐麻袋，得用兩隻手。'),
        narrate(
          'The gong ticks as it warms. The kitchen has begun to smell of ink and pickled turnip.',
          '銅鑼受了熱，輕輕地響。廚房裡漸漸都是墨和醃蘿蔔的味道。',
        ),
        say(
          'manager',
          'sad',
          'Afterwards she gave me a counter to stand behind, because she knew a good man when she saw one. I have been meaning to correct her.',
          '事後她給了我這個櫃台，說她看人不會錯。我一直想找個機會更正。',
        ),
        say(
          'player',
          'normal',
          'And that’s all that is in them? Twenty years of that?',
          '二十封信，要說的就只有這件事？',
        ),
        say(
          'manager',
          'normal',
          'There is a second matter. One could hardly raise it before clearing up the first.',
          '還有第二件。頭一件沒交代清楚，第二件不好開口。',
        ),
      ),
    ],
    choices: [
      choice(
        'You didn’t strike it. I don’t care what you meant to do.',
        '你終究沒敲，我不管你本來想怎樣。',
        { affection: { manager: 12 }, personality: { benevolent: 5, righteous: -2 } },
        say(
          'manager',
          'normal',
          'That is how I would enter it in the books. It is a great comfort until about this time of night.',
          '帳上我也是這麼記的。白天很管用，到了這個時辰就差一些。',
        ),
      ),
      choice(
        'You nearly ruined her. She should be told.',
        '你差點害了她。這件事她該知道。',
        { affection: { manager: 22 }, personality: { righteous: 5, benevolent: -3 } },
        say('manager', 'sad', 'Yes. I nearly did.', '是，就差一點。'),
        say(
          'manager',
          'happy',
          'Do you know, it is very restful to be agreed with. Mind the fourteenth, it is catching.',
          '說來奇怪，總算有人這麼講，心裡倒踏實了。留神，第十四封要焦了。',
        ),
      ),
      choice(
        'The stove’s right here. Burn them and get some sleep.',
        '灶就在這兒。燒了，回去睡個好覺。',
        { affection: { manager: -6 }, personality: { cautious: -4, benevolent: -2 } },
        say(
          'manager',
          'angry',
          'Thank you, Boss. I shall finish drying them first.',
          '多謝東家。要燒，也等我烘乾了再說。',
        ),
      ),
    ],
  }),
];
