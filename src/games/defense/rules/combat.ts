import { ticksIn } from '../../../kernel/FixedClock';
import { MUZZLE_OFFSET } from '../content/field';
import type { ShotKind } from '../content/ids';
import { launchBullet } from './bullets';
import type { Run } from './run';

export function shoot(run: Run, shot: ShotKind): void {
  const pellets = shot === 'bubbleTea' ? run.stats.teaPellets : 1;
  for (let pellet = 0; pellet < pellets; pellet++) {
    const degrees =
      pellets === 1 ? 0 : (pellet / (pellets - 1) - 0.5) * run.rules.dishes.bubbleTea.fanDegrees;
    launchBullet(run, shot, run.player.x + MUZZLE_OFFSET, run.player.y, degrees);
  }
  run.events.publish('ShotFired', { shot });
}

/** A fresh press fires at once; a held trigger repeats. */
export function pullTrigger(run: Run, pulled: boolean): void {
  const waiting = run.triggerHeld && run.tick < run.nextShotTick;
  run.triggerHeld = pulled;
  if (!pulled || waiting || run.ammo === 0) return;

  run.nextShotTick = run.tick + ticksIn(run.rules.fireEveryMs);
  run.ammo--;
  shoot(run, run.buff ?? 'normal');
  if (run.ammo === 0) {
    run.events.publish('ReloadComplete', {}, run.stats.reloadSeconds * 1000);
    run.events.publish('ReloadStart', {});
  }
}

/** From 0 to 1 while reloading, and null otherwise. */
export function reloadProgress(run: Run): number | null {
  if (run.ammo > 0) return null;
  return Math.max(0, 1 - run.events.timeUntil('ReloadComplete') / (run.stats.reloadSeconds * 1000));
}

export function buffSecondsLeft(run: Run): number {
  return run.events.timeUntil('BuffExpired') / 1000;
}

export function connectCombat(run: Run): void {
  const { events } = run;
  events.subscribe('ReloadComplete', () => {
    run.ammo = run.stats.magazine;
  });
  events.subscribe('SynthesisTriggered', ({ recipeId }) => {
    if (recipeId === 'omelette' || run.buff) return;
    run.buff = recipeId;
    events.publish('BuffExpired', { buffType: recipeId }, run.stats.buffSeconds * 1000);
  });
  events.subscribe('BuffExpired', () => {
    run.buff = null;
  });
  events.subscribe('WaveStart', ({ waveNumber }) => {
    if (waveNumber === run.wave) return;
    events.cancel('ReloadComplete');
    events.cancel('BuffExpired');
    run.ammo = run.stats.magazine;
    run.buff = null;
    run.triggerHeld = false;
    for (const bullet of run.bullets.items) bullet.deactivate();
    run.bullets.sweep();
  });
}
