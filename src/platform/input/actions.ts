import { padEvents, type PadButton } from './gamepad';
import { isShortcut, isTyping } from './keyboard';

/** Keys are `KeyboardEvent.code`s. `Shortcut+KeyZ` is that key with Ctrl, Alt or Command. */
export type ActionMap<Action extends string> = Readonly<
  Record<Action, { keys?: readonly string[]; buttons?: readonly PadButton[] }>
>;

export interface ActionPress<Action extends string> {
  action: Action;
  device: 'keyboard' | 'pad';
  /** The key's code or the pad's button. */
  control: string;
  /** It is being held down. */
  repeat: boolean;
  timeStamp: number;
  /** Keeps a key from the browser and from later listeners. */
  claim: () => void;
}

/** A text field needs every other key for itself. */
const HEARD_WHILE_TYPING = ['Escape', 'ArrowUp', 'ArrowDown'];

/** For screens, which answer a press at once and not at the next tick. Returns a function that stops listening. */
export function listenForActions<Action extends string>(
  map: ActionMap<Action>,
  listener: (press: ActionPress<Action>) => void,
): () => void {
  const actions = Object.keys(map) as Action[];
  const onKey = (event: KeyboardEvent): void => {
    const { code, repeat, timeStamp } = event;
    if (event.defaultPrevented || (isTyping(event) && !HEARD_WHILE_TYPING.includes(code))) return;
    const key = isShortcut(event) ? `Shortcut+${code}` : code;
    const action = actions.find((each) => map[each].keys?.includes(key));
    if (action)
      listener({
        action,
        device: 'keyboard',
        control: code,
        repeat,
        timeStamp,
        claim: () => event.preventDefault(),
      });
  };
  const onButton = (button: PadButton, repeat: boolean): void => {
    const action = actions.find((each) => map[each].buttons?.includes(button));
    if (action)
      listener({
        action,
        device: 'pad',
        control: button,
        repeat,
        timeStamp: performance.now(),
        claim: () => undefined,
      });
  };
  addEventListener('keydown', onKey);
  const leaves = [
    () => removeEventListener('keydown', onKey),
    padEvents.subscribe('press', (button) => onButton(button, false)),
    padEvents.subscribe('repeat', (button) => onButton(button, true)),
  ];
  return () => leaves.forEach((leave) => leave());
}
