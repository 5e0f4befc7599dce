import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event, yearly } from './form';

export const COLD_MONTHS: Story[] = [
  yearly(
    event(
      'riceBoats',
      phrase('The Rice Boats', '新米到了'),
      { season: 'autumn' },
      [
        scene(
          'river',
          ['player', 'manager'],
          narrate(
            'The harvest is in, and the rice boats lie so thick on the canal that a dog is crossing it without getting wet.',
            '秋收過了，運河上米船擠著米船，有條狗正從這岸走到那岸，腳都沒濕。',
          ),
          say(
            'manager',
            'normal',
            'For these few days they would sooner sell than queue, Boss. I have put on my poorest coat in readiness.',
            '東家，就這幾天，船家寧可賤賣也不想排隊。沈某特地換了最寒酸的一件袍子。',
          ),
        ),
      ],
      [
        choice(
          'Buy straight off the boats.',
          '直接跟船家買。',
          { gold: -30, food: { rice: 5 }, personality: { frugal: 2 } },
          narrate(
            'It is so new that it smells of the field. The first pot is eaten with nothing on it.',
            '米新得還帶著田裡的氣味。頭一鍋，大家什麼菜也不配。',
          ),
        ),
        choice(
          'Help unload, and get to know the boatmen.',
          '幫忙卸貨，跟船家攀個交情。',
          { fatigue: 15, boon: { kind: 'foodPrice', times: 0.85, days: 7 } },
          say(
            'manager',
            'normal',
            'You are now Little Cousin to forty boats. I understand that there is a family rate.',
            '如今四十條船都管您叫自己人。聽說自己人另有價錢。',
          ),
        ),
        choice(
          'Hand out our address to the hungry crews.',
          '挨船招呼，請他們來店裡吃飯。',
          { cleanliness: -15, boon: { kind: 'traffic', times: 1.2, days: 3 } },
          narrate(
            'They come straight from the holds. For three days everything in the inn is lightly dusted with bran.',
            '他們下了艙就直接過來。一連三天，店裡什麼東西都蒙著一層米糠。',
          ),
        ),
      ],
    ),
  ),
  yearly(
    event(
      'slates',
      phrase('Settling the Slates', '冬日收帳'),
      { season: 'winter', reputation: 3 },
      [
        nightScene(
          'lobby',
          ['player', 'manager'],
          narrate(
            'It is the time of year when debts are settled. All over Lin’an, people are out collecting from people who are out collecting.',
            '又到了清帳的時候。滿臨安的人都出門討債，而他們要找的人，也出門討債去了。',
          ),
          say(
            'manager',
            'normal',
            'Our regulars’ slates come to a hundred and twenty gold, Boss. That is without Old Han, whom I regard as weather.',
            '東家，熟客掛的帳共是一百二十兩。韓老的不算在內，那一筆沈某是當天候看的。',
          ),
        ),
      ],
      [
        choice(
          'Go round with a lantern and collect.',
          '提著燈籠，挨家去收。',
          { gold: 120, fatigue: 10, satisfaction: -4, personality: { frugal: 2 } },
          narrate(
            'You get it all, though one man has to be talked out from under his bed.',
            '全數收齊。只有一位，是從床底下勸出來的。',
          ),
        ),
        choice(
          'Take it in work: they can mend what they sit on.',
          '做工抵帳，誰坐壞的誰來修。',
          { repair: 20, cleanliness: 10 },
          say(
            'manager',
            'normal',
            'Every stool now has four legs, and in most cases they are the same length.',
            '如今每張板凳都有四條腿了，而且多半一樣長。',
          ),
        ),
        choice(
          'Wipe the slates clean.',
          '一筆勾銷。',
          { reputation: 0.5, satisfaction: 6, personality: { benevolent: 2, frugal: -2 } },
          narrate(
            'They are so moved that they all come in to celebrate, on credit.',
            '大家感動得不得了，全都上門來慶祝，記帳。',
          ),
        ),
      ],
    ),
  ),
  yearly(
    event(
      'soot',
      phrase('Sweeping the Soot', '掃塵'),
      { season: 'winter' },
      [
        scene(
          'kitchen',
          ['player', 'manager'],
          narrate(
            'Before the year is out, the Kitchen God goes up to Heaven to report on the household. Yours can hardly be seen for soot.',
            '年關之前，灶王爺要上天稟報這一家的是非。你家這一位，已經燻得看不出眉眼了。',
          ),
          say(
            'manager',
            'normal',
            'He has been on that wall for a twelvemonth, Boss, and has heard everything that was said to the stove. It would be as well to part friends.',
            '東家，他老人家在牆上待了一整年，對著灶說的話，句句都聽見了。還是好聚好散為妙。',
          ),
        ),
      ],
      [
        choice(
          'Sweep the house from rafters to floor.',
          '從梁上到地下，徹底掃一遍。',
          { fatigue: 15, cleanliness: 35 },
          narrate('The kitchen turns out to have a window.', '掃完才知道，廚房原來有一扇窗。'),
        ),
        choice(
          'Seal his lips with toffee, and pass the rest round.',
          '拿糖黏住他的嘴，剩下的大家分。',
          { gold: -30, mood: 10, personality: { righteous: -1 } },
          say(
            'manager',
            'happy',
            'It is bribery, of course. But he has never yet sent it back.',
            '這自然是行賄。不過他老人家從沒退回來過。',
          ),
        ),
        choice(
          'Let him tell the truth. Give everyone an early night.',
          '讓他照實說吧，大家早點歇著。',
          { fatigue: -15, personality: { righteous: 2 } },
          narrate(
            'No thunderbolt follows. Heaven has presumably seen other kitchens.',
            '事後並沒有天打雷劈。想來別家的廚房，天上也見識過。',
          ),
        ),
      ],
    ),
  ),
];
