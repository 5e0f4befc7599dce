import { consumeFood } from '../booths';
import { boothThatPays } from '../box';
import { announce } from '../enemies';
import { loseLives } from '../player';
import type { Ghost } from './Ghost';
import type { BossMove } from './hooks';
import type { NightRun } from './run';
import { tickAfter } from './time';

export function isDisguised({ status }: Ghost): boolean {
  return !status.raging && status.phase === 0;
}

export function makeDizzy(run: NightRun, { status }: Ghost): void {
  status.heldUntilTick = status.dizzyUntilTick = tickAfter(run, run.rules.bossFight.dizzy.seconds);
}

export function windUp(run: NightRun, boss: Ghost, move: BossMove): void {
  const untilTick = tickAfter(run, move.windupSeconds);
  boss.status.windup = { fromTick: run.tick, untilTick, hp: boss.hp, rows: move.aim(boss) };
  announce(run, 'BossWindup', boss);
}

/** Ends a wind-up that is due or foiled, and tells whether it has. */
export function followThrough(run: NightRun, boss: Ghost, move: BossMove, restSeconds: number): boolean {
  const windup = boss.status.windup!;
  const foiled = move.isFoiled?.(boss, windup);
  if (!foiled && run.tick < windup.untilTick) return false;
  boss.status.windup = null;
  boss.status.nextMoveTick = tickAfter(run, restSeconds);
  if (foiled) {
    makeDizzy(run, boss);
    run.night.tally.movesFoiled++;
  } else {
    move.release(boss, windup.rows);
  }
  announce(run, foiled ? 'BossFoiled' : 'BossMove', boss);
  return true;
}

function fight(run: NightRun, boss: Ghost, move: BossMove): void {
  const { status } = boss;
  const { rage } = run.rules.bossFight;
  const rest = move.everySeconds / run.stats.bossRate / (status.raging ? rage.rate : 1);
  if (!status.raging && boss.hp < boss.maxHp * rage.below) {
    status.raging = true;
    announce(run, 'BossRaged', boss);
  }
  // Its first move comes after half a rest.
  status.nextMoveTick ||= tickAfter(run, rest / 2);

  if (status.windup) followThrough(run, boss, move, rest);
  else if (run.tick >= status.nextMoveTick && status.push === 0) windUp(run, boss, move);
}

export function fightBosses(run: NightRun): void {
  for (const ghost of run.enemies.items)
    if (ghost.isBoss && ghost.active && ghost.trick.move) fight(run, ghost, ghost.trick.move);
}

/** At the crates a boss eats a whole mouthful. Only a full one throws it back. */
export function bite(run: NightRun, boss: Ghost): void {
  const { bite: mouthful, recoil } = run.rules.bossFight;
  if (run.boxDurability >= mouthful) boss.status.push = recoil;
  for (let left = mouthful; left > 0 && run.boxDurability > 0; left--)
    consumeFood(run, boothThatPays(run, boss.y), 1, 'block');
  announce(run, 'BossBit', boss);
}

/** At the line it takes lives, is thrown back and comes again: a boss has to be beaten. */
export function breakIn(run: NightRun, boss: Ghost): void {
  if (boss.status.push > 0) return;
  const { lives, recoil } = run.rules.bossFight;
  boss.status.push = recoil;
  announce(run, 'BossBrokeIn', boss);
  loseLives(run, lives);
}
