import { Vector } from '../../../../../kernel/Vector';
import type { Spot } from '../../entities';
import { tickAfter } from '../time';
import { stunVendor } from '../vendor';
import { system } from './definitions';
import type { Danger, ServiceRun } from './run';

export function isInside({ x, y, width, height, round }: Danger, spot: Spot): boolean {
  const [across, down] = [(2 * (spot.x - x)) / width, (2 * (spot.y - y)) / height];
  return round ? across * across + down * down < 1 : Math.abs(across) < 1 && Math.abs(down) < 1;
}

/** Marks the street now, and strikes it `seconds` later. */
export function mark(run: ServiceRun, danger: Omit<Danger, 'fromTick' | 'dueTick'>, seconds: number): void {
  run.service.dangers.push({ ...danger, fromTick: run.tick, dueTick: tickAfter(run, seconds) });
  run.events.publish('DangerMarked', { kind: danger.kind });
}

export const dangers = system({
  id: 'dangers',
  waveState: () => ({ safeUntilTick: 0 }),
  hooks: (run, _, state) => {
    const strike = (danger: Danger): void => {
      const { kind, x, y, from } = danger;
      const { stunSeconds, safeSeconds } = run.rules.service.hit;
      run.events.publish('DangerStruck', {
        kind,
        position: new Vector(x, y),
        from: new Vector(from.x, from.y),
      });
      if (run.tick < state.safeUntilTick || !isInside(danger, run.player)) return;
      state.safeUntilTick = tickAfter(run, stunSeconds + safeSeconds);
      stunVendor(run, stunSeconds);
    };
    return {
      afterBosses() {
        const { service } = run;
        if (service.dangers.length === 0) return;
        const live = service.dangers.filter((danger) => !danger.isFoiled?.());
        service.dangers = live.filter(({ dueTick }) => dueTick > run.tick);
        for (const danger of live) if (danger.dueTick <= run.tick) strike(danger);
      },
      streetEmpties() {
        run.service.dangers = [];
      },
    };
  },
});
