import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event, yearly } from './form';

export const WARM_MONTHS: Story[] = [
  yearly(
    event(
      'swallows',
      phrase('The Swallows Are Back', '燕子回來了'),
      { season: 'spring' },
      [
        scene(
          'lobby',
          ['player', 'manager'],
          narrate(
            'The swallows are back, and are going over the dining room beam by beam, like people who have been told that it was bigger.',
            '燕子回來了，在大堂裡一根梁一根梁地看，神情像是嫌房子比聽說的小。',
          ),
          say(
            'manager',
            'normal',
            'They are thought to bring luck, Boss. I have observed what else they bring, and on which table it lands.',
            '東家，都說燕子帶財。牠們另外還帶些什麼、落在哪一桌，沈某也留意過了。',
          ),
        ),
      ],
      [
        choice(
          'Leave them the beam, and move the table.',
          '梁讓給牠們，桌子挪開。',
          { cleanliness: -15, mood: 8, personality: { benevolent: 2 } },
          narrate(
            'By the month’s end there are five more mouths under your roof, and none of them leaves hungry.',
            '不到月底，屋簷底下又多了五張嘴，沒有一張挨餓。',
          ),
        ),
        choice(
          'Have a shelf put up for them in the porch.',
          '請木匠在門廊釘塊板，請牠們搬過去。',
          { gold: -40, repair: 8, satisfaction: 4 },
          say(
            'manager',
            'happy',
            'They have inspected it, and will take it for the season. No deposit was offered.',
            '牠們看過了，願意租一季。押金的事，隻字未提。',
          ),
        ),
        choice(
          'Keep the door shut until they give up.',
          '把門關上，等牠們死心。',
          { cleanliness: 10, boon: { kind: 'traffic', times: 0.9, days: 2 } },
          narrate(
            'The swallows take the hint. So do a number of customers.',
            '燕子很識趣地走了。好些客人也一樣識趣。',
          ),
        ),
      ],
    ),
  ),
  yearly(
    event(
      'plumRains',
      phrase('The Plum Rains', '黃梅天'),
      { season: 'summer', weather: 'rain' },
      [
        scene(
          'storage',
          ['player', 'manager'],
          narrate(
            'The plum rains have set in. The walls sweat, the salt weeps, and anything left alone for a day grows a coat.',
            '入梅了。牆在冒汗，鹽在流淚，什麼東西擱上一天，都會長出一身毛。',
          ),
          say(
            'manager',
            'normal',
            'I stood still for some time this morning, Boss, and I am not easy about my left shoe. What shall we do about the damp?',
            '東家，今早沈某站得久了些，左腳那隻鞋便有點可疑。這潮氣，您看怎麼辦？',
          ),
        ),
      ],
      [
        choice(
          'Burn charcoal in every room.',
          '每間屋子都生一盆炭。',
          { gold: -70, cleanliness: 20, satisfaction: 5 },
          narrate(
            'Yours are the only dry quilts on the road. Travellers come in just to put a hand on them.',
            '整條官道，只有你家的被子是乾的。有人專程進來，就為了摸一摸。',
          ),
        ),
        choice(
          'Scrub the place down with vinegar.',
          '拿醋把裡裡外外擦一遍。',
          { fatigue: 15, cleanliness: 25 },
          say(
            'manager',
            'normal',
            'We now smell like a dumpling. It appears to be good for trade.',
            '如今本店聞起來像一顆餃子。對生意似乎不無幫助。',
          ),
        ),
        choice(
          'Let it rain. Go and pick plums.',
          '由它下吧，我們採梅子去。',
          { food: { fruit: 2 }, mood: 6, repair: -8 },
          narrate(
            'You come home soaked, with two baskets. There is a mushroom on the banister, and it looks settled.',
            '你們淋得透濕，帶回兩籃梅子。樓梯扶手上長了一朵菇，看樣子打算長住。',
          ),
        ),
      ],
    ),
  ),
  yearly(
    event(
      'typhoon',
      phrase('Wind from the Sea', '颶風將至'),
      { season: 'summer', reputation: 5 },
      [
        scene(
          'road',
          ['player', 'manager'],
          narrate(
            'The sky has gone the colour of a bruise, and the boatmen are dragging their boats up the street. It is the season for great winds.',
            '天色青得像一塊瘀傷，船家紛紛把船拖上了街。又到了起颶風的時節。',
          ),
          say(
            'manager',
            'normal',
            'We have until dusk, I should think. The roof has always wished to travel, Boss, and I would rather it did not.',
            '大約還有半天工夫。東家，這片屋頂一向有心出遠門，沈某是不贊成的。',
          ),
        ),
      ],
      [
        choice(
          'Hire men to rope the roof down.',
          '雇人拿纜繩把屋頂捆牢。',
          { gold: -100, repair: 10, personality: { cautious: 2 } },
          narrate(
            'In the morning you have all your own tiles, and several of other people’s.',
            '天亮一數，自家的瓦一片沒少，還多了幾片別人家的。',
          ),
        ),
        choice(
          'Take in the boat people for the night.',
          '讓船上的人家都進來避一夜。',
          { food: { rice: -2 }, reputation: 0.5, cleanliness: -15, personality: { benevolent: 2 } },
          say(
            'manager',
            'happy',
            'With so many people in it, the building was too heavy to go anywhere.',
            '屋裡擠了這麼多人，房子想走也走不動了。',
          ),
        ),
        choice(
          'Sit up and hold the shutters ourselves.',
          '自己守夜，頂住窗板。',
          { fatigue: 18, repair: -8, exp: 30 },
          narrate(
            'You lean on a shutter until dawn, and the wind leans on the other side. It is declared a draw.',
            '你在裡頭頂了一夜，風在外頭頂了一夜，最後算是平手。',
          ),
        ),
      ],
    ),
  ),
];
