// The three bosses of the earlier rule set. Each keeps its move, and has more.
import { announce } from '../../enemies';
import { makeDizzy } from '../bosses';
import type { Ghost } from '../Ghost';
import * as earlier from '../ghosts/bosses';
import type { BossMove } from '../hooks';
import { ghost } from '../service/definitions';
import { ticksOf } from '../time';
import { release } from '../tricks';
import { huge, lob, lobbing } from './bossMoves';

export const starved = ghost({
  id: earlier.starved.id,
  name: earlier.starved.name,
  about: { en: 'Inhales your stock. Hit him hard to stop it.', zh: '會吸走攤位的食材，猛打就能打斷。' },
  rage: {
    en: 'Spits more bones in each phase, and at last inhales from all three stalls.',
    zh: '每一階段多吐一根骨頭，最後連三個攤位一起吸。',
  },
  ...huge(9, 160),
  numbers: {
    ...earlier.starved.numbers!,
    everySeconds: 2.5,
    windupSeconds: 2.4,
    stoppedBy: 0.025,
    heals: 0,
    bones: { everySeconds: 3, warningSeconds: 1.3, radius: 115, spread: 240 },
  },
  hooks(run, { bones, ...numbers }, state) {
    const inhale = earlier.starved.hooks!(run, numbers, state).trick!.move!;
    return { trick: { phases: [1, 2, 3].map((count) => [lobbing(run, 'bone', count, bones), inhale]) } };
  },
});

export const frenzied = ghost({
  id: earlier.frenzied.id,
  name: earlier.frenzied.name,
  about: {
    en: 'Parries with his cleavers. Dodge a throw, and strike while his hands are empty.',
    zh: '菜刀會擋子彈。閃過飛刀，趁他空手的時候猛打。',
  },
  rage: {
    en: 'Throws at one row, then three, and at last at all but one.',
    zh: '先丟一排，再丟三排，最後只留一排給你躲。',
  },
  ...huge(19, 130),
  numbers: {
    ...earlier.frenzied.numbers!,
    everySeconds: 3.4,
    windupSeconds: 1.3,
    stunSeconds: 1,
    parried: 0.5,
  },
  waveState: () => earlier.frenzied.waveState!(),
  hooks(run, { parried, ...numbers }, state) {
    const hooks = earlier.frenzied.hooks!(run, numbers, state);
    const { rows } = run.rules.street;
    const hisRow = (): number => rows.findIndex((y) => run.player.y <= y + run.rules.street.rowHeight / 2);
    const aims: ((row: number) => boolean)[] = [
      (row) => row === hisRow(),
      (row) => (row - hisRow()) % 2 === 0,
      // The way out is the next row toward the middle.
      (row) => row !== hisRow() + (hisRow() < 2 ? 1 : -1),
    ];
    const throwing = (isAimedAt: (row: number) => boolean): BossMove[] => [
      {
        ...hooks.trick!.move!,
        aim: () => rows.filter((_, row) => isAimedAt(row)),
        release(boss, heights) {
          hooks.trick!.move!.release(boss, heights);
          makeDizzy(run, boss);
        },
      },
    ];
    return {
      ...hooks,
      trick: { phases: aims.map(throwing) },
      weakness: ({ kind, status }) =>
        kind === 'frenzied' && status.dizzyUntilTick <= run.tick ? parried : 1,
    };
  },
});

export const baby = ghost({
  id: earlier.baby.id,
  name: earlier.baby.name,
  about: {
    en: 'Hold your fire while it nods off. Wake it, and it wails for imps.',
    zh: '牠打瞌睡的時候別打！吵醒了會大哭，把小鬼叫來。',
  },
  rage: {
    en: 'Asleep, it takes double damage. Later it charges, and its tears fall wider.',
    zh: '睡著後受到雙倍傷害。之後還會衝撞，眼淚也灑得更開。',
  },
  ...huge(16, 280),
  numbers: {
    ...earlier.baby.numbers!,
    everySeconds: 3.5,
    distance: 150,
    // Shots that were already flying do not wake it in the first `graceSeconds`.
    nap: { everySeconds: 5, windupSeconds: 2.8, graceSeconds: 1.2, sleepsSeconds: 4, damage: 4 / 3 },
    tears: { everySeconds: 3, warningSeconds: 1.2, radius: 115, spread: 240 },
  },
  hooks(run, { nap, tears, ...numbers }, state) {
    const charge = earlier.baby.hooks!(run, numbers, state).trick!.move!;
    const nodding: BossMove = {
      ...nap,
      aim: () => [],
      // Which also keeps it awake while it waits for a course.
      isFoiled: () => false,
      release({ status }) {
        status.heldUntilTick = status.dizzyUntilTick = run.tick + ticksOf(nap.sleepsSeconds);
        run.night.tally.movesFoiled++;
      },
    };
    const crying = (count: number): BossMove => lobbing(run, 'tear', count, tears);
    const phases = [
      [crying(1), nodding],
      [crying(2), nodding, charge],
      [crying(3), charge, nodding],
    ];
    const isNodding = ({ kind, status }: Ghost): boolean =>
      kind === 'baby' &&
      status.windup !== null &&
      phases[status.phase]!.at(status.movesMade % phases[status.phase]!.length) === nodding;
    return {
      trick: {
        phases,
        isNodding,
        struck(boss) {
          const { status } = boss;
          if (!isNodding(boss) || run.tick - status.windup!.fromTick < ticksOf(nap.graceSeconds)) return;
          status.windup = null;
          status.movesMade++;
          status.nextMoveTick = run.tick + ticksOf(tears.everySeconds);
          release(run, boss, numbers.brood);
          lob(run, boss, 'tear', 1, tears);
          announce(run, 'TrickPlayed', boss);
        },
      },
      weakness: ({ kind, status }) => (kind === 'baby' && status.dizzyUntilTick > run.tick ? nap.damage : 1),
    };
  },
});
