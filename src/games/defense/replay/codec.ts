import { base64urlnopad } from '@scure/base';
import crc32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';
import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { COMMAND_CODES, CommandLog } from './CommandLog';
import { needsLongForm, readSetup, writeSetup } from './packedSetup';
import { ReplayError, SLOWEST_PERCENT, type Replay, type ReplayProblem } from './replay';

/** Classic is written in format 1. Format 2 adds a night's setup, and 3 its long form and the counter's answers. */
const HEADER = { checksum: 0, seed: 4, ruleSet: 8, autoFire: 9, speed: 10, setup: 11 } as const;
/** A setup in its long form takes this much at most. */
const LONGEST_SETUP = 263;

export const MAX_REPLAY_HOURS = 12;
export const MAX_REPLAY_BYTES = 1_000_000;
const MAX_COMMANDS = MAX_REPLAY_HOURS * 3600 * TICKS_PER_SECOND;
/** This many fit in a code of the largest size, however badly they pack. */
const MAX_STRETCHES = 370_000;
const MAX_UNPACKED = HEADER.setup + LONGEST_SETUP + 2 * MAX_COMMANDS;
/** Deflate expands about 1,000 times at most, so one piece cannot overshoot the limit by much. */
const PIECE = 1024;

function checksumOf(bytes: Uint8Array): number {
  return crc32.buf(bytes.subarray(HEADER.seed));
}

export function encodeReplay({ seed, ruleSetId, assists, commands, setup }: Replay): string {
  const format = !setup
    ? 1
    : needsLongForm(setup) || commands.codes.some((code) => code >= COMMAND_CODES[2])
      ? 3
      : 2;
  const setupBytes = setup ? writeSetup(setup, format === 3) : [];
  const headerSize = HEADER.setup + setupBytes.length;
  const bytes = new Uint8Array(headerSize + 2 * commands.codes.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(HEADER.seed, seed);
  bytes.set([ruleSetId, Number(assists.autoFire), assists.speedPercent], HEADER.ruleSet);
  bytes.set(setupBytes, HEADER.setup);
  // Codes and lengths each pack better beside their own kind.
  bytes.set(commands.codes, headerSize);
  bytes.set(commands.lengths, headerSize + commands.codes.length);
  view.setInt32(HEADER.checksum, checksumOf(bytes));
  return `NMD${format}-${base64urlnopad.encode(deflateSync(bytes))}`;
}

function unpack(body: string): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    size += piece.length;
    if (size > MAX_UNPACKED) throw new ReplayError('tooLarge');
    pieces.push(piece);
  });
  try {
    const packed = base64urlnopad.decode(body);
    for (let start = 0; start < packed.length; start += PIECE) {
      inflate.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
    }
  } catch (error) {
    throw error instanceof ReplayError ? error : new ReplayError('damaged');
  }
  const bytes = new Uint8Array(size);
  pieces.reduce((start, piece) => (bytes.set(piece, start), start + piece.length), 0);
  return bytes;
}

/** Reads a replay code. White space, such as a mail program's line breaks, is ignored. */
export function decodeReplay(text: string): Replay {
  if (text.length > MAX_REPLAY_BYTES) throw new ReplayError('tooLarge');
  const code = text.replace(/\s/g, '');
  if (code === '') throw new ReplayError('empty');
  const [prefix, digits] = /^NMD([1-9]\d*)-/.exec(code) ?? [];
  if (!prefix) throw new ReplayError('notReplay');
  const format = Number(digits);
  if (format !== 1 && format !== 2 && format !== 3) throw new ReplayError('newer');

  const bytes = unpack(code.slice(prefix.length));
  const view = new DataView(bytes.buffer);
  const night = format > 1 ? readSetup(bytes.subarray(HEADER.setup), format === 3) : null;
  const headerSize = HEADER.setup + (night?.size ?? 0);
  const stretches = (bytes.length - headerSize) / 2;
  if (stretches < 0 || stretches % 1 !== 0 || view.getInt32(HEADER.checksum) !== checksumOf(bytes)) {
    throw new ReplayError('damaged');
  }
  const codes = bytes.subarray(headerSize, headerSize + stretches);
  const lengths = bytes.subarray(headerSize + stretches);
  if (lengths.reduce((sum, length) => sum + length, 0) > MAX_COMMANDS) throw new ReplayError('tooLarge');
  const speedPercent = view.getUint8(HEADER.speed);
  const validSpeed = speedPercent >= SLOWEST_PERCENT && speedPercent <= 100;
  if (!validSpeed || lengths.includes(0) || codes.some((byte) => byte >= COMMAND_CODES[format])) {
    throw new ReplayError('damaged');
  }
  return {
    seed: view.getUint32(HEADER.seed),
    ruleSetId: view.getUint8(HEADER.ruleSet),
    assists: { autoFire: view.getUint8(HEADER.autoFire) > 0, speedPercent },
    commands: new CommandLog(Array.from(codes), Array.from(lengths)),
    ...(night && { setup: night.setup }),
  };
}

/** Null if the code can be read. */
export function problemOf(code: string): ReplayProblem | null {
  try {
    decodeReplay(code);
    return null;
  } catch (error) {
    if (error instanceof ReplayError) return error.problem;
    throw error;
  }
}

/** Whether one more command could take a replay past a limit. */
export function isFull({ count, codes }: CommandLog): boolean {
  return count >= MAX_COMMANDS || codes.length >= MAX_STRETCHES;
}
