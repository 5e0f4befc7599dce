import { base64urlnopad } from '@scure/base';
import crc32 from 'crc-32';
import { deflateSync, inflateSync } from 'fflate';
import { sightOf } from '../../../../src/games/defense/bots/bot';
import { EXPERT } from '../../../../src/games/defense/bots/night/styles';
import { vendorBot } from '../../../../src/games/defense/bots/night/vendor';
import { playWithBot } from '../../../../src/games/defense/bots/simulate';
import { CLASSIC, MASK_NIGHT, RULE_SETS } from '../../../../src/games/defense/rules/ruleSets';
import { decodeReplay, encodeReplay } from '../../../../src/games/defense/replay/codec';
import { CommandLog } from '../../../../src/games/defense/replay/CommandLog';
import { Playback } from '../../../../src/games/defense/replay/Playback';
import { ReplayError, replayOf } from '../../../../src/games/defense/replay/replay';
import { createRun } from '../../../../src/games/defense/rules/createRun';
import { step } from '../../../../src/games/defense/rules/step';

function logOf(commands) {
  const log = new CommandLog();
  for (const command of commands) log.push(command);
  return log;
}

export function codeOf(commands, more = {}) {
  const assists = { autoFire: false, speedPercent: 100 };
  return encodeReplay({ ruleSetId: 1, seed: 7, assists, commands: logOf(commands), ...more });
}

/** A bot's run on seed 7. */
export function record(bot, lastTick) {
  const [run, log] = [createRun(CLASSIC, 7), new CommandLog()];
  playWithBot(run, bot, lastTick, log);
  return { run, commands: [...log], code: codeOf(log) };
}

export const nightExpert = (build) => vendorBot({ ...EXPERT, build }, 1);

/** A bot's Mask Night, until `enough` holds of it. */
export function recordNight(bot, seed, night, enough?, rules = MASK_NIGHT) {
  const [run, log] = [createRun(rules, seed, 1, night), new CommandLog()];
  const look = () => sightOf(run);
  while (run.phase !== 'over' && !enough?.(run)) {
    const command = bot(look);
    if (step(run, command)) log.push(command);
  }
  return { run, commands: [...log], code: codeOf(log, replayOf(run, log)) };
}

export const open = (code, ruleSets = RULE_SETS) => new Playback(decodeReplay(code), ruleSets);

export function playedOut(code, ruleSets?) {
  const playback = open(code, ruleSets);
  playback.advance();
  return playback.run;
}

/** Null when the code plays to its end. Any other kind of error is thrown on. */
export function problemWith(code) {
  try {
    playedOut(code);
    return null;
  } catch (error) {
    if (error instanceof ReplayError) return error.problem;
    throw error;
  }
}

export const unpacked = (code) => inflateSync(base64urlnopad.decode(code.slice('NMD1-'.length)));
export const packed = (bytes, format = 1) => `NMD${format}-${base64urlnopad.encode(deflateSync(bytes))}`;

/** Packs edited bytes under a checksum that fits them. */
export function resealed(edited, format = 1) {
  const bytes = Uint8Array.from(edited);
  if (bytes.length >= 4) new DataView(bytes.buffer).setInt32(0, crc32.buf(bytes.subarray(4)));
  return packed(bytes, format);
}
