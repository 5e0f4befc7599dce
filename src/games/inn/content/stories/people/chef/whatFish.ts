import { phrase } from '../../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../../script';
import { leadingToHeart } from '../hearts';
import { chapter } from '../outline';

const GRANNY = phrase('Granny Yu', '余婆婆');

export const WHAT_FISH: Story[] = [
  chapter('chef', 3, {
    title: phrase('The Fish That Nearly Sank Us', '差點拖翻船的魚'),
    scenes: [
      scene(
        'road',
        ['player', 'chef'],
        say(
          'chef',
          'normal',
          'Ninety pots! It’s the blasted fish, has to be! Granny Yu moored next to us for years. She’ll know what kind. Move!',
          '九十鍋了！一定是那條死魚不對！余婆婆的船當年就靠在我家隔壁，她準知道。走快點！',
        ),
        say(
          'player',
          'normal',
          'And I’m coming because you value my company?',
          '帶我來，是因為路上想有個伴？',
        ),
        say('chef', 'angry', 'Company, my ladle! You’re carrying the pot!', '作伴個頭！鍋總得有人背！'),
      ),
      scene(
        'river',
        ['player', 'chef'],
        say(
          GRANNY,
          'happy',
          'Little Four! Still scowling! What kind of fish? Oh, big ones. Sold every one at the morning market, to pay off the boat.',
          '小四！還是這張臭臉！妳娘打的魚？大著呢，一早全挑去賣了，船錢還欠著嘛。',
        ),
        say(
          'chef',
          'normal',
          'Not those, Granny! The one she kept back! For our pot!',
          '誰問那些啦！我問她留下來的那條，下我們家鍋的！',
        ),
        say(
          GRANNY,
          'normal',
          'My memory’s not what it was. Stay to supper. I’ve only got my washing to finish.',
          '唉，老了，記不得了。留下來吃飯吧，我把這幾件衣裳洗完就好。',
        ),
      ),
      nightScene(
        'river',
        ['player', 'chef'],
        narrate(
          'Dusk. You sit under the awning while the old woman potters about on the stern, out of sight. Something goes slap, slap.',
          '天黑了。你們坐在船篷裡，看不見船尾的老人家，只聽見啪、啪兩聲。',
        ),
        say(
          'chef',
          'surprised',
          'That’s it. That’s the tail. That’s the very fish!',
          '就是這個。這個尾巴聲，就是這種魚！',
        ),
        narrate(
          'She tears the curtain aside. Granny Yu is knocking the mud off a wet straw sandal.',
          '她一把扯開簾子。余婆婆拎著一隻濕草鞋，正往船板上拍泥。',
        ),
        say('chef', 'normal', 'Two slaps. One thump. Thirty cuts.', '拍兩下，敲一下，切三十刀。'),
        say(
          'chef',
          'sad',
          'No scaling. I never once heard her scale it. Nine years in the palace, and I never... There were no bones.',
          '沒有刮鱗。我一次也沒聽過她刮鱗。虧我在御廚待了九年……那湯裡從來沒有刺。',
        ),
        say(
          GRANNY,
          'sad',
          'Wild rice stems. They grow free along the bank. She boiled the fish basket for the smell. She made me swear, Little Four.',
          '是茭白筍，岸邊不要錢的。魚腥味是拿魚簍子煮出來的。小四，她要我發過誓的。',
        ),
        say(
          'chef',
          'angry',
          'That liar. That barefaced old... She told us she’d picked the bones out! She said it took her an hour!',
          '騙子。那個老騙子……她說刺是她一根一根挑掉的！還說挑了半個時辰！',
        ),
        narrate(
          'Then she wades into the shallows with her cleaver. She borrows the basket. After a moment, she borrows the sandal too.',
          '罵完，她提著菜刀下了淺灘。回來借了魚簍，想了想，把草鞋也借了。',
        ),
        narrate(
          'Slap, slap. Thump. When the vinegar goes in and the steam comes up, she stands perfectly still.',
          '啪、啪。咚。醋點下去，熱氣騰起來，她整個人不動了。',
        ),
        say('chef', 'sad', 'Who wants the fish that nearly sank us?', '差點把船拖翻的大魚，誰要吃？'),
        narrate('It is thin and sour, and tastes a good deal of basket.', '湯很稀，很酸，竹簍味很重。'),
        say(
          'chef',
          'normal',
          'It’s right. Don’t need your tongue for that, turnip. Just tell me what I was eating.',
          '味道對了，這個用不著你的舌頭。蘿蔔，你只要告訴我，我小時候吃的到底是什麼味。',
        ),
      ),
    ],
    choices: leadingToHeart('chef', [
      {
        ...choice(
          'I’ve never lied to you. It’s dreadful.',
          '我從沒騙過妳。難喝死了。',
          { affection: { chef: 30 }, personality: { righteous: 4 } },
          say(
            'chef',
            'happy',
            'It is, isn’t it? We used to fight over it! I bit Second Sister!',
            '是吧？我們還搶著喝呢！我為它咬過二姊！',
          ),
          narrate(
            'She laughs until she has to sit down, and then has three bowls.',
            '她笑得站不住，坐下來，連喝了三碗。',
          ),
        ),
        needs: { flags: ['soupTruth'] },
      },
      {
        ...choice(
          'It’s wonderful. Is there more?',
          '真好喝，還有嗎？',
          { affection: { chef: 30 }, personality: { benevolent: 4 } },
          say(
            'chef',
            'happy',
            'Ha! Three buckets of water, you drank last time! You’d have got on with Mother, you fibbing turnip. Bowl!',
            '哈！上回你也這麼說，然後灌了三桶井水！你這撒謊的蘿蔔，跟我娘一定合得來。碗拿來！',
          ),
        ),
        needs: { flags: ['soupFib'] },
      },
      choice(
        'Careful. I think I found a bone.',
        '小心點喝，我好像吃到刺了。',
        { affection: { chef: 22 }, personality: { benevolent: 3, righteous: -2 } },
        say('chef', 'sad', 'Bone, my ladle.', '有刺個頭。'),
        say('chef', 'happy', 'I picked them all out. Took me an hour.', '我一根一根挑掉的，挑了半個時辰呢。'),
      ),
    ]),
  }),
];
