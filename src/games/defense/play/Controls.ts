import type { InputSource } from '../../../platform/input/InputSource';
import { keySource } from '../../../platform/input/keySource';
import { padSource } from '../../../platform/input/padSource';
import { screenButtonSource } from '../../../platform/input/screenButtonSource';
import { DEFAULT_KEYS, PAD_BUTTONS, type Action, type Bindings } from '../content/controls';
import { DISHES, type DishId } from '../content/ids';
import { ACTS, IDLE, type Act, type Command, type Direction } from '../rules/command';
import type { Steering } from './Steering';

const WALKS = ['up', 'left', 'down', 'right'] as const;

const isIdle = (source: InputSource<Action>): boolean => source.isIdle();

/** Merges every source of input into one command a tick. */
export class Controls {
  private bindings = DEFAULT_KEYS;
  private readonly hud = screenButtonSource<Action>();
  private readonly buttons: readonly InputSource<Action>[] = [
    keySource((action) => this.bindings[action]),
    padSource(PAD_BUTTONS),
    this.hud,
  ];
  private readonly sources: readonly InputSource<Action>[];
  private inUse: readonly InputSource<Action>[] = [];
  private actWaiting: Act | undefined;
  private wasFiring = false;
  private tapWaiting = false;

  constructor(private readonly steering?: Steering) {
    this.sources = steering ? [...this.buttons, steering] : this.buttons;
  }

  click(dish: DishId): void {
    this.hud.click(dish);
  }

  clickAct(act: Act): void {
    this.hud.click(act);
  }

  /** Drops presses that no tick has read, such as those made in a menu. */
  forgetPresses(): void {
    for (const source of this.sources) source.forgetPresses();
    this.actWaiting = undefined;
    this.tapWaiting = false;
  }

  /** `withActs` is for Mask Night. */
  read(bindings: Bindings, withActs = false): Command {
    this.bindings = bindings;
    if (this.steering?.isLeading && this.walksByButton()) this.steering.letGo();
    this.steering?.advance();
    if (!this.tapWaiting && !this.actWaiting && this.sources.every(isIdle)) {
      this.wasFiring = false;
      return IDLE;
    }
    this.inUse = this.sources.filter((source) => !isIdle(source));
    // The rules tell a new press by a tick without fire before it, so a tap right after another waits one tick.
    const mustWait = this.pressed('fire') && this.wasFiring;
    const command: Command = {
      moveX: this.axis('left', 'right'),
      moveY: this.axis('up', 'down'),
      fire: !mustWait && (this.tapWaiting || this.down('fire')),
      dish: DISHES.find(this.pressed) ?? null,
      pick: null,
    };
    const act = withActs ? (ACTS.findLast(this.pressed) ?? this.actWaiting) : undefined;
    for (const source of this.inUse) source.forgetPresses();
    this.wasFiring = command.fire;
    this.tapWaiting = mustWait;
    // A tick has room for a dish or an act, so the act waits for the next.
    this.actWaiting = command.dish ? act : undefined;
    return act && !command.dish ? { ...command, act } : command;
  }

  private walksByButton(): boolean {
    return this.buttons.some((source) => WALKS.some((way) => source.isHeld(way) || source.wasPressed(way)));
  }

  // Loops, since a callback would be allocated at every question of every tick.
  private readonly pressed = (action: Action): boolean => {
    for (const source of this.inUse) if (source.wasPressed(action)) return true;
    return false;
  };

  private down(action: Action): boolean {
    for (const source of this.inUse) if (source.isHeld(action)) return true;
    return this.pressed(action);
  }

  private axis(less: Action, more: Action): Direction {
    return (Number(this.down(more)) - Number(this.down(less))) as Direction;
  }
}
