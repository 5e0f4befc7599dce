import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { leadingToHeart } from '../hearts';
import { chapter } from '../outline';

const POT = phrase('Paste-pot', '漿糊桶');

export const UNDERNEATH: Story[] = [
  chapter('waiter', 3, {
    title: phrase('Hold On to the Post', '抱著柱子不要動'),
    scenes: [
      scene(
        'town',
        ['player', 'waiter'],
        say(
          'waiter',
          'happy',
          'Wine! Pawn! No Spitting! Boss, this whole city’s been talking the entire time, and I’ve been missing it!',
          '酒！當！禁止便溺！東家，原來整座城一直都在講話，我以前全漏聽了！',
        ),
        say(
          'waiter',
          'angry',
          'And I wrote this week’s notice myself, and look, he’s covered the last one already. Right. Let’s hear about his precious tofu.',
          '這回的告示是我自己寫的喔。你看，上一張又被他蓋掉了。好啊，我倒要看看他的豆腐有多了不起。',
        ),
        say(
          'waiter',
          'normal',
          '“Sought.” Ha, he’s copied that off me. “Little... sister.” That’s the thin man with the moles. And that one’s...',
          '「尋」，哈，學我的。「妹」。這個是兩顆痣的瘦子，「小」。下面這個是……',
        ),
        narrate('The brush drips on her shoe.', '刷子上的漿糊，滴在她的鞋面上。'),
        say(
          'waiter',
          'surprised',
          'Boss, I’ve got one wrong. It looks like the other half of me.',
          '東家，有個字我認錯了。它長得好像我的「滿」。',
        ),
        say('player', 'sad', 'You haven’t got it wrong.', '妳沒有認錯。'),
        narrate(
          'She digs in her nails and peels. Hers. His. Hers. His. It goes down seven years, all in the same letter-writer’s hand.',
          '她用指甲去摳，一層層往下撕。她的，他的，她的，他的。整整七年，全是同一位代書先生的筆跡。',
        ),
      ),
      scene(
        'town',
        ['waiter', 'player'],
        say(
          POT,
          'angry',
          'Oi! Magpie! That’s vandalism, that is, that’s two gold a sheet, and I can’t even check he’s spelt it right, and my uncle says...',
          '喂！麻雀精！妳還用撕的！一張要二兩耶，我又不識字，寫得對不對都不曉得，我叔就說了……',
        ),
        say('waiter', 'normal', 'Why does it have to be this post?', '你為什麼非要這一根？'),
        say(
          POT,
          'angry',
          'None of your business. Because I told someone to wait here. She’s only little. She’s about so high, she’s got no front teeth.',
          '關妳什麼事。我叫一個人在這裡等我。她還很小，才這麼高，門牙都沒長。',
        ),
        say('waiter', 'sad', 'They grew, though.', '長出來了啦。'),
        say(
          POT,
          'normal',
          'What did? I’ve looked at every child that crosses this bridge, every one, so don’t you tell me...',
          '什麼長出來了？過這座橋的小孩我每一個都看過，每一個，妳少在那邊……',
        ),
        say(
          'waiter',
          'sad',
          'There was a dragon. I’m sorry. I only went a little way.',
          '有一條龍。對不起。我只跟了一小段。',
        ),
        narrate(
          'The carrying pole slides off his shoulder. Two full trays of tofu go into the river, one after the other.',
          '扁擔從他肩上滑了下來。兩板豆腐，一前一後掉進了河裡。',
        ),
        say(
          POT,
          'sad',
          'They’d sold out of rabbits. I had to go to the next street. I ran, Xiaoman, I ran the whole way.',
          '兔子燈賣完了，我跑到下一條街去買。我是用跑的，小滿，我一路都用跑的。',
        ),
        say(
          'waiter',
          'angry',
          'You had NICE ears! I remember them! I gave you lovely ears!',
          '你的耳朵明明很好看的！我記得的！我幫你改得那麼好看！',
        ),
        narrate(
          'Then they both talk at once, holding on to each other and the post, until the lamps are lit. Neither hears a word.',
          '接著兩個人同時開口，抱著彼此，也抱著柱子，一直講到掌燈，誰也沒聽見誰。',
        ),
      ),
      nightScene(
        'town',
        ['player', 'waiter'],
        say(
          'waiter',
          'happy',
          'He’s called Guyu! He’s awful! He’s coming to supper! Oh, and I’ve still got one clean sheet. What shall I do with it?',
          '他叫穀雨！討厭死了！等一下要來吃飯！對了，我還剩一張白紙，要寫什麼好？',
        ),
      ),
    ],
    rewards: { food: { tofu: 2 } },
    choices: leadingToHeart('waiter', [
      {
        ...choice(
          'Write the word we saved for last, in the flour.',
          '寫我們在麵粉上練的最後一個詞。',
          { affection: { waiter: 28 }, personality: { benevolent: 4 } },
          narrate(
            'She had asked for it on the second night, just in case. It takes up the whole sheet: FOUND.',
            '那是她第二晚就吵著要學的，說先學起來放著。三個字占滿了整張紙：找到了。',
          ),
        ),
        needs: { flags: ['lessonsByNight'] },
      },
      {
        ...choice(
          'Invite everyone who paid you a word.',
          '寫張請帖，教過妳字的人都請來。',
          {
            affection: { waiter: 28 },
            boon: { kind: 'traffic', times: 1.2, days: 3 },
            personality: { frugal: -4 },
          },
          say(
            'waiter',
            'happy',
            'That’s three hundred people! And a porter gave me “banquet”, so if it turns out to say something else, it’s his fault.',
            '那有三百個人耶！「酒席」兩個字是挑夫教的，萬一其實是別的意思，都算他的。',
          ),
        ),
        needs: { flags: ['lessonsByBowl'] },
      },
      choice(
        'Write what the letter-writer did. Stick it on his stall.',
        '把代書做的好事寫出來，貼到他攤子上。',
        { affection: { waiter: 20 }, reputation: 0.4, personality: { righteous: 5, benevolent: -3 } },
        say(
          'waiter',
          'angry',
          '“Come again next week!” I brought that man PEARS. How do you write “maggot”? No, never mind paper. I’ll just tell people.',
          '「過幾天再來寫一張」！我還送過他梨子！「黑心」怎麼寫？算了不用紙，我用講的。',
        ),
        narrate(
          'By the next noon, he has left the prefecture.',
          '第二天還不到中午，那位先生就搬離了臨安府。',
        ),
      ),
    ]),
  }),
];
