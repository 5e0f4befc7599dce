import { loop } from '../../../src/games/defense/play/loop';

/** Puts a run in the real loop, with a driver that only supplies commands. */
export function drive(run, nextCommand, more = {}) {
  loop.start(run, { kind: 'live', speed: () => 1, nextCommand, ...more });
}
