/** Keys, a pad or anything else that gives named actions. It is asked every tick, so it should not allocate. */
export interface InputSource<Action extends string> {
  /** Nothing is held and nothing was pressed, so it need not be asked about each action. */
  isIdle(): boolean;
  isHeld(action: Action): boolean;
  /** Since presses were last forgotten, so that no tap is too short to count. */
  wasPressed(action: Action): boolean;
  forgetPresses(): void;
}
