import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { heart } from '../hearts';

export const HEART: Story[] = heart('musician', {
  title: phrase('A Tune with No Name', '無題'),
  scene: nightScene(
    'river',
    ['player', 'musician'],
    narrate(
      'She has hired a small boat, and let it drift. There is no moon. She says that it is better so.',
      '她雇了一條小船，任它漂著。今晚沒有月亮，她說這樣才好。',
    ),
    say(
      'musician',
      'normal',
      'Listen, {{name}}... the oar dripping, and the reeds. Twenty-nine years, and I have only ever played what the dead left me.',
      '{{name}}，你聽……槳在滴水，蘆葦在響。二十九年了，我彈的，都是故人留下的曲子。',
    ),
    narrate(
      'She plays something new. It has a stair in it, and a kettle, and someone who stops for one breath and then comes down cheerful.',
      '她彈了一首新的。曲子裡有樓梯，有水壺，還有一個人，停下來吸一口氣，再高高興興地下樓。',
    ),
    say(
      'musician',
      'normal',
      'It wants only its last note. It could rise, like a love song... or come home, like the song for an old friend. Both are beautiful. Which do you hear?',
      '只差最後一個音了。往上揚，是〈鳳求凰〉……往下落，是〈高山流水〉。兩個都好聽。你聽見的，是哪一個呢？',
    ),
  ),
  love: {
    text: phrase('Let it rise. I love you, Wanqing.', '往上揚吧。晚晴，我喜歡妳。'),
    reply: [
      narrate(
        'The note goes up over the water, and is a long time coming to an end.',
        '那個音貼著水面揚起來，過了很久很久才散。',
      ),
      say(
        'musician',
        'happy',
        'So many have said that to my face... and you have said it in the dark, a little flat, with your voice shaking. Say it once more.',
        '這句話，多少人對著我的臉說過……只有你，是在黑夜裡說的，音不太準，還發著抖。再說一遍，好嗎？',
      ),
      narrate(
        'She lays the pipa down, and puts her ear against your heart, and beats time on your sleeve.',
        '她放下琵琶，把耳朵貼在你心口，指尖在你袖子上輕輕打著拍子。',
      ),
    ],
    later: [
      nightScene(
        'lobby',
        ['player', 'musician'],
        say(
          'musician',
          'happy',
          'I played a wrong note tonight, and did not mean to. You laughed, somewhere behind the kitchen door... and my finger went to look.',
          '今晚我彈錯了一個音，不是故意的。你在廚房門後笑了一聲……我的手指，就自己尋過去了。',
        ),
        narrate(
          'From beyond the wall comes a cough. It sounds, for once, indulgent.',
          '牆外傳來一聲咳嗽。這一回，聽起來倒像在笑。',
        ),
      ),
      scene(
        'rooms',
        ['player', 'musician'],
        say(
          'musician',
          'normal',
          'You no longer stop on the top stair in the mornings. Did you know? You come straight down, like rain off the eaves...',
          '你早上不在樓梯口停那一下了，自己知道嗎？一路就下來了，像簷前的雨……',
        ),
        say(
          'musician',
          'happy',
          'I miss that little silence. But I think it is my door you are hurrying past so softly, and I like the new tune better.',
          '那個小小的歇拍，我有些想念。可是你經過我門前，腳步會放輕……我更喜歡這支新曲。',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'musician'],
        say(
          'musician',
          'normal',
          'Leave the lamp, {{name}}. All my life being looked at has been a kind of noise...',
          '{{name}}，燈留著罷。從小到大，別人的眼光，在我聽來都是噪音……',
        ),
        say(
          'musician',
          'happy',
          'Yours is like snow falling on a lake. You may look. I should like to hear it a little longer.',
          '你的不一樣，像雪落在湖上。看罷，我還想多聽一會兒。',
        ),
      ),
    ],
  },
  friendship: {
    text: phrase('Let it come home. I’ll always be your listener.', '往下落吧。我做妳一輩子的知音。'),
    reply: [
      narrate(
        'The note settles like a bird on a branch. Everything that came before it turns out to have been going there.',
        '那個音落下來，像倦鳥歸枝。原來前面所有的音，都是往這裡來的。',
      ),
      say(
        'musician',
        'happy',
        'Ah... there. Anyone may find a lover. My father played all his life, and never found this.',
        '啊……就是這裡。情人世上多的是，知音，我爹彈了一輩子，也沒能好好遇上一個。',
      ),
      say(
        'musician',
        'happy',
        'It shall have your name, and I shall play it for nobody else. Let us drift a little longer... the reeds have not finished.',
        '這首就用你的名字，往後不彈給別人聽。再漂一會兒罷……蘆葦還沒唱完呢。',
      ),
    ],
    later: [
      nightScene(
        'yard',
        ['player', 'musician'],
        say(
          'musician',
          'happy',
          'I have written a second part for your tune. It has only one note, and you tap it on a cup... whenever you feel that I am lonely.',
          '你那首曲子，我添了一個聲部。只有一個音，敲茶杯就行……你覺得我寂寞的時候，便敲一下。',
        ),
        narrate(
          'You listen right through to the end, and never find the place. She says that was perfect.',
          '你從頭聽到尾，始終沒找到該敲的地方。她說，一拍也沒錯。',
        ),
      ),
    ],
  },
  notYet: say(
    'musician',
    'normal',
    'Then let it hang in the air a while... A rest is music too.',
    '那就讓它懸著罷……歇拍，也是曲子呀。',
  ),
  askAgain: [
    say(
      'musician',
      'normal',
      'The same boat, the same reeds... and the tune still wants its last note. Shall it rise, {{name}}, or come home?',
      '還是這條船，還是這片蘆葦……曲子也還差那一個音。{{name}}，往上揚，還是往下落呢？',
    ),
  ],
});
