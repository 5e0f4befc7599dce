/** Synthesises all music and effects into MP3 files: `npx tsx src/tools/bakeSound.ts`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { boss } from '../games/defense/art/sound/boss';
import { combatEffects } from '../games/defense/art/sound/combatEffects';
import { fight } from '../games/defense/art/sound/fight';
import { night } from '../games/defense/art/sound/night';
import { nightCombatEffects } from '../games/defense/art/sound/nightCombatEffects';
import { nightMoveEffects } from '../games/defense/art/sound/nightMoveEffects';
import { nightSignalEffects } from '../games/defense/art/sound/nightSignalEffects';
import { signalEffects } from '../games/defense/art/sound/signalEffects';
import { stallEffects } from '../games/defense/art/sound/stallEffects';
import { title } from '../games/defense/art/sound/title';
import { padLoop } from './synth/loop';
import { masterEffect, masterMusic } from './synth/master';
import { encodeMp3 } from './synth/mp3';
import { scoreSeconds } from './synth/perform';

const OUTPUT = new URL('../games/defense/baked/sound/', import.meta.url);
/** Browsers disagree on where a decoded MP3 starts; this margin makes the offset harmless. */
const LOOP_MARGIN_MS = 500;

function save(name: string, contents: Buffer | string): void {
  writeFileSync(new URL(name, OUTPUT), contents);
  console.log(`${name}: ${(contents.length / 1000).toFixed(1)} kB`);
}

mkdirSync(OUTPUT, { recursive: true });

const loops: Record<string, { startMs: number; lengthMs: number }> = {};
for (const [name, score] of Object.entries({ title, fight, boss, night })) {
  const lengthMs = Number((scoreSeconds(score) * 1000).toFixed(3));
  if (lengthMs % 10 !== 0) {
    throw new Error(`${name} lasts ${lengthMs} ms; only a multiple of 10 ms loops at both 44.1 and 48 kHz`);
  }
  const channels = masterMusic(score).map((channel) => padLoop(channel, LOOP_MARGIN_MS / 1000));
  save(`music-${name}.mp3`, await encodeMp3(channels, 112));
  loops[name] = { startMs: LOOP_MARGIN_MS, lengthMs };
}
save('loops.json', `${JSON.stringify(loops, null, 2)}\n`);

const effects = {
  ...combatEffects,
  ...stallEffects,
  ...signalEffects,
  ...nightCombatEffects,
  ...nightMoveEffects,
  ...nightSignalEffects,
};
for (const [name, effect] of Object.entries(effects)) {
  save(`${name}.mp3`, await encodeMp3([masterEffect(effect)], 80));
}
