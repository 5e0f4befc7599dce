import { TICKS_PER_SECOND, ticksIn } from '../../../../kernel/FixedClock';
import { clamp } from '../../../../kernel/numbers';
import type { EnemyKind } from '../../content/ids';
import type { School } from '../../content/night/ids';
import { IDLE, pickCommand, PICKS, type Command } from '../../rules/command';
import { muzzleX } from '../../rules/combat';
import { enemyOf } from '../../rules/ruleSet';
import type { Target } from '../aiming';
import { toward, type Bot, type Sight } from '../bot';
import { draft } from './drafting';
import { chooseDish } from './kitchen';

const REACTION_TICKS = ticksIn(100);
/** How much sooner than its place in the street it wants each kind dead, in pixels. */
const PRIORITY: Partial<Record<EnemyKind, number>> = {
  thief: 300,
  drummer: 250,
  red: 60,
  green: 60,
  blue: 60,
  imp: 60,
};
/** A pixel of walking counts as this much of a ghost's lead. */
const WALK_COST = 0.6;
const CLEAVER_BERTH = 110;
const MOVE_CROWD = 4;

function halfOf({ rules }: Sight, { kind }: Target): number {
  return enemyOf(rules, kind).half;
}

function inLineAt(sight: Sight, y: number): Target[] {
  const muzzle = muzzleX(sight);
  return sight.enemies.filter(
    (enemy) => enemy.x + halfOf(sight, enemy) > muzzle && Math.abs(enemy.y - y) < halfOf(sight, enemy),
  );
}

function chooseTarget(sight: Sight): Target | undefined {
  const { player, enemies } = sight;
  const lateness = (enemy: Target): number =>
    enemy.x -
    (PRIORITY[enemy.kind] ?? 0) +
    WALK_COST * Math.max(0, Math.abs(enemy.y - player.y) - halfOf(sight, enemy));
  return enemies
    .filter(({ x }) => x > sight.rules.street.boxFront)
    .toSorted((a, b) => lateness(a) - lateness(b))[0];
}

/** In the target's row, unless a cleaver is coming down it. */
function standingY({ player, night, rules }: Sight, wanted: number): number {
  const cleavers = night?.warnings.filter(({ boss }) => boss === 'frenzied') ?? [];
  const isSafe = (y: number): boolean =>
    cleavers.every((cleaver) => Math.abs(cleaver.y - y) >= CLEAVER_BERTH);
  if (isSafe(wanted)) return wanted;
  return (
    rules.street.rows.filter(isSafe).toSorted((a, b) => Math.abs(a - player.y) - Math.abs(b - player.y))[0] ??
    wanted
  );
}

/** As near as its mask and cards ask for. */
function standingX({ stats, tick, enemies, rules: { street } }: Sight): number {
  const { farBonus, lanterns, closeBonus, zapDamage, roundsPerStreet } = stats;
  const front = enemies.find(({ x }) => x > street.boxFront)?.x ?? street.spawnX;
  if (farBonus && !lanterns) return street.reach.left;
  const gap = lanterns ? 250 : closeBonus || zapDamage ? 360 : 560;
  // The prince loads as he walks, so he paces.
  const pacing = roundsPerStreet ? (tick % TICKS_PER_SECOND < TICKS_PER_SECOND / 2 ? 150 : -150) : 0;
  return clamp(front - gap, street.reach.left, 1300) + pacing;
}

function wantsMove(sight: Sight, inLine: readonly Target[]): boolean {
  const { night, enemies, player, rules } = sight;
  if (night?.charge !== 1) return false;
  const worth = (targets: readonly Target[]): number =>
    targets.reduce((sum, { kind }) => sum + (enemyOf(rules, kind).rank === 'boss' ? MOVE_CROWD : 1), 0);
  if (night.mask === 'prince' || night.mask === 'farSight') return worth(inLine) >= MOVE_CROWD - 1;
  if (night.mask === 'tiger' || night.mask === 'granny')
    return worth(enemies.filter(({ x }) => x < player.x + 600)) >= MOVE_CROWD;
  return worth(enemies) >= MOVE_CROWD;
}

function decide(sight: Sight): Command {
  const { player, stats, ammo } = sight;
  sight.enemies.sort((a, b) => a.x - b.x);
  const target = chooseTarget(sight);
  const inLine = inLineAt(sight, player.y).filter(({ x }) => x - muzzleX(sight) < stats.shotRange);
  const fire = inLine.length > 0 || (sight.buff === 'bloodCake' && target !== undefined);
  const reloads = !fire && ammo > 0 && ammo <= stats.magazine / 2;
  return {
    ...IDLE,
    moveX: toward(player.x, standingX(sight), stats.stillBonus ? 160 : 50),
    moveY: toward(player.y, standingY(sight, target?.y ?? sight.rules.street.start.y), 35),
    fire,
    dish: chooseDish(sight, inLine),
    act: wantsMove(sight, inLine) ? 'special' : reloads ? 'reload' : undefined,
  };
}

/** Looks every 0.1 s, plays to its mask, dodges, reloads in lulls, and drafts toward one school. It goes home at dawn. */
export function nightExpertBot(build: School, atDawn: number = PICKS.closeUp): Bot {
  let plan: Command = IDLE;
  let sinceLook = REACTION_TICKS;

  return (look) => {
    if (++sinceLook < REACTION_TICKS) return plan;
    sinceLook = 0;
    const sight = look();
    if (sight.phase !== 'playing') return pickCommand(sight.phase === 'dawn' ? atDawn : draft(sight, build));
    const command = decide(sight);
    plan = { ...command, dish: null, act: undefined };
    return command;
  };
}
