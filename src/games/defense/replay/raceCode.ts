import { base64urlnopad } from '@scure/base';
import crc32 from 'crc-32';
import { strFromU8, strToU8 } from 'fflate';
import type { PackedSetup } from '../rules/ruleSet';
import { unescaped } from './link';
import { readSetup, writeSetup } from './packedSetup';
import { ReplayError } from './replay';

/** What a sender says of their night. Nothing here has been checked: only a replay can be. */
export interface Claim {
  name: string;
  takings: number;
  waves: number;
  dawn: boolean;
  assisted: boolean;
  /** The takings by the end of each wave, up to dawn at most. */
  byWave: number[];
}

export interface Race {
  ruleSetId: number;
  seed: number;
  setup: PackedSetup;
  claim: Claim;
}

const PREFIX = 'NMR1-';
const AT = { checksum: 0, seed: 4, ruleSet: 8, flags: 9, setup: 10 } as const;
const FLAGS = { dawn: 1, assisted: 2 };
export const MOST_CLAIMED_WAVES = 15;
export const LONGEST_NAME = 20;
const LONGEST_CODE = 400;

const checksumOf = (bytes: Uint8Array): number => crc32.buf(bytes.subarray(AT.seed));

/** Seven bits a byte, lowest first. The top bit says that more follow. */
function varint(amount: number): number[] {
  const whole = Math.min(amount, Number.MAX_SAFE_INTEGER);
  return whole < 128 ? [whole] : [128 + (whole % 128), ...varint(Math.floor(whole / 128))];
}

function write({ ruleSetId, seed, setup, claim }: Race): string {
  const byWave = claim.byWave.slice(0, MOST_CLAIMED_WAVES);
  const gains = [...byWave, claim.takings].map((sum, index) => sum - (byWave[index - 1] ?? 0));
  const bytes = Uint8Array.from([
    ...new Uint8Array(AT.ruleSet),
    ruleSetId,
    (claim.dawn ? FLAGS.dawn : 0) + (claim.assisted ? FLAGS.assisted : 0),
    ...writeSetup(setup, true),
    ...[claim.waves, byWave.length, ...gains].flatMap((amount) => varint(Math.max(0, amount))),
    ...strToU8(claim.name),
  ]);
  const view = new DataView(bytes.buffer);
  view.setUint32(AT.seed, seed);
  view.setInt32(AT.checksum, checksumOf(bytes));
  return PREFIX + base64urlnopad.encode(bytes);
}

/** To fit in `room` characters, it loses the end of the name. */
export function encodeRace(race: Race, room = Infinity): string {
  const code = write(race);
  if (code.length <= room || race.claim.name === '') return code;
  const name = Array.from(race.claim.name).slice(0, -1).join('');
  return encodeRace({ ...race, claim: { ...race.claim, name } }, room);
}

function bytesOf(body: string): Uint8Array | null {
  try {
    const bytes = base64urlnopad.decode(body);
    const isWhole = new DataView(bytes.buffer, bytes.byteOffset).getInt32(AT.checksum) === checksumOf(bytes);
    return isWhole && bytes.length > AT.setup ? bytes : null;
  } catch {
    return null;
  }
}

/** A chat program may wrap a link, escape it, or take in what follows it, so the checksum says where the code ends. */
function wholeCodeIn(text: string): Uint8Array {
  const plain = unescaped(text);
  const [, format, body = ''] = /NMR(\d+)-([\w-]*)/.exec(plain.replace(/\s/g, '')) ?? [];
  if (!format) throw new ReplayError(plain.trim() === '' ? 'empty' : 'notReplay');
  if (format !== '1') throw new ReplayError('newer');
  for (let length = Math.min(body.length, LONGEST_CODE); length > 0; length--) {
    const bytes = bytesOf(body.slice(0, length));
    if (bytes) return bytes;
  }
  throw new ReplayError('damaged');
}

/** Throws a `ReplayError` if the text holds no whole code. */
export function decodeRace(text: string): Race {
  const bytes = wholeCodeIn(text);
  const { setup, size } = readSetup(bytes.subarray(AT.setup), true);
  let at = AT.setup + size;
  const next = (): number => {
    const byte = bytes[at++];
    if (byte === undefined) throw new ReplayError('damaged');
    return byte < 128 ? byte : byte - 128 + 128 * next();
  };
  const [waves, length] = [next(), next()];
  if (length > MOST_CLAIMED_WAVES || setup.locked) throw new ReplayError('damaged');
  let sum = 0;
  const byWave = Array.from({ length }, () => (sum += next()));
  const takings = sum + next();
  const name = strFromU8(bytes.subarray(at)).replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  if (![waves, takings].every(Number.isSafeInteger) || name.length > LONGEST_NAME)
    throw new ReplayError('damaged');
  const has = (flag: number): boolean => (bytes[AT.flags]! & flag) > 0;
  return {
    ruleSetId: bytes[AT.ruleSet]!,
    seed: new DataView(bytes.buffer, bytes.byteOffset).getUint32(AT.seed),
    setup,
    claim: { name, takings, waves, dawn: has(FLAGS.dawn), assisted: has(FLAGS.assisted), byWave },
  };
}
