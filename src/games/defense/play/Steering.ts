import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { clamp } from '../../../kernel/numbers';
import type { InputSource } from '../../../platform/input/InputSource';
import type { Action } from '../content/controls';
import type { Direction } from '../rules/command';
import type { Spot } from '../rules/entities';
import type { Run } from '../rules/run';

/** While the goal moves, he lets it get this far ahead: he walks in strides, not shuffles, and replays stay small. */
const SLACK = 56;
/** A goal that has stood this long is walked to exactly. */
const SETTLE_TICKS = 12;
/** A pointer that goes less far in a tick, for several ticks, is leading him and not passing through. */
const CALM = { distance: 10, ticks: 4 };

function heading(gap: number, going: Direction, startAt: number, stride: number): Direction {
  if (gap * going > stride / 2) return going;
  return Math.abs(gap) > startAt ? (Math.sign(gap) as Direction) : 0;
}

/** Walks the vendor to where a mouse or a finger wants him, by holding directions as keys would. */
export class Steering implements InputSource<Action> {
  private goal: Spot | null = null;
  private lastGoal: Spot | null = null;
  private calmGoal: Spot | null = null;
  private stillTicks = 0;
  private calmTicks = 0;
  private moveX: Direction = 0;
  private moveY: Direction = 0;
  private firing = false;
  private fired = false;

  constructor(private readonly run: Run) {}

  walkTo({ x, y }: Spot): void {
    const { left, right, top, bottom } = this.run.rules.street.reach;
    this.goal = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /** A drag moves the goal as far as the finger goes, wherever that is. */
  dragBy({ x, y }: Spot): void {
    const from = this.goal ?? this.run.player;
    this.walkTo({ x: from.x + x, y: from.y + y });
  }

  /** The pointer has left for the HUD, so the way there was not meant. */
  takeBack(): void {
    if (this.goal) this.goal = this.calmGoal;
  }

  /** He stops where he is, until the pointer is moved again. */
  letGo(): void {
    this.goal = this.calmGoal = null;
  }

  get isLeading(): boolean {
    return this.goal !== null;
  }

  setFiring(down: boolean): void {
    this.firing = down;
    this.fired ||= down;
  }

  /** Call once before each tick's questions. */
  advance(): void {
    const { goal, lastGoal, run } = this;
    this.lastGoal = goal;
    if (!goal) {
      this.moveX = this.moveY = 0;
      return;
    }
    const moved = lastGoal ? Math.hypot(goal.x - lastGoal.x, goal.y - lastGoal.y) : 0;
    this.stillTicks = moved === 0 ? this.stillTicks + 1 : 0;
    this.calmTicks = moved < CALM.distance ? this.calmTicks + 1 : 0;
    if (this.calmTicks >= CALM.ticks) this.calmGoal = goal;
    this.calmGoal ??= { x: run.player.x, y: run.player.y };

    const stride = (run.rules.playerSpeed * run.stats.footSpeed) / TICKS_PER_SECOND;
    const startAt = this.stillTicks >= SETTLE_TICKS ? stride : SLACK;
    this.moveX = heading(goal.x - run.player.x, this.moveX, startAt, stride);
    this.moveY = heading(goal.y - run.player.y, this.moveY, startAt, stride);
  }

  isIdle(): boolean {
    return this.moveX === 0 && this.moveY === 0 && !this.firing && !this.fired;
  }

  isHeld(action: Action): boolean {
    switch (action) {
      case 'left':
        return this.moveX < 0;
      case 'right':
        return this.moveX > 0;
      case 'up':
        return this.moveY < 0;
      case 'down':
        return this.moveY > 0;
      default:
        return action === 'fire' && this.firing;
    }
  }

  wasPressed(action: Action): boolean {
    return action === 'fire' && this.fired;
  }

  forgetPresses(): void {
    this.fired = false;
  }
}
