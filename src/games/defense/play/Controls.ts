import { heldButtons, pressedButtons } from '../../../platform/input/gamepad';
import { heldKeys, pressedKeys } from '../../../platform/input/keyboard';
import { PAD_BUTTONS, type Action, type Bindings } from '../content/controls';
import { DISHES, type DishId } from '../content/ids';
import { ACTS, type Act, type Command, type Direction } from '../rules/command';

/** Turns keys, pad and HUD clicks into one command a tick. */
export class Controls {
  private clickedDish: DishId | null = null;
  private actWaiting: Act | undefined;
  private wasFiring = false;
  private tapWaiting = false;

  click(dish: DishId): void {
    this.clickedDish = dish;
  }

  clickAct(act: Act): void {
    this.actWaiting = act;
  }

  /** Drops presses that no tick has read, such as those made in a menu. */
  forgetPresses(): void {
    // Clearing a set allocates, and this runs every tick.
    if (pressedKeys.size > 0) pressedKeys.clear();
    if (pressedButtons.size > 0) pressedButtons.clear();
    this.clickedDish = null;
    this.actWaiting = undefined;
    this.tapWaiting = false;
  }

  /** `withActs` is for Mask Night. */
  read(bindings: Bindings, withActs = false): Command {
    const isIn = (action: Action, keys: ReadonlySet<string | null>, buttons: ReadonlySet<string>): boolean =>
      (keys.size > 0 && bindings[action].some((code) => keys.has(code))) ||
      (buttons.size > 0 && PAD_BUTTONS[action].some((button) => buttons.has(button)));
    const pressed = (action: Action): boolean => isIn(action, pressedKeys, pressedButtons);
    const down = (action: Action): boolean => pressed(action) || isIn(action, heldKeys, heldButtons);
    const axis = (less: Action, more: Action): Direction =>
      (Number(down(more)) - Number(down(less))) as Direction;

    // The rules tell a new press by a tick without fire before it, so a tap right after another waits one tick.
    const mustWait = pressed('fire') && this.wasFiring;
    const command: Command = {
      moveX: axis('left', 'right'),
      moveY: axis('up', 'down'),
      fire: !mustWait && (this.tapWaiting || down('fire')),
      dish: DISHES.find(pressed) ?? this.clickedDish,
      pick: null,
    };
    const act = withActs ? (ACTS.findLast(pressed) ?? this.actWaiting) : undefined;
    this.forgetPresses();
    this.wasFiring = command.fire;
    this.tapWaiting = mustWait;
    // A tick has room for a dish or an act, so the act waits for the next.
    if (command.dish) this.actWaiting = act;
    return act && !command.dish ? { ...command, act } : command;
  }
}
