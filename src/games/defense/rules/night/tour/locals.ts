// The ghost that each market has to itself.
import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { announce, becomeKind, plainGhostHp } from '../../enemies';
import { trick } from '../definitions';
import { blast } from '../harm';
import { build } from '../service/build';
import { mark } from '../service/dangers';
import { ghost } from '../service/definitions';
import { tickAfter, ticksOf } from '../time';

/** It crouches until `fromTick`, and sprints until `untilTick`. */
export interface Sprint {
  crouchesAtTick: number;
  fromTick: number;
  untilTick: number;
}

export const queueJumper = ghost({
  id: 'queueJumper',
  name: { en: 'Queue Jumper', zh: '插隊鬼' },
  about: { en: 'Crouches, and then sprints past the rest.', zh: '蹲下來就是要衝刺插隊了，趁現在打。' },
  ...build('minion', 85, 3),
  numbers: { walksSeconds: 1.6, crouchSeconds: 0.7, sprintSeconds: 0.45, sprintPace: 6 },
  hooks: (run, { walksSeconds, crouchSeconds, sprintSeconds, sprintPace }) => ({
    trick: trick<Sprint>({
      own: () => ({ crouchesAtTick: 0, fromTick: 0, untilTick: 0 }),
      hurry: ({ own }, share) =>
        run.tick < own.crouchesAtTick ? share : run.tick < own.fromTick ? 0 : share * sprintPace,
      marched(jumper) {
        const { own, veiled } = jumper;
        if (run.tick === own.fromTick) announce(run, 'TrickPlayed', jumper);
        if (!veiled && run.tick < own.untilTick) return;
        own.crouchesAtTick = tickAfter(run, walksSeconds);
        own.fromTick = own.crouchesAtTick + ticksOf(crouchSeconds);
        own.untilTick = own.fromTick + ticksOf(sprintSeconds);
      },
      spawned: ({ own }) => void (own.crouchesAtTick = Infinity),
    }),
  }),
});

export const crab = ghost({
  id: 'crab',
  name: { en: 'Crab Ghost', zh: '螃蟹鬼' },
  about: { en: 'Scuttles sideways across the rows.', zh: '橫著走，會一排一排換位置。' },
  ...build('minion', 90, 3),
  zigzags: true,
});

export const pepperBun = ghost({
  id: 'pepperBun',
  name: { en: 'Pepper Bun', zh: '胡椒餅鬼' },
  about: {
    en: 'Bursts into pepper, which hurts other ghosts and stuns you. Keep your distance.',
    zh: '打倒後胡椒四散，旁邊的鬼遭殃，你靠太近也會嗆到。',
  },
  ...build('minion', 100, 4),
  // `might` is the burst's damage, in ghosts' worth of HP.
  numbers: { radius: 290, warningSeconds: 0.9, might: 0.5 },
  hooks: (run, { radius, warningSeconds, might }) => ({
    trick: {
      died(_, position) {
        const size = { width: 2 * radius, height: 2 * radius, round: true };
        mark(run, { kind: 'pepper', x: position.x, y: position.y, ...size, from: position }, warningSeconds);
        const damage = might * plainGhostHp(run);
        blast(run, { kind: 'wok', position, radius, damage }, 1000 * warningSeconds);
      },
    },
  }),
});

export const sugarPuff = ghost({
  id: 'sugarPuff',
  name: { en: 'Sugar Puff', zh: '椪糖鬼' },
  about: {
    en: 'Swells while it is left alone, to {{most}} times its HP.',
    zh: '放著不管就會越膨越大，血量最多變 {{most}} 倍。',
  },
  ...build('minion', 80, 2),
  // It widens by `widens` pixels each way for each time its first HP, and never where it might slip past the crates.
  numbers: { most: 4, fullSeconds: 6, restSeconds: 1, widens: 12, untilX: 700 },
  hooks: (run, { most, fullSeconds, restSeconds, widens, untilX }) => ({
    trick: trick({
      own: ({ maxHp }) => ({ size: 1, firstHp: maxHp }),
      marched(puff) {
        const { own, veiled, hitAtTick } = puff;
        if (veiled || puff.x < untilX || run.tick - hitAtTick < ticksOf(restSeconds)) return;
        const growth = Math.min(most - own.size, (most - 1) / fullSeconds / TICKS_PER_SECOND);
        own.size += growth;
        puff.half += growth * widens;
        puff.hp += growth * own.firstHp;
        puff.maxHp += growth * own.firstHp;
      },
    }),
  }),
});

export const miner = ghost({
  id: 'miner',
  name: { en: 'Miner', zh: '礦工鬼' },
  about: {
    en: 'Rattles in on a coal cart. Wreck it, and he walks on.',
    zh: '坐著台車衝進來，台車壞了還會下來用走的。',
  },
  ...build('minion', 175, 1.5),
  hooks: (run) => ({
    trick: {
      survives(rider) {
        becomeKind(run, rider, 'ghost');
        announce(run, 'EnemyRevealed', rider);
        return true;
      },
    },
  }),
});
