import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const THREE_DAYS: Story[] = [
  {
    id: 'main.10',
    kind: 'main',
    title: phrase('Settling Up', '結帳'),
    triggerType: 'time',
    triggerCondition: { year: 4, month: 9, day: 10, after: ['main.9'], daysSince: 20 },
    scenes: [
      scene(
        'road',
        ['player', 'commissioner'],
        narrate(
          'In the night, two hundred soldiers have pitched camp across the road. They have been careful not to tread on the vegetables.',
          '一夜之間，兩百名官兵在路對面紮了營。他們很小心，一棵菜也沒踩到。',
        ),
        say(
          'commissioner',
          'normal',
          'The censor’s boat ties up in three days. On that morning I shall discover a nest of granary thieves, here, and they will resist.',
          '御史的船三天後靠岸。那天早上，我會在這裡查獲一窩劫倉的餘黨，而他們會拒捕。',
        ),
        say('player', 'angry', 'All of us?', '所有的人？'),
        say(
          'commissioner',
          'sad',
          'Whoever is on the wage list. I had a copy made. It is a pity; I am told the place is very well run.',
          '領工錢的都算，名單我抄了一份。很可惜，聽說這家店經營得很好。',
        ),
        say(
          'commissioner',
          'normal',
          'Or the book may cease to exist, in front of me, and we shall be strangers. I don’t need the names now. I am only tired of the number.',
          '或者，那本帳當著我的面消失，從此你我素不相識。名字我不要了，我只是受夠了那個數目。',
        ),
        say('player', 'normal', 'You sold a thousand sacks, in a famine.', '鬧饑荒的時候，你賣了一千袋糧。'),
        say(
          'commissioner',
          'normal',
          'In the spring. Everyone did. One sold in spring and bought back cheap at harvest. It only needed to rain.',
          '是春天賣的。大家都這麼做，春天賣出，秋收再低價補回。只要下一場雨就沒事了。',
        ),
        say(
          'commissioner',
          'sad',
          'I could not open those doors, you see. They would have reached the boards in a month. I used to go out and look at the sky.',
          '所以倉門不能開，一開，不出一個月就見到夾板。那陣子，我天天出去看天。',
        ),
        narrate(
          'His robe has been taken in again. He steadies himself on your gatepost, begs its pardon, and goes back to his tent.',
          '他的官袍又改小了。他扶了一下門柱才站穩，說聲失禮，回帳篷去了。',
        ),
      ),
      nightScene(
        'lobby',
        ['constable', 'rival', 'swordsman'],
        narrate(
          'That night there is a meeting, disguised as supper.',
          '當晚大家聚在店裡商量，名義上是吃宵夜。',
        ),
        say(
          'constable',
          'normal',
          'I can get you to the censor. With the book and the tally, Cao’s finished. But evidence is read out in court. Every line.',
          '我能帶你去見御史。帳簿加上銅符，姓曹的就完了。可是證物要當堂宣讀，一條也不能漏。',
        ),
        say(
          'constable',
          'sad',
          'It won’t be heads, after so long. It’ll be fines and canes, and worse for whoever cut the lock.',
          '隔了這麼多年，不至於殺頭，但罰錢挨板子免不了，劈鎖的那個更重。',
        ),
        say(
          'swordsman',
          'normal',
          'Whoever cut the lock has had a good rest. It’s the ones with grandchildren I’d think of. Burn it, and they sleep.',
          '劈鎖的那個歇夠了，不用管他。該想的是那些有兒有孫的。燒了，他們就睡得著了。',
        ),
        say(
          'rival',
          'angry',
          'And he gets the Ministry? Every granary in the empire? Send for them! They owe you, it’s written down! He can’t massacre a banquet!',
          '然後讓他進戶部，管天下的糧倉？把人都叫來！白紙黑字，他們欠你的！他總不能把一場酒席殺光吧！',
        ),
        say(
          'constable',
          'normal',
          'They’ve hidden for twenty-three years. You’d be asking them to walk up to two hundred spears, for an inn.',
          '人家躲了二十三年。你這是要他們為了一間客棧，朝兩百桿長槍走過來。',
        ),
        say(
          'rival',
          'sad',
          'Well, it’s quite a good inn. I’ve never said that. Don’t write it down.',
          '這客棧是還不錯嘛。這話我沒說過，不准記。',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'manager'],
        narrate(
          'When they have gone, you take the ledger out of the flour bin. The stove is still in. The manager is rinsing a clean teapot.',
          '人都散了。你從麵缸裡取出帳簿。灶裡還有火，掌櫃在洗一把本來就很乾淨的茶壺。',
        ),
        say(
          'manager',
          'normal',
          'I told the staff they could leave tonight with a year’s pay. I was asked whether that was all, as there were beans to soak.',
          '我跟大家說了，今晚要走的，發一年工錢。得到的回答是：還有別的事嗎？豆子還沒泡。',
        ),
        say('player', 'sad', 'What would Auntie do?', '換作姑姑，她會怎麼做？'),
        say(
          'manager',
          'normal',
          'Go out for vinegar. I’ve thought for some time, Boss, that she left it to you because she didn’t know.',
          '出門打醋。東家，我早就在想，她把這本帳留給您，是因為她自己也不知道該怎麼辦。',
        ),
        say('player', 'normal', 'And you?', '那你呢？'),
        say(
          'manager',
          'happy',
          'I once did nothing for a whole night, and it was the making of me. I don’t think it will serve twice.',
          '我曾經一整夜什麼都沒做，那是我這輩子做得最好的事。這一招恐怕不能用第二次。',
        ),
        narrate(
          'Across the road one tent is still lit. An orderly comes out of it, carrying a tray that has not been touched.',
          '路對面只剩一頂帳篷還亮著。親兵端著托盤退出來，飯菜一口也沒動。',
        ),
        say(
          'manager',
          'normal',
          'A hundred and eight bowls outstanding. How would you like to settle?',
          '一百零八碗的老帳。東家，怎麼結？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Burn the book. Let them all sleep.', '燒了它，讓大家睡個安穩覺。'),
        effects: { personality: { benevolent: 6, cautious: 8, righteous: -6 } },
        nextStoryId: 'ending.ashes',
      },
      {
        text: phrase('Call in the debts. All hundred and eight.', '討帳。一百零八碗，全討。'),
        needs: { reputation: 65, items: ['letter'] },
        effects: { gold: -1500, personality: { cautious: -8, frugal: -6 } },
        nextStoryId: 'ending.debts',
      },
      {
        text: phrase('Take the book and the tally to the censor.', '帶著帳簿和銅符，去見御史。'),
        effects: { personality: { righteous: 8, benevolent: -4 } },
        nextStoryId: 'ending.censor',
      },
      {
        text: phrase('He still has our bowl. Sit him down and feed him.', '他還欠一只碗。請他來吃粥。'),
        needs: { flags: ['bowlKept', 'widowKnown'], personality: { benevolent: 10 } },
        effects: { personality: { benevolent: 8, humble: 6 } },
        nextStoryId: 'ending.bowl',
      },
    ],
  },
];
