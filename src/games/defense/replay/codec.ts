import { base64urlnopad } from '@scure/base';
import crc32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';
import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { COMMAND_CODES, CommandLog } from './CommandLog';
import { ReplayError, SLOWEST_PERCENT, type Replay } from './replay';

const FORMAT = 1;
const HEADER = { checksum: 0, seed: 4, ruleSet: 8, autoFire: 9, speed: 10, size: 11 } as const;

export const MAX_REPLAY_HOURS = 12;
export const MAX_REPLAY_BYTES = 1_000_000;
const MAX_COMMANDS = MAX_REPLAY_HOURS * 3600 * TICKS_PER_SECOND;
const MAX_UNPACKED = HEADER.size + 2 * MAX_COMMANDS;
/** Deflate expands about 1,000 times at most, so one piece cannot overshoot the limit by much. */
const PIECE = 1024;

function checksumOf(bytes: Uint8Array): number {
  return crc32.buf(bytes.subarray(HEADER.seed));
}

export function encodeReplay({ seed, ruleSetId, assists, commands }: Replay): string {
  const bytes = new Uint8Array(HEADER.size + 2 * commands.codes.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(HEADER.seed, seed);
  bytes.set([ruleSetId, Number(assists.autoFire), assists.speedPercent], HEADER.ruleSet);
  // Codes and lengths each pack better beside their own kind.
  bytes.set(commands.codes, HEADER.size);
  bytes.set(commands.lengths, HEADER.size + commands.codes.length);
  view.setInt32(HEADER.checksum, checksumOf(bytes));
  return `NMD${FORMAT}-${base64urlnopad.encode(deflateSync(bytes))}`;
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
  const [prefix, format] = /^NMD([1-9]\d*)-/.exec(code) ?? [];
  if (!prefix) throw new ReplayError('notReplay');
  if (Number(format) > FORMAT) throw new ReplayError('newer');

  const bytes = unpack(code.slice(prefix.length));
  const view = new DataView(bytes.buffer);
  const stretches = (bytes.length - HEADER.size) / 2;
  if (stretches < 0 || stretches % 1 !== 0 || view.getInt32(HEADER.checksum) !== checksumOf(bytes)) {
    throw new ReplayError('damaged');
  }
  const codes = bytes.subarray(HEADER.size, HEADER.size + stretches);
  const lengths = bytes.subarray(HEADER.size + stretches);
  if (lengths.reduce((sum, length) => sum + length, 0) > MAX_COMMANDS) throw new ReplayError('tooLarge');
  const speedPercent = view.getUint8(HEADER.speed);
  const validSpeed = speedPercent >= SLOWEST_PERCENT && speedPercent <= 100;
  if (!validSpeed || lengths.includes(0) || codes.some((byte) => byte >= COMMAND_CODES)) {
    throw new ReplayError('damaged');
  }
  return {
    seed: view.getUint32(HEADER.seed),
    ruleSetId: view.getUint8(HEADER.ruleSet),
    assists: { autoFire: view.getUint8(HEADER.autoFire) > 0, speedPercent },
    commands: new CommandLog(Array.from(codes), Array.from(lengths)),
  };
}

export function isReadableReplay(text: string): boolean {
  try {
    decodeReplay(text);
    return true;
  } catch (error) {
    if (error instanceof ReplayError) return false;
    throw error;
  }
}
