// A boss has three phases. Each is fought down, and ends in a course that it orders.
import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import type { ShotKind } from '../../../content/ids';
import { ORDERS, type Order } from '../../../content/night/service';
import { announce } from '../../enemies';
import { followThrough, windUp } from '../bosses';
import type { Ghost } from '../Ghost';
import { streamOf } from '../setup';
import { system } from '../service/definitions';
import type { ServiceRun } from '../service/run';
import { lowerStreak, raiseStreak } from '../service/streak';
import { dropTable, layTable } from '../service/tables';
import { dropTip } from '../service/tips';
import { tickAfter, ticksOf } from '../time';

export const PHASES = 3;
/** What is left of it while it waits for its last course. */
const LAST_HP = 1;

export function coursesOfWave({ seed }: ServiceRun, wave: number): Order[] {
  return streamOf(seed, 'courses', wave).shuffled(ORDERS).slice(0, PHASES);
}

/** Damage takes it no lower in this phase. */
function floorOf({ maxHp, status }: Ghost): number {
  return Math.max(LAST_HP, Math.floor((maxHp * (PHASES - 1 - status.phase)) / PHASES));
}

function order(run: ServiceRun, boss: Ghost): void {
  const dish = coursesOfWave(run, run.wave)[boss.status.phase]!;
  boss.table = { ...layTable(dish, run.tick, boss.y, 1), announced: true, rested: true };
  boss.status.windup = null;
  run.service.tables = [...run.service.tables, boss.table];
  run.events.publish('TableAnnounced', {});
}

function clearTable(run: ServiceRun, boss: Ghost): void {
  dropTable(run, boss.table);
  boss.table = null;
}

function nextPhase(run: ServiceRun, boss: Ghost): void {
  const { status } = boss;
  status.phase++;
  status.raging = status.phase === PHASES - 1;
  status.snubbed = false;
  status.windup = null;
  status.movesMade = 0;
  status.boutFromTick = status.nextMoveTick = tickAfter(run, run.rules.service.tour.bosses.eatsSeconds);
  status.push = Math.max(0, Math.min(run.rules.service.tour.bosses.recoil, run.rules.kit.gateX - boss.x));
  announce(run, 'BossRaged', boss);
}

/** It has waited in vain, and has to be fought down again. */
function snub(run: ServiceRun, boss: Ghost): void {
  clearTable(run, boss);
  boss.status.snubbed = true;
  boss.status.boutFromTick = run.tick;
  boss.hp += Math.ceil((run.rules.service.tour.bosses.snubHeals * boss.maxHp) / PHASES);
  lowerStreak(run, 'unfed');
  announce(run, 'BossSnubbed', boss);
}

/** Returns whether it stays for another. */
function serveCourse(run: ServiceRun, boss: Ghost, served: ShotKind): boolean {
  const { order: dish } = boss.table!;
  const tip = dropTip(run, boss, dish, served);
  clearTable(run, boss);
  raiseStreak(run);
  run.night.tally.courses++;
  run.events.publish('CourseServed', { order: dish, position: boss.position, tip });
  if (boss.status.phase === PHASES - 1) return false;
  nextPhase(run, boss);
  boss.status.eatsUntilTick = boss.status.heldUntilTick = boss.status.nextMoveTick;
  return true;
}

function makeMoves(run: ServiceRun, boss: Ghost): void {
  const { status } = boss;
  const moves = boss.trick.phases![status.phase]!;
  const move = moves[status.movesMade % moves.length]!;
  if (status.windup) {
    if (followThrough(run, boss, move, move.everySeconds / run.stats.bossRate)) status.movesMade++;
    return;
  }
  if (boss.veiled || run.tick < status.nextMoveTick || status.push !== 0) return;
  // One that only damage can stop would be unfair while it cannot be hurt.
  if (boss.table && move.isFoiled) status.movesMade++;
  else windUp(run, boss, move);
}

function fight(run: ServiceRun, boss: Ghost): void {
  const { table, status } = boss;
  if (table) {
    if (run.tick - table.entersAtTick >= ticksOf(run.rules.service.tour.bosses.patienceSeconds))
      snub(run, boss);
  } else if (boss.hp <= floorOf(boss) && !status.snubbed) {
    order(run, boss);
  } else if (boss.hp <= floorOf(boss) && status.phase < PHASES - 1) {
    nextPhase(run, boss);
  }
  makeMoves(run, boss);
}

export function fightTourBosses(run: ServiceRun): void {
  for (const ghost of run.enemies.items) if (ghost.isBoss && ghost.active) fight(run, ghost);
}

export const bossFights = system({
  id: 'bossFights',
  hooks: (run) => ({
    damageTaken(ghost: Ghost, amount) {
      if (!ghost.isBoss) return amount;
      const { status } = ghost;
      if (ghost.table || run.tick < status.eatsUntilTick) return 0;
      // Only one that has been refused its last course can be chased off.
      if (status.snubbed && status.phase === PHASES - 1) return amount;
      return Math.max(0, Math.min(amount, ghost.hp - floorOf(ghost)));
    },
    weakness({ isBoss, status, spawnedAtTick }) {
      if (!isBoss) return 1;
      const { afterSeconds, percent } = run.rules.service.tour.bosses.tires;
      const seconds = (run.tick - Math.max(spawnedAtTick, status.boutFromTick)) / TICKS_PER_SECOND;
      return 1 + (Math.max(0, seconds - afterSeconds) * percent) / 100;
    },
    staysOn: (ghost: Ghost, served) => ghost.isBoss && serveCourse(run, ghost, served),
    tipFactor: ({ isBoss }) => (isBoss ? run.rules.service.tour.bosses.tips : 1),
  }),
});
