import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const SISTER = phrase('Dou Qingshuang', '竇青霜');

export const RICE_JAR: Story[] = [
  chapter('doorboy', 2, {
    title: phrase('A Word with the Rice Jar', '對缸說話'),
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'From the step comes, “WELCOME, HONOURED G...” Something yellow passes through the room at knee height.',
          '門口傳來一聲「客官裡面——」，接著一團黃影貼著地竄過大堂。',
        ),
        say(
          SISTER,
          'normal',
          'Dou Qingshuang, of the Yandang School. I am looking for our heir. Sixteen. Audible.',
          '雁蕩派，竇青霜。來找本門少主。十六歲，很吵。',
        ),
        say(
          'manager',
          'normal',
          'The Yandang Dous. Seven generations undefeated, Boss. The Emperor’s guard goes to them to be told what it is doing wrong.',
          '雁蕩竇家，七代沒輸過。東家，連禁軍教頭都得上山挨他們的罵。',
        ),
        say(
          SISTER,
          'normal',
          'I should like to see your storeroom. I take an interest in rice.',
          '想借貴店庫房一看。我對米有興趣。',
        ),
      ),
      scene(
        'storage',
        ['player'],
        narrate(
          'The big rice jar has its lid on crooked. She sits down on a sack next to it, and addresses you.',
          '大米缸的蓋子是歪的。她挨著米缸在麻袋上坐下，臉朝著你。',
        ),
        say(
          SISTER,
          'normal',
          'There are forty-seven pupils. Every month the ranks are posted. My brother was forty-seventh in sword, fist, staff and recitation.',
          '本門弟子四十七人，每月放榜。舍弟劍法第四十七，拳法第四十七，棍法、背書，也是四十七。',
        ),
        say(
          SISTER,
          'normal',
          'One month we had a pupil away with a broken leg. My brother was still forty-seventh.',
          '有個月，一位師弟斷了腿沒考。舍弟還是第四十七。',
        ),
        narrate('The jar says something about a head cold.', '米缸小聲說，那個月他傷風。'),
        say(
          SISTER,
          'normal',
          'I have been first since I was twelve. But the seal goes to the son. The night before he was to be named, he went over the wall.',
          '我從十二歲起就是第一。可是掌門印傳子不傳女。立少主的前一晚，他翻牆走了。',
        ),
        say(
          SISTER,
          'sad',
          'He left a note. “Now you will have to give it to Sister.” Three words were wrong. Father has not given it to anyone.',
          '留了張字條：「這下只好給姊姊了。」八個字錯三個。爹誰也沒給。',
        ),
        say(
          SISTER,
          'sad',
          'I never asked him to. I threw him every morning for ten years, and he always said, “Good one.” I have nobody to practise on who says that.',
          '我沒要他讓。我每天早上摔他，摔了十年，他每回都說「好招」。現在摔誰，都沒人這麼說了。',
        ),
        say(
          SISTER,
          'normal',
          'These are his winter socks. I shall leave them on this jar. I’ll be in the yard, when you have thought whether you’ve seen him.',
          '這是他的厚襪子，我擱在缸上。我到院子裡等，東家想想，見過這個人沒有。',
        ),
      ),
      scene(
        'storage',
        ['player', 'doorboy'],
        say(
          'doorboy',
          'sad',
          'My true name is Dou Chengyue! It means Bears the Mountain! I can’t even bear the small mountain we practise with!',
          '行不更名，我本名叫竇承嶽！承擔的承，山嶽的嶽！我連練功的石鎖都承不起來！',
        ),
        say('player', 'normal', 'So you left for her sake.', '所以你是為了姊姊才走的。'),
        say(
          'doorboy',
          'sad',
          'That’s what I put in the note! It’s what a hero would’ve meant!',
          '字條上是那樣寫的！大俠離家出走都是這種理由！',
        ),
        say(
          'doorboy',
          'sad',
          'Really it was Father. He never shouted. He used to read the list from the top, all the way down, hoping.',
          '其實是因為我爹。他從來不罵我。他每回都從榜頭看起，一個一個往下找，還抱著希望。',
        ),
        say(
          'doorboy',
          'sad',
          'But here I’m Number One Door Boy Under Heaven! I know there’s only one. Boss, what are you going to tell her?',
          '可是在這裡，我是天下第一門童！我知道只有一個啦。東家，你要怎麼跟她說？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase(
          '“No heir here. Only our door boy, and we need him.”',
          '這裡沒有少主，只有少不了的門童。',
        ),
        effects: { affection: { doorboy: 20 }, personality: { righteous: -3, benevolent: 4 } },
        reply: [
          say(
            SISTER,
            'normal',
            'Need him. I shall repeat that at home, word for word. It may buy him a month or two.',
            '少不了。這三個字我會原樣帶回去，大概能拖上一兩個月。',
          ),
          say(
            'doorboy',
            'happy',
            'BOSS! Heroes don’t cry! It’s rice! It’s in both eyes!',
            '東家！大俠是不哭的！是米！兩隻眼睛都進米了！',
          ),
        ],
      },
      {
        text: phrase('Nothing. You have a guest to see to the gate.', '我不說。客人要走了，你去送。'),
        effects: { affection: { doorboy: 15 }, personality: { righteous: 5 }, flags: ['doorboyFacedSister'] },
        reply: [
          narrate(
            'He goes out, shedding rice. There is a pause, and a thud that rattles the shutters.',
            '他一路掉著米走了出去。靜了片刻，砰的一聲，窗板都震了。',
          ),
          say('doorboy', 'happy', 'GOOD ONE!', '好招！'),
        ],
      },
      {
        text: phrase('The truth. His father should know that he’s alive.', '照實說，他爹該知道他還活著。'),
        effects: { affection: { doorboy: -10 }, personality: { righteous: 4, cautious: 4 } },
        reply: [
          say('doorboy', 'angry', 'You sold me out! And I was in a jar!', '你出賣我！虧我還躲在缸裡！'),
          say(
            SISTER,
            'normal',
            'Thank you. Father has been going to look at every drowned boy in the province.',
            '多謝。兩浙哪裡撈起少年，爹都要趕去認。',
          ),
        ],
      },
    ],
  }),
];
