import { shoot, startReload } from '../combat';
import type { Command } from '../command';
import { hooksOf, stateOf } from '../parts';
import { isShot } from '../strikes';
import { system } from './definitions';
import type { NightRun } from './run';
import { tickAfter } from './time';

interface Cannon {
  tapWaiting: boolean;
  /** Rounds fired since the last reload. */
  fired: number;
  /** Rounds that are fired before the magazine's. */
  freeRounds: number;
}

export const cannon = system({
  id: 'cannon',
  waveState: (): Cannon => ({ tapWaiting: false, fired: 0, freeRounds: 0 }),
  hooks: (_run, _numbers, state) => ({ on: { ReloadComplete: () => (state.fired = 0) } }),
});

export const cannonOf = (run: NightRun): Cannon => stateOf(run, cannon.id)!;

/** Unlike Classic's, this trigger gains nothing from being tapped. A tap that comes early waits for its turn. */
export function pullSteadyTrigger(run: NightRun, { fire: pulled }: Command): void {
  const state = cannonOf(run);
  state.tapWaiting ||= pulled && !run.triggerHeld && run.ammo > 0;
  run.triggerHeld = pulled;
  if (!(pulled || state.tapWaiting) || run.tick < run.nextShotTick || run.ammo === 0) return;
  state.tapWaiting = false;
  run.nextShotTick = tickAfter(run, run.rules.fireEveryMs / 1000 / run.stats.fireRate);

  const shot = run.buff ?? 'normal';
  const power = hooksOf(run, 'roundPower').reduce((product, hook) => product * hook(), 1);
  for (const hook of hooksOf(run, 'firing')) hook(shot, power);
  shoot(run, shot, power);
  state.fired++;
  if (state.freeRounds > 0) state.freeRounds--;
  else if (--run.ammo === 0) startReload(run, run.stats.reloadSeconds * 1000);
}

export function reloadByHand(run: NightRun, { dish, act }: Command): void {
  if (dish || act !== 'reload' || run.ammo === 0 || run.ammo >= run.stats.magazine) return;
  run.night.tally.handReloads++;
  startReload(run, run.stats.reloadSeconds * 1000 * run.rules.kit.handReload);
}

export function dropSpentShots({ bullets, stats, rules }: NightRun): void {
  if (stats.shotRange >= rules.street.right) return;
  for (const bullet of bullets.items) {
    const spent = bullet.x - bullet.startX > stats.shotRange;
    if (spent && isShot(bullet.kind) && bullet.kind !== 'omelette') bullet.deactivate();
  }
}
