import type { PackedSetup } from '../rules/ruleSet';
import { ReplayError } from './replay';

const AT = { mask: 0, difficulty: 1, day: 2, challenge: 6, lockedSize: 7, locked: 8 } as const;
const NO_DAY = -1;

/** Whether it holds more than a mask, a difficulty and a day. */
export function needsLongForm({ challenge, locked }: PackedSetup): boolean {
  return challenge !== undefined || locked !== undefined;
}

/** The long form adds the challenge, and a bit for each ware that is locked. */
export function writeSetup(
  { mask, difficulty, day, challenge, locked = [] }: PackedSetup,
  long: boolean,
): Uint8Array {
  const lockedSize = Math.ceil((Math.max(-1, ...locked) + 1) / 8);
  const bytes = new Uint8Array(long ? AT.locked + lockedSize : AT.challenge);
  bytes.set([mask, difficulty], AT.mask);
  new DataView(bytes.buffer).setInt32(AT.day, day ?? NO_DAY);
  if (!long) return bytes;
  bytes.set([challenge === undefined ? 0 : challenge + 1, lockedSize], AT.challenge);
  for (const place of locked) bytes[AT.locked + (place >> 3)]! |= 1 << (place & 7);
  return bytes;
}

/** Reads the setup with which these bytes begin. */
export function readSetup(bytes: Uint8Array, long: boolean): { setup: PackedSetup; size: number } {
  const size = long ? AT.locked + (bytes[AT.lockedSize] ?? 0) : AT.challenge;
  if (bytes.length < size) throw new ReplayError('damaged');
  const day = new DataView(bytes.buffer, bytes.byteOffset).getInt32(AT.day);
  const challenge = long ? bytes[AT.challenge]! - 1 : -1;
  const bits = bytes.subarray(AT.locked, size);
  const locked = Array.from({ length: bits.length * 8 }, (_, place) => place).filter(
    (place) => bits[place >> 3]! & (1 << (place & 7)),
  );
  const setup = {
    mask: bytes[AT.mask]!,
    difficulty: bytes[AT.difficulty]!,
    day: day === NO_DAY ? null : day,
    ...(challenge >= 0 && { challenge }),
    ...(locked.length > 0 && { locked }),
  };
  return { setup, size };
}
