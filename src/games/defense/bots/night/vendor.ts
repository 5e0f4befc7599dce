import { TICKS_PER_SECOND, ticksIn } from '../../../../kernel/FixedClock';
import { clamp } from '../../../../kernel/numbers';
import { Random } from '../../../../kernel/Random';
import type { DishId, EnemyKind } from '../../content/ids';
import { ORDERS, type Order } from '../../content/night/service';
import { muzzleX } from '../../rules/combat';
import { IDLE, type Command } from '../../rules/command';
import { enemyOf } from '../../rules/ruleSet';
import type { Spot } from '../../rules/snapshot';
import type { Target } from '../aiming';
import { answer, isAtMap, toward, type Bot, type Sight } from '../bot';
import { draft } from './drafting';
import { gapOf, safeSpot, towardCoins } from './footwork';
import { chooseDish } from './kitchen';
import { shop } from './shopping';
import type { Style } from './styles';
import { dishToServe, isBoss, isGuest, isServing, mistOf, tableDue } from './tables';
import { errandOf, isBestLeftAlone, isCutOff, pastProcession } from './touring';

/** How much sooner than its place in the street it wants each kind gone, in pixels. */
const PRIORITY: Partial<Record<EnemyKind, number>> = {
  thief: 300,
  drummer: 250,
  tosser: 150,
  paperFace: 150,
  red: 60,
  green: 60,
  blue: 60,
  imp: 60,
  miner: 250,
  queueJumper: 100,
};
/** A pixel of walking counts as this much of a ghost's lead. */
const WALK_COST = 0.6;
const MOVE_CROWD = 4;
/** It serves from this near, which also gathers the tips. */
const SERVING_GAP = 330;
const FARTHEST_X = 1250;

interface Plan {
  goal: Spot;
  command: Command;
}

function halfOf({ rules }: Sight, { kind }: Target): number {
  return enemyOf(rules, kind).half;
}

/** Those that a shot along this height could meet, in order. */
function inLineAt(sight: Sight, y: number): Target[] {
  const muzzle = muzzleX(sight);
  return sight.enemies.filter((enemy) => {
    const half = halfOf(sight, enemy);
    return (
      enemy.x + half > muzzle &&
      enemy.x - half < muzzle + sight.stats.shotRange &&
      Math.abs(enemy.y - y) < half
    );
  });
}

function mostUrgent(sight: Sight, targets: readonly Target[]): Target | undefined {
  const lateness = (enemy: Target): number =>
    enemy.x -
    (PRIORITY[enemy.kind] ?? 0) +
    WALK_COST * Math.max(0, Math.abs(enemy.y - sight.player.y) - halfOf(sight, enemy));
  return targets.toSorted((a, b) => lateness(a) - lateness(b))[0];
}

function wantsMove(sight: Sight, rabble: readonly Target[], inLine: readonly Target[]): boolean {
  const { night, enemies, player, rules } = sight;
  if (night?.charge !== 1) return false;
  const worth = (targets: readonly Target[]): number =>
    targets.reduce((sum, { kind }) => sum + (enemyOf(rules, kind).rank === 'boss' ? MOVE_CROWD : 1), 0);
  if (night.mask === 'prince' || night.mask === 'farSight')
    return worth(inLine.filter(({ customer }) => !customer)) >= MOVE_CROWD / 2;
  if (night.mask === 'tiger' || night.mask === 'granny')
    return worth(enemies.filter(({ x }) => x < player.x + 600)) >= MOVE_CROWD;
  return worth(rabble) >= MOVE_CROWD;
}

function dishFor(sight: Sight, style: Style, order: Order | null, random: Random): DishId | null {
  const ready = ORDERS.filter((dish) => sight.ready.includes(dish));
  if (style.ignoresOrders) return ready.length > 0 && !sight.buff ? random.pick(ready) : null;
  const right = order && dishToServe(sight, order);
  if (!right || !sight.ready.includes(right)) return null;
  return random.next() < style.slips ? random.pick(ORDERS.filter((dish) => dish !== right)) : right;
}

