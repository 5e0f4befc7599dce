/** Tells a press that is meant from an echo of the one before: the second of a double click, or a mashed Enter. */

/** How long the player must have rested for a press in the same place to count. */
export const REST_MS = {
  usual: 350,
  /** Before the answer to a button's question, so that a stumble in a mash is no yes. */
  answer: 600,
  /** After pressing something that repeats, since a steady beat can be slow. */
  beat: 1000,
};

export interface Press {
  /** On the `timeOrigin` clock, which all windows share. */
  time: number;
  control?: Element;
  /** A shortcut's `code`. Enter, Space and A have none: they all press what has the focus. */
  shortcut?: string;
  pointer?: {
    x: number;
    y: number;
    /** How far away the same spot ends. */
    reach: number;
    /** When the control came onto the page. */
    appeared: number;
  };
}

let last: (Press & { onBeat: boolean; movedOn?: boolean }) | undefined;

/** Fields and scenery take repeats. Buttons only if they say so. */
export function takesRepeats(control: Element | undefined): boolean {
  return control?.matches('[data-repeats], :not(button, a, [role="button"])') ?? false;
}

function inSamePlace({ pointer, control, shortcut }: Press, before: NonNullable<typeof last>): boolean {
  if (!pointer) return !before.movedOn && shortcut === before.shortcut;
  if (!before.pointer) return false;
  const distance = Math.hypot(pointer.x - before.pointer.x, pointer.y - before.pointer.y);
  return distance <= pointer.reach || (control === before.control && !takesRepeats(control));
}

function restBefore({ control }: Press, before: NonNullable<typeof last>): number {
  if (takesRepeats(control)) return control === before.control ? 0 : REST_MS.usual;
  if (before.onBeat) return REST_MS.beat;
  return control?.matches('[data-asking]') ? REST_MS.answer : REST_MS.usual;
}

/** Call once for each press. An echo starts the rest afresh, so no length of mashing gets through. */
export function isEcho(press: Press): boolean {
  const { time, pointer, control } = press;
  let echo = false;
  if (last && inSamePlace(press, last)) {
    const rest = restBefore(press, last);
    // What comes up under a resting pointer has to be seen before it can be meant.
    const sudden = pointer !== undefined && pointer.appeared > last.time && time - pointer.appeared < rest;
    echo = sudden || Math.abs(time - last.time) < rest;
  }
  last = { ...press, onBeat: echo ? last!.onBeat : (control?.matches('[data-repeats]') ?? false) };
  return echo;
}

/** For Enter, A and shortcuts. `timeStamp` is the event's own, so a slow frame does not part two presses. */
export function isKeyEcho(timeStamp: number, target: Pick<Press, 'control' | 'shortcut'>): boolean {
  return isEcho({ time: performance.timeOrigin + timeStamp, ...target });
}

/** Any other key in between, such as an arrow, makes the next key a new decision. */
export function noteOtherKey(code: string): void {
  if (last && code !== last.shortcut) last.movedOn = true;
}
