import { clamp } from '../../../../../kernel/numbers';
import { announce, spawnEnemy } from '../../enemies';
import type { Ghost } from '../Ghost';
import type { BossMove } from '../hooks';
import { mark } from '../service/dangers';
import { ghost } from '../service/definitions';
import { tickAfter } from '../time';
import { release } from '../tricks';
import { huge, lob, lobbing, postsOf } from './bossMoves';

export const captain = ghost({
  id: 'captain',
  name: { en: 'The Drowned Captain', zh: '水鬼船長' },
  about: {
    en: 'Dives, and comes up in the red ring. Wait in that row, outside the ring.',
    zh: '會潛進水裡，從紅圈冒出來。先到那一排的圈外等他。',
  },
  rage: {
    en: 'Each time he comes up he is winded. Later he brings crabs, and throws more anchors.',
    zh: '剛浮上來時會喘，最好打。之後還會帶螃蟹鬼上岸，船錨也丟得更多。',
  },
  ...huge(14, 145),
  numbers: {
    dive: {
      everySeconds: 4,
      windupSeconds: 0.6,
      underSeconds: 2,
      advance: 50,
      radius: 260,
      windedSeconds: 1.5,
    },
    anchors: { everySeconds: 1.5, warningSeconds: 1.3, radius: 130, spread: 270 },
    crew: { kind: 'crab', stagger: 60 },
  },
  hooks(run, { dive, anchors, crew }) {
    const diving: BossMove = {
      ...dive,
      aim: () => [],
      release(boss) {
        const { status, position } = boss;
        const y = run.random.pick(postsOf(run).filter((post) => Math.abs(post - boss.y) > boss.half));
        status.awayUntilTick = tickAfter(run, dive.underSeconds);
        status.heldUntilTick = status.dizzyUntilTick = tickAfter(run, dive.underSeconds + dive.windedSeconds);
        status.goalY = y;
        status.push = -dive.advance;
        const size = { width: 2 * dive.radius, height: 2 * dive.radius, round: true };
        mark(
          run,
          { kind: 'splash', x: boss.x - dive.advance, y, ...size, from: position },
          dive.underSeconds,
        );
        announce(run, 'TrickPlayed', boss);
      },
    };
    return {
      trick: {
        phases: [1, 2, 3].map((count) => [lobbing(run, 'anchor', count, anchors), diving]),
        marched(boss) {
          const { awayUntilTick, phase } = boss.status;
          if (run.tick === awayUntilTick) release(run, boss, { ...crew, count: phase });
        },
      },
    };
  },
});

const STONES = { everySeconds: 2.5, warningSeconds: 1.1, radius: 115, spread: 240 };

export const double = ghost({
  id: 'double',
  name: { en: 'False Mosina', zh: '魔神仔的分身' },
  about: {
    en: 'Carries no lantern. It wastes your helpers’ aim, and throws a stone if you shoot it.',
    zh: '手上沒有燈籠。會騙走幫手的攻擊，打到牠還會被丟石頭。',
  },
  ...huge(19, 1),
  rank: 'elite',
  numbers: { stones: STONES },
  hooks: (run, { stones }) => {
    const vanish = (copy: Ghost): void => announce(run, 'EnemyEscaped', copy);
    return {
      trick: {
        fixedDamage: 0,
        atCrates: vanish,
        marched(copy) {
          if (!run.enemies.items.some(({ kind, active }) => active && kind === 'mosina')) vanish(copy);
        },
        struck(copy) {
          lob(run, copy, 'stone', 1, stones);
          announce(run, 'TrickPlayed', copy);
          vanish(copy);
        },
      },
    };
  },
});

export const mosina = ghost({
  id: 'mosina',
  name: { en: 'Mosina', zh: '魔神仔' },
  about: {
    en: 'Hides among false copies. The real one carries the lantern.',
    zh: '會變出分身混淆你，提著燈籠的才是本尊。',
  },
  rage: {
    en: 'One copy, then two, and at last it changes places more often.',
    zh: '先變一個分身，再變兩個，最後換位置換得更勤。',
  },
  ...huge(19, 195),
  numbers: { shuffle: { everySeconds: 3.5, windupSeconds: 0.7, nearestX: 900 }, stones: STONES },
  hooks(run, { shuffle, stones }) {
    const shuffling = (copies: number): BossMove => ({
      ...shuffle,
      aim: () => [],
      release(boss) {
        for (const copy of run.enemies.items)
          if (copy.active && copy.kind === double.id) announce(run, 'EnemyEscaped', copy);
        announce(run, 'TrickPlayed', boss);
        const [own, ...others] = run.random.shuffled(postsOf(run));
        boss.placeAt(boss.x, own!);
        const x = clamp(boss.x, shuffle.nearestX, run.rules.service.mist.x);
        for (const y of others.slice(0, copies)) {
          const copy = spawnEnemy(run, double.id, x, y) as Ghost;
          copy.status.phase = boss.status.phase;
          announce(run, 'TrickPlayed', copy);
        }
      },
    });
    const stoning = (count: number): BossMove => lobbing(run, 'stone', count, stones);
    const phases = [
      [shuffling(1), stoning(1)],
      [shuffling(2), stoning(2)],
      [shuffling(2), shuffling(2), stoning(3)],
    ];
    return { trick: { phases } };
  },
});
