import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { heart } from '../hearts';

export const HEART: Story[] = heart('guard', {
  title: phrase('The Second Line', '下一句'),
  scene: nightScene(
    'yard',
    ['player', 'guard'],
    narrate(
      'Shi Gan is sitting by the woodpile with a sheet of paper. He has moved over, leaving exactly enough room for you.',
      '石敢拿著一張紙坐在柴堆旁。他往邊上挪過了，空出來的位置剛好夠你坐。',
    ),
    say('guard', 'normal', 'Made a poem. Took a month. One line.', '俺作了詩。作了一個月。一句。'),
    say('guard', 'normal', '“Two by the gate.”', '「門前兩個人」。'),
    say(
      'guard',
      'sad',
      'Stuck there. Two what? Don’t know. Both kinds are good. You finish.',
      '卡住了。兩個啥人？俺不知道。哪種都好。你接。',
    ),
  ),
  love: {
    text: phrase('“One loves the other.” I mean it, Shi Gan.', '「一個動了心」。石敢，是我。'),
    reply: [
      narrate(
        'He counts it off on his fingers. Then he counts it again. His ears have gone the colour of the lanterns.',
        '他扳著指頭數了一遍，又數一遍。兩隻耳朵紅得跟燈籠一樣。',
      ),
      say('guard', 'happy', 'Wrong. Not one. Both.', '錯一個字。不是一個。兩個。'),
      narrate(
        'He holds out his right hand, open. He closes it round yours as if you were the thinnest cup in Lin’an.',
        '他攤開右手，等你把手放上去，才慢慢合攏，像捧著全臨安最薄的那只杯子。',
      ),
    ],
    later: [
      scene(
        'yard',
        ['player', 'guard'],
        narrate(
          'On your windowsill is a teacup with one violet in it. There is a very large footprint in the flower bed, carefully filled in.',
          '窗台上有只茶杯，插著一朵小紫花。花圃裡有個很大的腳印，已經仔細填平了。',
        ),
        say(
          'guard',
          'happy',
          'Didn’t pick it. Wind broke it. Waited three days.',
          '不是摘的。風吹斷的。俺等了三天。',
        ),
      ),
      scene(
        'road',
        ['player', 'guard'],
        say('guard', 'normal', 'Told Luo. About us. On the hill.', '跟老羅說了。咱倆的事。在山上。'),
        say(
          'guard',
          'happy',
          'Hit me with the crutch. Said bring you. He’ll shout. It’s a welcome.',
          '他拿拐杖敲俺。叫俺帶你去。會罵人。那是歡迎。',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'guard'],
        say('guard', 'normal', 'Had the dream again. The hill. The fire.', '又做那個夢。山寨。火。'),
        say('guard', 'happy', 'You came in. Said, supper. So I left.', '你走進來。說，吃飯了。俺就下山了。'),
      ),
    ],
  },
  friendship: {
    text: phrase('“Sworn kin, for life.” If you’ll have me.', '「結義到白頭」。你肯的話。'),
    reply: [
      say(
        'guard',
        'happy',
        'Had forty brothers. All scared of me. Never one who wasn’t.',
        '俺有過四十個弟兄。個個怕俺。不怕的，頭一個。',
      ),
      narrate(
        'The oath calls for the blood of a cockerel. You both look at the cockerel. It is done with tea.',
        '結拜照例要斬雞頭。你們一起看了看那隻雞，最後用的是茶。',
      ),
      say('guard', 'happy', 'Your door. My door. Good poem.', '你的門。就是俺的門。好詩。'),
    ],
    later: [
      scene(
        'yard',
        ['player', 'guard'],
        say(
          'guard',
          'happy',
          'Told the swallows. You’re kin now. They don’t mind.',
          '跟燕子說了。你是自家人。牠們沒意見。',
        ),
        narrate(
          'He has carved a second stool for the gate, a small one. It is sanded so smooth that you slide off.',
          '他替門口添了第二張凳子，小號的。磨得太光滑，你一坐就溜了下去。',
        ),
      ),
    ],
  },
  notYet: say('guard', 'normal', 'No hurry. Poems keep. Sit anyway.', '不急。詩不會壞。坐著就好。'),
  askAgain: [
    say(
      'guard',
      'normal',
      'Still one line. “Two by the gate.” Got the next?',
      '還是那一句。「門前兩個人」。下句有了沒？',
    ),
  ],
});
