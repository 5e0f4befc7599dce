import { FIELD } from '../../content/field';
import { launchShot, shoot, startReload } from '../combat';
import type { NightRun } from '../run';
import { isShot } from '../strikes';
import { tickAfter } from './time';

/** The power of the round that is about to be fired. */
function roundPower({ ammo, buff, night, stats, rules }: NightRun): number {
  const fresh = night.fired < stats.freshRounds ? rules.night.kit.freshPower : 1;
  const last = ammo === 1 && night.freeRounds === 0 ? stats.lastRound : 1;
  return fresh * last * (buff ? 1 : stats.plainPower);
}

/** Unlike Classic's, this trigger gains nothing from being tapped. A tap that comes early waits for its turn. */
export function pullNightTrigger(run: NightRun, pulled: boolean): void {
  const { night, stats } = run;
  night.tapWaiting ||= pulled && !run.triggerHeld && run.ammo > 0;
  run.triggerHeld = pulled;
  if (!(pulled || night.tapWaiting) || run.tick < run.nextShotTick || run.ammo === 0) return;
  night.tapWaiting = false;
  run.nextShotTick = tickAfter(run, run.rules.fireEveryMs / 1000 / stats.fireRate);

  const [shot, power] = [run.buff ?? 'normal', roundPower(run)] as const;
  const { barrel } = run.rules.night.kit;
  for (let extra = 0; extra < stats.barrels; extra++) {
    const offset = (extra % 2 === 0 ? -1 : 1) * (1 + (extra >> 1)) * barrel.gap;
    launchShot(run, shot, power * barrel.power, offset);
  }
  shoot(run, shot, power);
  night.fired++;
  if (night.freeRounds > 0) night.freeRounds--;
  else if (--run.ammo === 0) startReload(run, stats.reloadSeconds * 1000);
}

export function reloadByHand(run: NightRun): void {
  if (run.ammo === 0 || run.ammo >= run.stats.magazine) return;
  run.night.tally.handReloads++;
  startReload(run, run.stats.reloadSeconds * 1000 * run.rules.night.kit.handReload);
}

/** Notes whether the vendor moved, and loads the rounds that his steps have earned. */
export function countSteps(run: NightRun): void {
  const { player, night, stats } = run;
  const walked = Math.sqrt(player.squaredDistanceTo({ x: player.lastX, y: player.lastY }));
  if (walked === 0) return;
  night.movedAtTick = run.tick;
  if (run.ammo === 0 || run.ammo >= stats.magazine) return;
  night.walkedRounds += (walked * stats.roundsPerStreet) / (FIELD.right - FIELD.left);
  if (night.walkedRounds < 1) return;
  night.walkedRounds--;
  run.ammo++;
}

export function dropSpentShots({ bullets, stats }: NightRun): void {
  if (stats.shotRange >= FIELD.right) return;
  for (const bullet of bullets.items) {
    const spent = bullet.x - bullet.startX > stats.shotRange;
    if (spent && isShot(bullet.kind) && bullet.kind !== 'omelette') bullet.deactivate();
  }
}
