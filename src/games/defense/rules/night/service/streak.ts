import { hooksOf } from '../../parts';
import type { Mishap } from './events';
import type { ServiceRun } from './run';

export function raiseStreak({ service, rules }: ServiceRun): void {
  service.streak = Math.min(service.streak + 1, rules.service.tips.streak.most);
  service.bestStreak = Math.max(service.bestStreak, service.streak);
}

export function lowerStreak(run: ServiceRun, mishap: Mishap): void {
  const { service, rules } = run;
  if (service.streak === 1 || hooksOf(run, 'forgives').some((hook) => hook(mishap))) return;
  service.streak = Math.max(1, service.streak - rules.service.tips.streak[mishap]);
  run.events.publish('StreakLowered', { mishap, streak: service.streak });
}