function decide(sight: Sight, style: Style, random: Random): Plan {
  const { player, stats, ammo, buff, rules } = sight;
  const { street } = rules;
  const mistX = mistOf(sight);
  sight.enemies = sight.enemies
    .filter(({ x, doing }) => x > street.boxFront && x <= mistX && doing !== 'away')
    .toSorted((a, b) => a.x - b.x);
  const isHungry = (enemy: Target): boolean =>
    isServing(sight, enemy.order) && (!style.insists || enemy.x < style.servesAtX || isBoss(sight, enemy));
  const rabble = sight.enemies.filter((enemy) => !isGuest(sight, style, enemy) && !isBestLeftAlone(enemy));
  const hungry = sight.enemies.filter(isHungry);
  const due = tableDue(sight, style);
  const waiting =
    hungry.length === 0 && due && sight.enemies.filter(({ x, y }) => x === due.x && y === due.y);
  const guests = waiting || hungry;
  const target = mostUrgent(sight, guests.length > 0 ? guests : rabble);

  const aimY = (target?.y ?? street.start.y) + random.between(-style.aimError, style.aimError);
  const frontX = Math.min(target?.x ?? mistX, rabble[0]?.x ?? mistX);
  const gap = guests.length > 0 ? SERVING_GAP : gapOf(sight);
  const post = { x: clamp(frontX - gap, street.reach.left, FARTHEST_X), y: aimY };
  const errand = style.ignoresOrders || style.staysAtWall ? null : errandOf(sight, rabble);
  const wanted =
    errand?.goal ??
    pastProcession(sight, guests.length > 0 ? post : towardCoins(sight, post, frontX), target);
  const goal = safeSpot(sight, style.staysAtWall ? { x: street.reach.left, y: aimY } : wanted);
  if (style.staysAtWall) goal.x = street.reach.left;

  // It holds the trigger on the way, if it will be in line before it looks again.
  const stride = (rules.playerSpeed * stats.footSpeed * style.lookMs) / 1000;
  const inLine = inLineAt(sight, clamp(goal.y, player.y - stride / 2, player.y + stride / 2));
  const [first] = inLine;
  const seeks = buff === 'bloodCake' && target !== undefined && !style.insists;
  const fire = seeks || (first !== undefined && (isHungry(first) || rabble.includes(first)));
  const isInPlace =
    target !== undefined &&
    !isCutOff(sight, target) &&
    (!style.plans || Math.abs(target.y - player.y) < street.rowHeight);
  const dish = errand
    ? errand.dish
    : waiting && isInPlace
      ? dishFor(sight, style, due.order, random)
      : chooseDish(sight, style, rabble, inLine);
  const reloads = !fire && ammo > 0 && ammo <= stats.magazine / 2;
  const act = wantsMove(sight, rabble, inLine) ? 'special' : reloads ? 'reload' : undefined;
  return { goal, command: { ...IDLE, fire, dish, act } };
}

function choose(sight: Sight, style: Style, random: Random): string {
  const counter = sight.night?.counter;
  if (sight.phase === 'dawn') return style.playsOn ? 'playOn' : 'closeUp';
  if (isAtMap(sight)) return random.pick(sight.choices);
  return counter ? shop(sight, counter, style, random) : draft(sight, style.build);
}

/** Reads orders, serves, dodges, gathers tips and shops, as well as its style lets it. */
export function vendorBot(style: Style, seed: number): Bot {
  const random = new Random(~seed);
  const lookTicks = ticksIn(style.lookMs);
  let sinceLook = lookTicks;
  let held: Command = IDLE;
  /** What is left of its walk, which it counts off without looking. */
  const walk = { x: 0, y: 0, stride: 0 };

  return (look) => {
    let command = held;
    if (++sinceLook >= lookTicks) {
      const sight = look();
      if (sight.phase !== 'playing') return answer(sight, choose(sight, style, random));
      sinceLook = 0;
      const { goal, ...plan } = decide(sight, style, random);
      command = plan.command;
      held = { ...command, dish: null, act: undefined };
      walk.x = Math.abs(goal.x - sight.player.x) > 30 ? goal.x - sight.player.x : 0;
      walk.y = Math.abs(goal.y - sight.player.y) > 20 ? goal.y - sight.player.y : 0;
      walk.stride = (sight.rules.playerSpeed * sight.stats.footSpeed) / TICKS_PER_SECOND;
    }
    const [moveX, moveY] = [toward(0, walk.x, walk.stride), toward(0, walk.y, walk.stride)];
    const stride = walk.stride * (moveX && moveY ? Math.SQRT1_2 : 1);
    walk.x -= moveX * stride;
    walk.y -= moveY * stride;
    return { ...command, moveX, moveY };
  };
}
