/** Keys, a pad or anything else that gives named actions. It is asked every tick, so it should not allocate. */
export interface InputSource<Action extends string> {
  isHeld(action: Action): boolean;
  /** Since presses were last forgotten, so that no tap is too short to count. */
  wasPressed(action: Action): boolean;
  forgetPresses(): void;
}
