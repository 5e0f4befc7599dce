import { phrase } from '../../../phrase';
import { choice, branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const WEI = phrase('Steward Wei', '魏總管');

export const STEWARDS_BROTH: Story[] = [
  chapter('chef', 2, {
    title: phrase('The Golden Tongue', '金舌頭'),
    scenes: [
      scene(
        'lobby',
        ['player', 'chef'],
        narrate(
          'At the height of lunch, a plump man in palace silk sets a covered bowl on the middle table.',
          '午市正忙，一個穿宮緞的胖子走進來，把一只蓋碗端端正正擺在大堂中央。',
        ),
        say(
          WEI,
          'happy',
          'Meng Siniang! The Golden Tongue! Left us without a word, and here you are, boiling things for carters.',
          '孟四娘！御廚的金舌頭！當年不告而別，原來是在這兒給車夫煮飯哪。',
        ),
        say(
          'chef',
          'angry',
          'Wei, you old lard cake! Still burning rice?',
          '姓魏的，你這塊豬油糕！飯還是照樣燒焦？',
        ),
        say(
          WEI,
          'happy',
          'People will keep saying I only got your post because you left. So, our old game. One sip, and tell the room what is in it.',
          '總有人說，我這位子是撿妳剩的。來，照老規矩，喝一口，跟大家說說裡頭有什麼。',
        ),
        narrate(
          'She lifts the lid, breathes in for a long time, and sips.',
          '她揭開碗蓋，聞了很久，才抿了一口。',
        ),
        say(
          'chef',
          'normal',
          'Old hen. Ham. Scallop. Tangerine peel, five years dried. Pine fire, and you let it boil once while you were gossiping.',
          '老母雞、火腿、干貝、五年的陳皮。燒的是松柴，中途滾過一回，你八成在跟人嚼舌根。',
        ),
        say(
          WEI,
          'normal',
          'Marvellous. And nothing else? You would call it fit to serve?',
          '了不起。沒別的了？依妳看，上得了桌？',
        ),
        say('chef', 'normal', 'Ha. Won’t kill anyone. It’ll do.', '哼，吃不死人。還行。'),
        narrate(
          'A drop has splashed your hand, and you lick it off. It is so bitter that your ears move. It has no smell whatever.',
          '有一滴濺在你手背上，你順口一舔，苦得耳朵都動了。偏偏一點氣味也沒有。',
        ),
        say(
          WEI,
          'happy',
          '“It’ll do.” Then let us pass it round! Who will try the broth that the Golden Tongue approves?',
          '「還行」！那就請各位都嘗嘗。金舌頭點過頭的湯，哪位先來？',
        ),
        say(
          'chef',
          'surprised',
          'What’s up with you, turnip? You’ve a face like a pickled plum.',
          '蘿蔔，你幹麼？臉皺得跟醃梅子一樣。',
        ),
      ),
    ],
    choices: [
      {
        ...choice(
          'Grab the bowl and drink every drop.',
          '搶過碗來，一口喝乾。',
          { affection: { chef: 22 }, personality: { benevolent: 5, righteous: -3, cautious: -3 } },
          say(
            'player',
            'happy',
            'Delicious. So sorry, there’s none left. These are tears of joy.',
            '好喝。真對不住，沒了。我這是感動的眼淚。',
          ),
          narrate(
            'Wei cannot object without saying what he put in it. He leaves, and forgets his bowl.',
            '魏總管要拆穿，就得先招認自己下了什麼。他甩袖走了，連碗都忘了拿。',
          ),
        ),
        nextStoryId: 'chef.2.after',
      },
      {
        ...choice(
          'Whisper that it’s bitter, and let her decide.',
          '悄聲告訴她湯是苦的，讓她自己決定。',
          { affection: { chef: 18 }, reputation: 0.4, personality: { righteous: 5, cautious: 2 } },
          say(
            'chef',
            'angry',
            'Listen, all of you! I can’t taste. Not a thing. You’ve been licking my plates regardless. Anyone want their money back?',
            '都給我聽著！老娘的舌頭早廢了，什麼也嘗不出來。你們還不是照樣舔盤子？誰要退錢？',
          ),
          narrate(
            'There is a silence. Then a carter asks whether his noodles will be much longer.',
            '滿堂鴉雀無聲。半晌，有個車夫小聲問，他的麵還要等多久。',
          ),
        ),
        nextStoryId: 'chef.2.after',
      },
    ],
  }),
  branch('chef.2.after', {
    scenes: [
      nightScene(
        'kitchen',
        ['player', 'chef'],
        say(
          'chef',
          'normal',
          'Lotus hearts, that’ll have been, the slimy eel. Sit!',
          '準是蓮子心，那條爛泥鰍。坐下！',
        ),
        say(
          'chef',
          'sad',
          'Fever did it. Six days on the boil. Seventh day they bring me congee, and I throw it at them for serving warm sand.',
          '高燒燒的，在床上滾了六天。第七天人家端粥來，我連碗砸回去，罵他們給我吃熱沙子。',
        ),
        say(
          'player',
          'sad',
          'And all this time, everything you’ve cooked for us...',
          '那這些日子，妳做的每一道菜……',
        ),
        say(
          'chef',
          'normal',
          'Oil tells you when it’s ready. Sugar smells a moment before it burns. Salt says nothing, the sneak, so I count it.',
          '油熱了會出聲，糖要焦了會先香。就鹽最陰險，一聲不吭，我只好用數的。',
        ),
        say(
          'player',
          'normal',
          'Then if you ever do get your mother’s soup right, how will you know?',
          '那妳娘的魚湯，就算哪天做對了，妳怎麼知道？',
        ),
        say('chef', 'angry', 'Who ordered clever? Did I order clever?', '誰點了你這道聰明？老娘有點嗎？'),
        narrate(
          'She bangs down a dish of candied lotus root. Every slice has been cut into a flower.',
          '她砰地放下一碟糖藕。每一片都雕成了花。',
        ),
        say(
          'chef',
          'sad',
          'Eat! Slowly, you gannet. And tell me what it’s like.',
          '吃！慢點，餓死鬼投胎啊。吃完給我說說是什麼味道。',
        ),
      ),
    ],
  }),
];
