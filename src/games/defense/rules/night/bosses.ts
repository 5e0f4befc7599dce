import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { FIELD, REACH } from '../../content/field';
import { BOSS_KINDS, FOODS, type BossKind } from '../../content/ids';
import { ROW_HEIGHT } from '../../content/night/rows';
import { boothInLane, consumeFood, stockOf } from '../booths';
import { boothThatPays } from '../box';
import { announce } from '../enemies';
import type { Enemy } from '../entities';
import { loseLives } from '../player';
import type { NightRun } from '../run';
import { tickAfter } from './time';
import { releaseImps } from './tricks';

/** The middle of each stall's lane. */
const LANES = FOODS.map((_, lane) => FIELD.top + ((lane + 0.5) * (FIELD.bottom - FIELD.top)) / FOODS.length);

interface Move {
  /** The heights that it will strike, marked on the street during the wind-up. */
  aim: (run: NightRun, boss: Enemy) => number[];
  release: (run: NightRun, boss: Enemy, rows: readonly number[]) => void;
}

function makeDizzy(run: NightRun, { status }: Enemy): void {
  status.heldUntilTick = status.dizzyUntilTick = tickAfter(run, run.rules.night.bossFight.dizzy.seconds);
}

const MOVES: Record<BossKind, Move> = {
  starved: {
    aim: (run, { status, y }) => (status.raging ? LANES : [LANES[FOODS.indexOf(boothThatPays(run, y))]!]),
    release: (run, boss, rows) => {
      const { food: most, heals } = run.rules.night.bossFight.inhale;
      for (const food of rows.map(boothInLane)) {
        const eaten = Math.min(most, stockOf(run, food));
        if (eaten > 0) consumeFood(run, food, eaten, 'theft');
        boss.hp = Math.min(boss.maxHp, boss.hp + eaten * heals * boss.maxHp);
      }
    },
  },
  frenzied: {
    aim: ({ player }, { status }) =>
      (status.raging ? [0, -2, 2] : [0])
        .map((rows) => player.y + rows * ROW_HEIGHT)
        .filter((y) => y >= REACH.top && y <= REACH.bottom),
    release: ({ night }, { x }, rows) => night.cleavers.push(...rows.map((y) => ({ x, y }))),
  },
  baby: {
    aim: (_, { y }) => [y],
    release: (run, boss) => {
      const { distance, imps } = run.rules.night.bossFight.charge;
      boss.status.push = -distance;
      makeDizzy(run, boss);
      if (boss.status.raging) releaseImps(run, boss, imps);
    },
  },
};

function fight(run: NightRun, boss: Enemy, kind: BossKind): void {
  const { status } = boss;
  const { moves, rage, inhale } = run.rules.night.bossFight;
  const rest = moves[kind].everySeconds / run.stats.bossRate / (status.raging ? rage.rate : 1);
  if (!status.raging && boss.hp < boss.maxHp * rage.below) {
    status.raging = true;
    announce(run, 'BossRaged', boss);
  }
  // Its first move comes after half a rest.
  status.nextTrickTick ||= tickAfter(run, rest / 2);

  const { windup } = status;
  if (!windup) {
    if (run.tick < status.nextTrickTick || status.push !== 0) return;
    const untilTick = tickAfter(run, moves[kind].windupSeconds);
    status.windup = { fromTick: run.tick, untilTick, hp: boss.hp, rows: MOVES[kind].aim(run, boss) };
    announce(run, 'BossWindup', boss);
    return;
  }
  const foiled = kind === 'starved' && windup.hp - boss.hp >= inhale.stoppedBy * boss.maxHp;
  if (!foiled && run.tick < windup.untilTick) return;
  status.windup = null;
  status.nextTrickTick = tickAfter(run, rest);
  if (foiled) {
    makeDizzy(run, boss);
    run.night.tally.movesFoiled++;
  } else {
    MOVES[kind].release(run, boss, windup.rows);
  }
  announce(run, foiled ? 'BossFoiled' : 'BossMove', boss);
}

function flyCleavers(run: NightRun): void {
  const { night, player } = run;
  const { speed, half, stunSeconds } = run.rules.night.bossFight.cleaver;
  let passed = false;
  night.cleavers = night.cleavers.filter((cleaver) => {
    cleaver.x -= speed / TICKS_PER_SECOND;
    if (Math.abs(cleaver.x - player.x) < half && Math.abs(cleaver.y - player.y) < half) {
      night.stunnedUntilTick = tickAfter(run, stunSeconds);
      run.events.publish('VendorStunned', {});
      return false;
    }
    passed ||= cleaver.x <= FIELD.left;
    return cleaver.x > FIELD.left;
  });
  // The cleavers of one throw leave the street together, and a stun from any of them outlasts the flight.
  if (passed && night.stunnedUntilTick <= run.tick) night.tally.movesFoiled++;
}

export function fightBosses(run: NightRun): void {
  for (const enemy of run.enemies.items) {
    if (enemy.active && run.rules.enemies[enemy.kind].rank === 'boss')
      fight(
        run,
        enemy,
        BOSS_KINDS.find((kind) => kind === enemy.kind)!,
      );
  }
  if (run.night.cleavers.length > 0) flyCleavers(run);
}

/** At the crates a boss eats a whole mouthful. Only a full one throws it back. */
export function bite(run: NightRun, boss: Enemy): void {
  const { bite: mouthful, recoil } = run.rules.night.bossFight;
  if (run.boxDurability >= mouthful) boss.status.push = recoil;
  for (let left = mouthful; left > 0 && run.boxDurability > 0; left--)
    consumeFood(run, boothThatPays(run, boss.y), 1, 'block');
  announce(run, 'BossBit', boss);
}

/** At the line it takes lives, is thrown back and comes again: a boss has to be beaten. */
export function breakIn(run: NightRun, boss: Enemy): void {
  if (boss.status.push > 0) return;
  const { lives, recoil } = run.rules.night.bossFight;
  boss.status.push = recoil;
  announce(run, 'BossBrokeIn', boss);
  loseLives(run, lives);
}
