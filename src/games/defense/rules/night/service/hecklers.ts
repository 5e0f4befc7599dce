// The ghosts that go for the vendor.
import { trick } from '../definitions';
import type { Ghost } from '../Ghost';
import { tickAfter } from '../time';
import { mark } from './dangers';
import { ghost } from './definitions';
import { build } from './build';
import type { ServiceRun } from './run';

/** It stands still from the start of its wind-up until `busyUntil`. */
export interface Heckling {
  readyAt: number;
  strikesAt: number;
  busyUntil: number;
}

const fresh = (): Heckling => ({ readyAt: 0, strikesAt: 0, busyUntil: 0 });

function canHeckle({ tick }: ServiceRun, { own, veiled, status }: Ghost<Heckling>): boolean {
  return !veiled && tick >= own.readyAt && tick >= status.heldUntilTick;
}

export const tosser = ghost({
  id: 'tosser',
  name: { en: 'Bowl Tosser', zh: '丟碗鬼' },
  about: { en: 'Lobs bowls at you. Step out of the ring.', zh: '會朝你丟碗，快離開紅圈。' },
  ...build('elite', 85, 4),
  numbers: { everySeconds: 3.5, warningSeconds: 1.3, radius: 120, standsSeconds: 0.4 },
  hooks: (run, { everySeconds, warningSeconds, radius, standsSeconds }) => ({
    trick: trick({
      own: fresh,
      hurry: ({ own }, share) => (run.tick < own.busyUntil ? 0 : share),
      marched(thrower) {
        if (!canHeckle(run, thrower)) return;
        const { own, position } = thrower;
        own.readyAt = tickAfter(run, everySeconds);
        own.strikesAt = own.busyUntil = tickAfter(run, standsSeconds);
        const { x, y } = run.player;
        const size = { width: 2 * radius, height: 2 * radius, round: true };
        mark(run, { kind: 'bowl', x, y, ...size, from: position }, warningSeconds);
      },
    }),
  }),
});

export const longTongue = ghost({
  id: 'longTongue',
  name: { en: 'Long Tongue', zh: '長舌鬼' },
  about: {
    en: 'Lashes down its own row. Beat it first, or step aside.',
    zh: '會用舌頭掃過整排，先打倒牠，不然就閃開。',
  },
  ...build('elite', 105, 5),
  numbers: { everySeconds: 3.2, warningSeconds: 1, length: 760, standsSeconds: 0.3 },
  hooks: (run, { everySeconds, warningSeconds, length, standsSeconds }) => ({
    trick: trick({
      own: fresh,
      hurry: ({ own }, share) => (run.tick < own.busyUntil ? 0 : share),
      marched(licker) {
        const { own, x, y, serial, status, position } = licker;
        const { player, rules } = run;
        const { rowHeight: height, left } = rules.street;
        const isAhead = x > player.x && x - player.x < length && Math.abs(y - player.y) < height / 2;
        if (!isAhead || !canHeckle(run, licker)) return;
        own.readyAt = tickAfter(run, everySeconds);
        own.strikesAt = tickAfter(run, warningSeconds);
        own.busyUntil = tickAfter(run, warningSeconds + standsSeconds);
        const width = Math.min(length, x - left);
        const isFoiled = (): boolean =>
          !licker.active || licker.serial !== serial || status.heldUntilTick > run.tick;
        const lane = { x: x - width / 2, y, width, height, round: false };
        mark(run, { kind: 'tongue', ...lane, from: position, isFoiled }, warningSeconds);
      },
    }),
  }),
});
