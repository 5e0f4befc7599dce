import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const sergeant = phrase('Fire Sergeant', '潛火隊頭');
const assessor = phrase('Tax Assessor', '稅吏');
const eunuch = phrase('Palace Messenger', '內侍');

export const OFFICIALS: Story[] = [
  event(
    'fireWatch',
    phrase('The Fire Watch', '潛火隊查灶'),
    { reputation: 4 },
    [
      scene(
        'kitchen',
        ['player', 'manager'],
        say(
          sergeant,
          'angry',
          'We saw your smoke from the tower and ran two miles with the ladders. Where is it?',
          '望火樓上看見你們冒煙，弟兄們扛著梯子跑了五里路。火呢？',
        ),
        say('player', 'sad', 'It was lunch.', '那是午飯。'),
        say(
          sergeant,
          'normal',
          'Then I’ll inspect, since I’m here. Firewood against the stove. Thatch against the flue. What’s in the fire vat?',
          '來都來了，查一查吧。柴堆靠著灶，茅草貼著煙囪。防火的水缸裡是什麼？',
        ),
        say('manager', 'normal', 'Pickles. They are quite wet.', '醬菜。也算是濕的。'),
        say(
          sergeant,
          'sad',
          'I saw ten thousand houses go in one night, and it began in a nicer kitchen than this. Do something, or I seal the stove.',
          '我見過一夜燒掉一萬戶，起火的那間廚房比你這間還像樣。想個辦法，不然我封灶。',
        ),
      ),
    ],
    [
      choice(
        'Have the flue rebuilt in brick.',
        '請人用磚重砌煙囪。',
        { gold: -140, repair: 25, personality: { cautious: 6 } },
        say(
          sergeant,
          'happy',
          'Lovely. I hope never to see you again. It’s what we say to people we like.',
          '好。但願後會無期。我們這一行，對喜歡的人才這麼說。',
        ),
      ),
      choice(
        'Feed his men. They have run a long way.',
        '弟兄們跑累了，先吃飯吧。',
        {
          food: { rice: -3, greens: -2 },
          boon: { kind: 'traffic', times: 1.15, days: 4 },
          repair: -5,
          personality: { righteous: -4 },
        },
        narrate(
          'He finds nothing further to report. For some days the tower keeps seeing smoke here at about noon.',
          '吃完，他什麼毛病也沒查到。接連幾天，望火樓總在正午看見這裡冒煙。',
        ),
      ),
      choice(
        'Shift the wood and drill with buckets ourselves.',
        '自己搬柴，全店練習傳水桶。',
        { fatigue: 15, exp: 40, cleanliness: 10, mood: -5, personality: { humble: 4, frugal: 3 } },
        say(
          'manager',
          'normal',
          'Well to stove in a count of forty. With water in the bucket it may take longer.',
          '從井邊到灶口，數到四十就到。桶裡要是裝了水，可能再慢一些。',
        ),
      ),
    ],
  ),
  event(
    'assessor',
    phrase('Three Gold Over', '多繳三兩'),
    { hired: ['accountant'] },
    [
      scene(
        'lobby',
        ['player', 'accountant'],
        say(
          assessor,
          'normal',
          'Wine duty, door duty, and the surcharge for the cost of collecting the surcharge. All paid. Good day.',
          '酒稅、門稅，還有徵收附加稅的附加稅。都繳清了，告辭。',
        ),
        say(
          'accountant',
          'angry',
          'Kindly resume your seat! You have overcharged this establishment by three gold!',
          '請留步！貴方向本店溢收了三兩！',
        ),
        say(assessor, 'normal', 'Have three gold. It’s my own.', '那我自己掏三兩給你。'),
        say(
          'accountant',
          'angry',
          'That would be a gift, sir, and the error would stand! It is in your printed table, line nine! Every shop on this road has paid it for eleven years!',
          '那叫餽贈，帳還是錯的！錯在貴方稅表第九行，這條路上每一家，都溢繳了十一年！',
        ),
        say(
          assessor,
          'sad',
          'I drew up that table. It was my first week. Innkeeper, I could find that you have a good deal less door than I thought.',
          '那張表是我算的，那時我才上任七天。東家，貴店的門，我可以量得小一點。',
        ),
        say(
          'accountant',
          'normal',
          'Cost of appeal, six hundred gold. Sum recoverable by ourselves, three. Proprietor, I recommend it most warmly!',
          '申訴費用六百兩，本店可追回三兩。東翁，在下竭力主張申訴！',
        ),
      ),
    ],
    [
      choice(
        'Appeal, for the whole road.',
        '申訴，替整條路討回來。',
        {
          gold: -600,
          reputation: 1,
          affection: { accountant: 18 },
          personality: { righteous: 6, frugal: -4 },
        },
        narrate(
          'The tofu seller gets back enough for a new roof. Qian carries your three coins home in both hands, and has them framed, so they are never spent.',
          '賣豆腐的領回的錢夠換屋頂。錢守一雙手把那三兩捧回店裡，裱了起來，誰也不准花。',
        ),
      ),
      choice(
        'Do measure the door again.',
        '那就麻煩重量一次門。',
        { gold: 700, affection: { accountant: -12 }, personality: { righteous: -6, frugal: 4 } },
        say(
          'accountant',
          'sad',
          'Our door is now certified as nine inches wide. I cannot pass through a false entry, Proprietor. I shall use the back.',
          '照官冊所載，大門現寬九寸。東翁，不實之門，在下不能出入，往後改走後門。',
        ),
      ),
      choice(
        'Help him correct the table quietly, tonight.',
        '今晚陪他把表悄悄改對。',
        { fatigue: 15, exp: 90, affection: { accountant: 8 }, personality: { benevolent: 4, humble: 3 } },
        say(
          'accountant',
          'happy',
          'Two candles, at his expense! And four further errors found! Proprietor, I can’t think when I last had such an evening!',
          '蠟燭兩根，由對方支付！另查出錯誤四處！東翁，在下好久沒過過這麼痛快的晚上了！',
        ),
      ),
    ],
  ),
  event(
    'palaceOrder',
    phrase('An Order from the Palace', '宮裡叫外送'),
    { reputation: 66, hired: ['chef'], levels: { kitchen: 2 } },
    [
      nightScene(
        'kitchen',
        ['player', 'chef'],
        say(
          eunuch,
          'normal',
          'His Retired Majesty cannot sleep, and wishes for something from outside. I was not here, and you are deeply honoured.',
          '太上皇睡不著，想吃點外頭的東西。咱家沒來過，你們深感榮幸。',
        ),
        say(
          'chef',
          'normal',
          'Two hundred cooks in there, and all of them puddings! What did he ask for? His own words, quick!',
          '裡頭兩百個廚子，全是飯桶！他要什麼？給我說原話，快！',
        ),
        say(
          eunuch,
          'sad',
          '“That thing I had in the boat.” He was twenty-three, and fleeing for his life. We have tried ninety dishes.',
          '「那回在船上吃的那個。」那年他二十三，正在逃難。御廚已經試了九十道。',
        ),
        say(
          'chef',
          'normal',
          'Boat? On the run? Ha! That’s burnt rice with hot water on it!',
          '逃難？船上？哈！那就是鍋巴泡熱水！',
        ),
        say(
          eunuch,
          'surprised',
          'I cannot carry that to the Son of Heaven’s father! I should be sent to count tombs!',
          '這種東西怎麼端給太上皇！咱家會被派去守陵的！',
        ),
      ),
    ],
    [
      choice(
        'Burn the rice, Siniang.',
        '四娘，把飯燒焦。',
        {
          food: { rice: -1 },
          items: ['pendant'],
          affection: { chef: 15 },
          personality: { cautious: -5, humble: 4 },
        },
        narrate(
          'No proclamation follows. The bowl comes back scraped clean, with a jade in it, and a note: “It was more burnt.”',
          '沒有聖旨。碗送回來，刮得乾乾淨淨，裡頭擱著一塊玉，一張字條：「當年還要再焦些。」',
        ),
      ),
      choice(
        'Send the finest thing that we can make.',
        '做本店最體面的菜送去。',
        {
          gold: 800,
          food: { fish: -3, chicken: -3 },
          fatigue: 12,
          affection: { chef: -8 },
          personality: { cautious: 5 },
        },
        say(
          eunuch,
          'normal',
          'Exquisite. He will have one mouthful and say that we all meant well. Ninety-one.',
          '真精緻。他會嘗一口，然後說大家辛苦了。第九十一道。',
        ),
      ),
      onlyIf(
        { personality: { humble: -15 } },
        choice(
          'Send it, and hang out a sign: By Appointment.',
          '照送，再掛塊「御用」的招牌。',
          {
            boon: { kind: 'dishPrice', times: 1.4, days: 7 },
            food: { rice: -1 },
            reputation: -0.4,
            affection: { chef: -5 },
            personality: { humble: -6 },
          },
          say(
            'chef',
            'angry',
            'Half my life at a stove, and they’re queuing for me to burn things.',
            '練了半輩子火候，現在人家排隊來看我把飯燒焦。',
          ),
        ),
      ),
      choice(
        'Tell him how it’s made. The palace has rice.',
        '把做法告訴他，宮裡自己有米。',
        { reputation: 0.3, affection: { chef: 5 }, personality: { humble: 3 } },
        say(
          'chef',
          'angry',
          'Big fire, thin pot, then walk away and have a cry! Two hundred cooks, and I’ll bet not one of them dares!',
          '大火，薄鍋，然後走開去哭一場！兩百個廚子，老娘賭沒有一個敢！',
        ),
      ),
    ],
  ),
];
