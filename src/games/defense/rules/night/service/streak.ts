import { hooksOf } from '../../parts';
import type { Mishap } from './events';
import type { ServiceRun } from './run';

export function highestStreak(run: ServiceRun): number {
  return hooksOf(run, 'streakRoom').reduce((most, hook) => most + hook(), run.rules.service.tips.streak.most);
}

export function raiseStreak(run: ServiceRun): void {
  const { service } = run;
  service.streak = Math.min(service.streak + 1, highestStreak(run));
  service.bestStreak = Math.max(service.bestStreak, service.streak);
}

export function lowerStreak(run: ServiceRun, mishap: Mishap): void {
  const { service, rules } = run;
  if (service.streak === 1 || hooksOf(run, 'forgives').some((hook) => hook(mishap))) return;
  const cost = hooksOf(run, 'mishapCost').reduce(
    (usual, hook) => hook(usual),
    rules.service.tips.streak[mishap],
  );
  if (cost === 0) return;
  service.streak = Math.max(1, service.streak - cost);
  run.events.publish('StreakLowered', { mishap, streak: service.streak });
}
