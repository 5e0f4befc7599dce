import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const LODGER = phrase('Lodger', '房客');

export const GONG: Story[] = [
  chapter('manager', 3, {
    title: phrase('The Tea Tray Speaks', '茶盤響了'),
    scenes: [
      nightScene(
        'rooms',
        ['player'],
        narrate(
          'The noise lifts you clean out of bed. It is vast, brazen and slightly cracked, and it does not stop.',
          '一聲巨響把你從床上掀了起來。又亮又破，一聲接著一聲，沒完沒了。',
        ),
        say('player', 'surprised', 'Smoke! Everybody out! Leave your shoes!', '有煙！全都出去！鞋子別找了！'),
      ),
      nightScene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'A lamp has gone over under the stairs. In the thick of the smoke stands the manager, beating his tea tray with the weight from the scales.',
          '樓梯底下倒了一盞燈。濃煙裡站著沈掌櫃，正掄著秤錘，死命地敲他的茶盤。',
        ),
        say(
          'manager',
          'angry',
          'FIRE! UP, ALL OF YOU! You, sir, the window! NOW!',
          '走水了！通通起來！那位客官，跳窗！快！',
        ),
        say(
          'player',
          'surprised',
          'Your notebook’s on the counter! The sparks are...',
          '你的冊子還在櫃台上！火星都……',
        ),
        say('manager', 'angry', 'I have not got a hand free! Count the guests!', '我騰不出手！去點人頭！'),
      ),
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'By dawn the fire is out. It has had most of a staircase, one notebook and nobody at all. The third stair, naturally, is untouched.',
          '天亮時火滅了。燒掉大半座樓梯、一本冊子，人一個也沒少。壞掉的第三階，偏偏毫髮無傷。',
        ),
        say(
          LODGER,
          'happy',
          'They heard that in the city! Where did you learn to hit a gong?',
          '那鑼聲連城裡都聽見了！掌櫃的，這一手哪裡學的？',
        ),
        say('manager', 'normal', 'I had the training some time ago.', '早年受過訓，一直沒用上。'),
        narrate(
          'The stair treads have been flung out on the grass. One has landed face down, and there is writing on it.',
          '拆下來的樓梯板扔了一地。有一塊背面朝天，上頭有字。',
        ),
        say(
          'player',
          'surprised',
          'This is the seventh. That’s Auntie’s writing, and it’s years old.',
          '這是第七階。是姑姑的字，寫了好些年了。',
        ),
        say(
          'manager',
          'normal',
          'I have smoke in my eyes. Perhaps you would.',
          '我眼睛讓煙燻著了，勞駕東家。',
        ),
        say(
          'player',
          'normal',
          '“Qingshan. I loosened this so you’d have time to hide your letter. You keep getting ink on your sleeve.”',
          '「青山：這塊板是我撬鬆的，好讓你來得及藏信。你老是藏得一袖子墨。」',
        ),
        say(
          'player',
          'normal',
          '“If it’s about the mallet, I saw. Why do you think I gave you the sack?”',
          '「若是為了鑼槌那件事，我看見了。不然你以為麻袋為什麼給你？」',
        ),
        say(
          'player',
          'sad',
          '“It had a hole in it. We never used it. You stood there holding an empty sack until sunrise, and you could have let go whenever you liked.”',
          '「那口袋子是破的，根本派不上用場。你撐著一口空袋站到天亮，隨時都可以放手。」',
        ),
        say('manager', 'surprised', 'It had a HOLE in it?', '那袋子是破的？'),
        narrate(
          'People who have known him for twenty years turn round to look.',
          '認識他二十年的街坊，全都回過頭來看。',
        ),
        say('manager', 'sad', 'I did think it was light.', '我就覺得怎麼那麼輕。'),
        say(
          'player',
          'happy',
          'There’s one more line. “If it’s about the other thing, get on with it.”',
          '底下還有一行。「若是為了另一件事，你倒是快點。」',
        ),
        say(
          'manager',
          'normal',
          'I see. Well. We shall need a staircase, Boss, and I no longer have any record of how it went.',
          '知道了。咳。東家，樓梯得重做。原先是什麼樣子，如今也沒處查了。',
        ),
      ),
    ],
    rewards: { repair: -5, reputation: 0.5 },
    choices: [
      {
        ...choice(
          'I tuned that squeak once. I can do it again.',
          '那個聲音我調過一回，還調得出來。',
          { affection: { manager: 28 }, personality: { benevolent: 4 } },
          say(
            'manager',
            'happy',
            'Put it on the bottom step, I think. I have nothing to clear off the desk now, and I should like her to be nearly down.',
            '改在最底下那一階吧。桌上沒什麼好藏的了，聽見的時候，人近一點好。',
          ),
        ),
        needs: { flags: ['stairSqueaks'] },
      },
      {
        ...choice(
          'Entry 407 stands. No squeak, and no warning.',
          '第四百零七條照舊：不響，不給你時間藏。',
          { affection: { manager: 28 }, personality: { cautious: -4 } },
          say(
            'manager',
            'happy',
            'Then sooner or later I shall be caught with it on the desk. What a very ruthless family you are.',
            '那我早晚要被當場逮著。府上這一家人，下手真狠。',
          ),
        ),
        needs: { flags: ['stairMended'] },
      },
      choice(
        'The stairs can wait. Go and write the twenty-first.',
        '樓梯不急，先去寫第二十一封。',
        { affection: { manager: 20 }, personality: { righteous: 3, cautious: -2 } },
        narrate(
          'He is gone for as long as it takes to write one line. He pins it to her door, unfolded, where anyone might read it.',
          '他只去了寫一行字的工夫。那張紙連摺也沒摺，就釘在她的房門上。',
        ),
        say(
          'manager',
          'happy',
          'Lamp oil is up, as it happens. I left it out.',
          '其實燈油又漲了。這回我沒寫。',
        ),
      ),
    ],
  }),
];
