import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { battle, event, fight } from './form';

const lout = phrase('Big Lout', '大潑皮');
const lesser = phrase('Lesser Lout', '小潑皮');
const goatherd = phrase('Goatherd', '放羊孩子');

export const FIRST_RAIDS: Story[] = [
  event(
    'louts',
    phrase('Protection', '保護費'),
    { reputation: 6 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          lout,
          'normal',
          'Nice inn. Be a shame if anything happened to it.',
          '這店不錯啊。要是出了什麼事，多可惜。',
        ),
        say(
          'manager',
          'normal',
          'It has all happened already. That beam is held up by habit.',
          '能出的事都出過了。那根梁現在是靠習慣撐著。',
        ),
        say(lesser, 'angry', 'Show them the dragon, Brother!', '大哥，給他們看你的龍！'),
        narrate(
          'He bares his chest. The tattooist was evidently paid as far as the neck.',
          '他一把扯開衣襟。看得出來，刺青的錢只付到龍脖子。',
        ),
        say(lout, 'angry', 'Eighty gold, or we start on the crockery.', '八十兩。不給，就從碗盤砸起。'),
      ),
    ],
    [
      fight('louts', 'Not indoors. Step into the yard.', '屋裡不動手，院子裡請。', {
        personality: { cautious: -4, righteous: 3 },
      }),
      choice(
        'Pay. Crockery costs more.',
        '給吧，碗盤比較貴。',
        { gold: -80, mood: -5, personality: { cautious: 5 } },
        say(lesser, 'happy', 'That’s the front legs, Brother!', '大哥，前腳有著落了！'),
      ),
      choice(
        'When did you two last eat?',
        '你們倆上一頓是什麼時候？',
        { food: { rice: -3, egg: -2 }, satisfaction: -3, reputation: 0.2, personality: { benevolent: 5 } },
        narrate(
          'Nine bowls later they announce that you are under their protection, and stand outside all afternoon putting people off.',
          '九碗下肚，兩人宣布這家店歸他們罩了，在門口站了一下午，嚇跑不少客人。',
        ),
      ),
    ],
  ),
  ...battle('louts', ['thug', 'thug'], {
    before: scene(
      'yard',
      ['player', 'manager'],
      say(
        'manager',
        'normal',
        'Allow me to put the teapot somewhere safe. There.',
        '容我先把茶壺放好。行了。',
      ),
    ),
    won: [
      { reputation: 0.5, gold: 40, exp: 40 },
      scene(
        'yard',
        ['player', 'manager'],
        say(
          lout,
          'sad',
          'Don’t tell anyone. This is the only road we’ve got.',
          '別說出去。我們就剩這一條路能混了。',
        ),
        say(
          'manager',
          'happy',
          'Of course not. I can’t answer for the thirty people on the wall.',
          '自然。不過牆頭上那三十位，我就管不著了。',
        ),
      ),
    ],
    lost: [
      { repair: -15, gold: -80 },
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'They go through the till for their eighty, and break a table to show that they could have.',
          '他們自己動手，到錢匣裡掏那八十兩，外加砸了一張桌子。',
        ),
        say(
          'manager',
          'sad',
          'I was better at that when I last did it. So was the table.',
          '我從前身手沒這麼差。那張桌子從前也結實些。',
        ),
      ),
    ],
    fled: [
      { gold: -80, reputation: -0.2 },
      scene(
        'road',
        ['player', 'manager'],
        narrate(
          'You run. The louts, who had not planned for this, mind the counter for an hour, and pay themselves the eighty out of the till.',
          '你拔腿就跑。兩個潑皮沒料到這一著，替你顧了半個時辰的櫃台，才從錢匣裡數走八十兩。',
        ),
        say(
          'manager',
          'normal',
          'They appear to have served two customers, Boss. I am sorry to say that the change was correct.',
          '東家，他們好像還招呼了兩位客人。說來慚愧，錢找得一點也沒錯。',
        ),
      ),
    ],
  }),
  event(
    'wolves',
    phrase('Tracks at the Gate', '狼來了'),
    { season: 'winter', reputation: 12 },
    [
      nightScene(
        'yard',
        ['player', 'manager'],
        narrate(
          'Someone is hammering on the back gate, low down. It is a boy, with seven goats.',
          '有人在捶後門，位置很低。開門一看，是個孩子，帶著七隻羊。',
        ),
        say(
          goatherd,
          'sad',
          'There were eight. They’ve been behind me since the tea hills. I shouted, but I’ve shouted before, for fun.',
          '本來有八隻。牠們從茶山一路跟過來。我有喊救命，可是我以前喊著玩過。',
        ),
        say(
          'manager',
          'normal',
          'Two of them, by the fence. Thin. It has been a hard winter for everybody.',
          '籬笆外有兩頭，很瘦。今年冬天，誰都不好過。',
        ),
        say('player', 'surprised', 'Will the fence hold?', '籬笆擋得住嗎？'),
        say('manager', 'normal', 'It has never kept in a hen.', '它連母雞都沒擋住過。'),
      ),
    ],
    [
      fight('wolves', 'Get behind me, and hand me that pole.', '躲到我後面，扁擔給我。', {
        personality: { cautious: -4, benevolent: 3 },
      }),
      choice(
        'Everyone indoors. Yes, the goats too.',
        '全部進屋。對，羊也進來。',
        {
          cleanliness: -30,
          food: { greens: -4 },
          satisfaction: -4,
          personality: { cautious: 5, benevolent: 3 },
        },
        narrate(
          'The wolves leave at dawn. By then the goats have eaten the greens, a curtain, and part of a guest’s commission.',
          '狼天亮才走。羊已經吃掉了青菜、門簾，和一位客人的半張委任狀。',
        ),
      ),
      choice(
        'Buy one goat from him, and put it outside.',
        '跟他買一隻羊，推出門去。',
        { gold: -70, mood: -8, satisfaction: 4, personality: { benevolent: -6, cautious: 4 } },
        narrate(
          'It is a fair price and the guests sleep well. The boy has to choose. They all have names.',
          '價錢公道，客人也睡得安穩。只是得讓孩子自己挑。每一隻都有名字。',
        ),
      ),
    ],
  ),
  ...battle('wolves', ['wolf', 'wolf'], {
    before: nightScene(
      'yard',
      ['player', 'manager'],
      narrate('They don’t jump the fence. They walk through it.', '狼沒有跳籬笆，是直接走進來的。'),
    ),
    won: [
      { reputation: 0.6, exp: 50, gear: 'paddedCoat' },
      nightScene(
        'yard',
        ['player', 'manager'],
        say(
          goatherd,
          'happy',
          'Wait till I tell the village! Oh. Could you come and tell them?',
          '我要回去告訴全村！啊，還是你們去說好了，我說沒人信。',
        ),
        narrate(
          'His grandmother sends a padded coat. It will always smell of goat.',
          '他奶奶送來一件棉襖，羊騷味怎麼洗都在。',
        ),
      ),
    ],
    lost: [
      { repair: -15, food: { pork: -3, egg: -3 }, fatigue: 10 },
      nightScene(
        'yard',
        ['player', 'manager'],
        narrate(
          'You finish the night on the shed roof with seven goats, listening to the wolves go through the larder.',
          '後半夜，你和七隻羊待在柴房頂上，聽狼在底下翻存糧。',
        ),
        say('manager', 'normal', 'Well. Nobody leaves hungry.', '也好。出門的都沒挨餓。'),
      ),
    ],
    fled: [
      { food: { pork: -2, greens: -2 }, cleanliness: -20 },
      nightScene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'You get the door barred with the boy and all seven goats on the right side of it. The wolves have the meat safe, and the goats have the rest.',
          '你搶先閂上了門，孩子和七隻羊都在門裡。屋外的肉歸了狼，屋裡的菜歸了羊。',
        ),
        say(
          'manager',
          'normal',
          'I had not known that I could still vault a counter. I should be obliged if it went no further.',
          '沈某倒不知道自己還翻得過櫃台。此事還請東家不要外傳。',
        ),
      ),
    ],
  }),
];
