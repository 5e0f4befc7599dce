import { phrase } from '../../phrase';
import { narrate, say, scene, type Story } from '../script';

export const WARRANT: Story[] = [
  {
    id: 'main.7',
    kind: 'main',
    title: phrase('The Man with the Gong', '該敲鑼的人'),
    triggerType: 'time',
    triggerCondition: { year: 3, month: 3, day: 20, after: ['main.6'], daysSince: 20 },
    scenes: [
      scene(
        'lobby',
        ['player', 'manager', 'commissioner'],
        narrate(
          'This time he comes at noon, with every table full, and soldiers stand in the doorway so that nobody can remember an errand.',
          '這一回他挑正午來，店裡坐得滿滿的。門口站著兵，誰也別想忽然記起家裡有事。',
        ),
        say(
          'commissioner',
          'happy',
          'Do go on eating. I hear you’ve been to see my old granary, {{name}}, and came away with a keepsake.',
          '各位慢用。{{name}}，聽說你去看過我那座舊倉，還帶了件紀念品回來。',
        ),
        say(
          'commissioner',
          'normal',
          'It put me in mind of a clerk I had. Beautiful handwriting. He sat up nights in the gatehouse, with a gong.',
          '這倒讓我想起從前手下的一個書吏，字寫得真好。他夜裡守在門房，身邊掛著一面鑼。',
        ),
        say(
          'commissioner',
          'normal',
          'One stroke would have brought the garrison. A hundred and eight people went past his window, back and forth, until dawn.',
          '只要敲一下，營裡的兵就到了。一百零八個人從他窗前走過，來來回回，走到天亮。',
        ),
        say(
          'commissioner',
          'happy',
          'It isn’t a common face at all, Qingshan. I knew you at once. I like to keep something by.',
          '青山，你那張臉一點也不尋常，我頭一眼就認出來了。我只是習慣留點東西，慢慢用。',
        ),
        narrate(
          'Whatever you knew or guessed, it has never been said aloud before a full house. The manager finishes the column he is adding.',
          '不管你先前知道多少，這件事從來沒有人當著滿堂客人說出口。掌櫃把手上那一行帳算完，才擱下筆。',
        ),
        say(
          'manager',
          'normal',
          'I was the clerk. The gong was in good order. Table four is waiting for its bill, Boss.',
          '那個書吏是我。鑼沒有壞。東家，四號桌還等著結帳。',
        ),
        say('commissioner', 'normal', 'I have never understood why.', '我一直想不通是為什麼。'),
        say('manager', 'normal', 'No. You wouldn’t.', '是，您想不通的。'),
        say(
          'commissioner',
          'normal',
          'The book, then, or the manager. He’s sturdier than Zhou. I should think he might last a fortnight.',
          '那麼，帳簿或是掌櫃，你挑一樣給我。他比豆腐周硬朗，我看能問上半個月。',
        ),
        say(
          'manager',
          'normal',
          'The spare keys are in the blue jar. The fishmonger’s scales are out by an ounce. Don’t you dare, Boss.',
          '備用鑰匙在藍罐子裡。魚販的秤不準，記得自己再秤。東家，不准給。',
        ),
        say('player', 'angry', 'Nobody is taking you anywhere!', '誰也別想帶你走！'),
      ),
      scene(
        'lobby',
        ['constable', 'manager', 'commissioner'],
        say(
          'commissioner',
          'normal',
          'Constable, you have the warrant. It has been waiting twenty-two years.',
          '陸捕頭，海捕文書在妳那裡。它等了二十二年了。',
        ),
        narrate(
          'Lu unrolls it, reads it through, and looks carefully at the manager from a distance of two feet.',
          '陸捕頭展開文書，從頭讀到尾，再隔著兩尺遠，把掌櫃仔仔細細打量了一遍。',
        ),
        say(
          'constable',
          'normal',
          '“Young, black-haired, no beard.” I’m sorry, sir. There’s nobody here of that description.',
          '「年輕，髮黑，無鬚。」回大人，店裡沒有這個人。',
        ),
        say('commissioner', 'surprised', 'He has just confessed.', '他方才自己招了。'),
        say(
          'constable',
          'normal',
          'People will say anything, sir. I’ll keep looking. It may take years. We’re a slow family.',
          '冒名的人多得很，大人。卑職會接著查，恐怕得查上好些年。我們陸家辦案一向慢。',
        ),
        say(
          'commissioner',
          'angry',
          'You know what the rate is for an unsolved case.',
          '案子不破是什麼規矩，妳知道吧。',
        ),
        say('constable', 'normal', 'Twenty a quarter, sir.', '每季二十板，大人。'),
      ),
      scene(
        'yard',
        ['player', 'manager', 'commissioner'],
        say(
          'commissioner',
          'normal',
          'Then my own men will fetch him, informally. In the yard, since you’re particular about the roof.',
          '那只好讓我的人私下請他了。到院子裡吧，府上的屋簷有規矩。',
        ),
        narrate(
          'Three soldiers put down their cloaks. Behind you, every window of the inn is full of faces.',
          '三名軍漢解下披風。你身後，客棧的每一扇窗都擠滿了臉。',
        ),
        say('manager', 'sad', 'I had hoped to be less trouble than this.', '我原本沒打算添這麼多麻煩。'),
      ),
    ],
    choices: [
      {
        text: phrase('Stand in front of him.', '站到掌櫃前面。'),
        effects: { personality: { righteous: 6, cautious: -5 }, affection: { manager: 25 } },
        nextStoryId: 'main.7.three',
      },
      {
        text: phrase('Ask Lu to take the names of the soldiers.', '請陸捕頭記下動手的人。'),
        needs: { flags: ['luTrusted'] },
        effects: { personality: { cautious: 4, righteous: 3 }, affection: { manager: 20 } },
        reply: [
          say(
            'constable',
            'happy',
            'Informally, was it? Then it’s a brawl. You with the ears, aren’t you Ma’s boy from Salt Lane? Does she know you’re here?',
            '私下？那就算鬥毆了。那個招風耳的，你不是鹽巷馬家的老二嗎？你娘知道你在這裡？',
          ),
        ],
        nextStoryId: 'main.7.two',
      },
      {
        text: phrase('Be the fool again: hand over Han’s tab.', '再裝一回傻，交出韓老的賒帳。'),
        needs: { flags: ['playedFool'] },
        effects: { personality: { righteous: -4, cautious: 3 }, affection: { manager: 20 }, exp: 100 },
        reply: [
          say(
            'player',
            'sad',
            'Take them, sir, take them all! It’s one of these, I’m sure it is. They all say congee.',
            '大人，給您，全給您！一定在這裡頭，每一本都寫著粥！',
          ),
          narrate(
            'Nine crates of Old Han’s dinners leave under guard. Cao trusts nobody else to read them. It will take him until winter.',
            '韓老歷年的飯帳裝了九箱，由官兵押走。曹提舉不放心讓別人看，這一看得看到冬天。',
          ),
        ],
        nextStoryId: 'main.7.jar',
      },
      {
        text: phrase('Yan Qi has just brushed past the soldiers.', '燕七剛從軍漢身邊擦過去。'),
        needs: { hired: ['runner'] },
        effects: { personality: { righteous: -3, cautious: -3 }, affection: { runner: 15, manager: 15 } },
        reply: [
          say(
            'runner',
            'happy',
            'Whose belt is this? Does anyone know? Only it seemed to be holding up quite a lot.',
            '這條腰帶是誰的？有人認得嗎？它剛才好像還繫著不少東西呢。',
          ),
        ],
        nextStoryId: 'main.7.two',
      },
    ],
    rewards: { flags: ['auntTraced'] },
  },
];
