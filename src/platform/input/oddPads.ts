export interface PadReading {
  pressed: boolean[];
  stick: [x: number, y: number];
}

interface Acquaintance {
  first: PadReading;
  /** Buttons that have been seen to change. */
  moved: Set<number>;
}

const known = new Map<string, Acquaintance>();

/**
 * A device with no standard mapping may be a plain pad, or pedals, a throttle or a switch panel that rest anywhere.
 * So a button counts once it has moved, and an axis once any button has, if it began in the middle.
 */
export function withoutIdleInput({ index, id }: Gamepad, now: PadReading, deadZone: number): PadReading {
  const name = `${index} ${id}`;
  if (!known.has(name)) known.set(name, { first: now, moved: new Set() });
  const { first, moved } = known.get(name)!;
  now.pressed.forEach((down, button) => down !== first.pressed[button] && moved.add(button));
  const axis = (which: 0 | 1): number =>
    moved.size > 0 && Math.abs(first.stick[which]) < deadZone ? now.stick[which] : 0;
  return { pressed: now.pressed.map((down, button) => down && moved.has(button)), stick: [axis(0), axis(1)] };
}
