/** Synthesises a game's music and effects into MP3 files, or every game's: `npm run bake:sound -- [GAME]`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { type Encoding, type Soundtrack } from '../artkit/synth/soundtrack';
import { padLoop } from './bake/sound/loop';
import { masterEffect, masterMusic } from './bake/sound/master';
import { encodeMp3 } from './bake/sound/mp3';
import { scoreSeconds } from './bake/sound/perform';
import { fail } from './cli';
import { importFrom, placesWith } from './placeFolders';

const SOURCE = 'art/sound/index.ts';
/** Browsers disagree on where a decoded MP3 starts; this margin makes the offset harmless. */
const LOOP_MARGIN_MS = 500;
const USUAL_ENCODING: Encoding = {
  // Joint stereo up to 11 kHz. The next rate down, 48, stops at 7.6 kHz and cuts into the winds.
  music: { bitrate: 64, sampleRate: 44_100, mono: false },
  effects: { bitrate: 80, sampleRate: 44_100 },
};

async function bake(game: string, { music, effects, encoding = USUAL_ENCODING }: Soundtrack): Promise<void> {
  const folder = new URL(`../games/${game}/baked/sound/`, import.meta.url);
  const save = (name: string, contents: Buffer | string): void => {
    writeFileSync(new URL(name, folder), contents);
    console.log(`${game}/${name}: ${(contents.length / 1000).toFixed(1)} kB`);
  };
  mkdirSync(folder, { recursive: true });

  const loops: Record<string, { startMs: number; lengthMs: number }> = {};
  for (const [name, score] of Object.entries(music)) {
    const lengthMs = Number((scoreSeconds(score) * 1000).toFixed(3));
    if (lengthMs % 10 !== 0) {
      throw new Error(`${name} lasts ${lengthMs} ms; only a multiple of 10 ms loops at both 44.1 and 48 kHz`);
    }
    const format = score.encoding ?? encoding.music;
    const loop = masterMusic(score, format.mono);
    const channels = loop.map((channel) => padLoop(channel, LOOP_MARGIN_MS / 1000));
    save(`music-${name}.mp3`, await encodeMp3(channels, format));
    loops[name] = { startMs: LOOP_MARGIN_MS, lengthMs };
  }
  save('loops.json', `${JSON.stringify(loops, null, 2)}\n`);

  for (const [name, effect] of Object.entries(effects)) {
    save(`${name}.mp3`, await encodeMp3([masterEffect(effect)], encoding.effects));
  }
}

const known = placesWith(SOURCE);
const asked = process.argv.slice(2);
if (asked.some((game) => !known.includes(game))) fail(`Usage: npm run bake:sound -- [${known.join('|')}]`);
for (const game of asked.length > 0 ? asked : known) {
  const { soundtrack } = await importFrom<{ soundtrack: Soundtrack }>(game, SOURCE);
  await bake(game, soundtrack);
}
