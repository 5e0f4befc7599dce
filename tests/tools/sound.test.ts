import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { organ, synthBass, synthBlip, synthLead } from '../../src/artkit/synth/electronic';
import { readFigure, readMelody } from '../../src/artkit/synth/notation';
import { noise, tone } from '../../src/artkit/synth/oscillators';
import type { Score } from '../../src/artkit/synth/score';
import { generate, SAMPLE_RATE, TURN, type Signal } from '../../src/artkit/synth/signal';
import { daruan, guzheng, pipa, yueqin } from '../../src/artkit/synth/strings';
import { phrase } from '../../src/artkit/synth/voice';
import { accordion, dizi, horn, kezaixian, sheng, suona } from '../../src/artkit/synth/winds';
import { soundtrack as cards } from '../../src/games/cards/art/sound';
import { table } from '../../src/games/cards/art/sound/table';
import cardsLoops from '../../src/games/cards/baked/sound/loops.json';
import { soundtrack as defense } from '../../src/games/defense/art/sound';
import { boss } from '../../src/games/defense/art/sound/boss';
import { fight } from '../../src/games/defense/art/sound/fight';
import { night } from '../../src/games/defense/art/sound/night';
import { nightTourEffects } from '../../src/games/defense/art/sound/nightTourEffects';
import { title } from '../../src/games/defense/art/sound/title';
import defenseLoops from '../../src/games/defense/baked/sound/loops.json';
import { soundtrack as inn } from '../../src/games/inn/art/sound';
import innLoops from '../../src/games/inn/baked/sound/loops.json';
import { garden } from '../../src/games/sprout/art/sound/garden';
import { gardenEffects } from '../../src/games/sprout/art/sound/gardenEffects';
import sproutLoops from '../../src/games/sprout/baked/sound/loops.json';
import { limit } from '../../src/tools/bake/sound/limiter';
import { padLoop } from '../../src/tools/bake/sound/loop';
import { integratedLoudness } from '../../src/tools/bake/sound/loudness';
import { masterEffect, masterMusic } from '../../src/tools/bake/sound/master';
import { encodeMp3 } from '../../src/tools/bake/sound/mp3';
import { performPart, scoreSeconds } from '../../src/tools/bake/sound/perform';

function bakedFolder(game: string): URL {
  return new URL(`../../src/games/${game}/baked/sound/`, import.meta.url);
}

function readBaked(game: string, name: string): Buffer {
  return readFileSync(new URL(name, bakedFolder(game)));
}

function sine(seconds: number, hz: number, gain: number): Signal {
  return generate(seconds, (time) => gain * Math.sin(TURN * hz * time));
}

function peak(signal: Signal): number {
  return signal.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

/** How far the strongest frequency within half a semitone of `hz` lies from it. */
function centsOff(signal: Signal, hz: number): number {
  let best = { cents: NaN, strength: 0 };
  for (let cents = -50; cents <= 50; cents += 2) {
    const step = (TURN * hz * 2 ** (cents / 1200)) / SAMPLE_RATE;
    const feedback = 2 * Math.cos(step);
    let last = 0;
    let beforeLast = 0;
    for (let i = 0; i < signal.length; i++) {
      const next = signal[i]! + feedback * last - beforeLast;
      beforeLast = last;
      last = next;
    }
    const strength = last ** 2 + beforeLast ** 2 - feedback * last * beforeLast;
    if (strength > best.strength) best = { cents, strength };
  }
  return Math.abs(best.cents);
}

describe('baked sound', () => {
  it.each([
    { game: 'defense', mode: 'the first mode', atNight: false, count: 34, kB: 40 },
    { game: 'defense', mode: 'Mask Night', atNight: true, count: 54, kB: 100 },
    { game: 'sprout', mode: 'the garden', atNight: false, count: 6, kB: 40 },
    { game: 'cards', mode: 'the card table', atNight: false, count: 18, kB: 40 },
    { game: 'inn', mode: 'the inn', atNight: false, count: 26, kB: 8 },
  ])('has $count different effects for $mode, each under $kB kB', ({ game, atNight, count, kB }) => {
    const effects = readdirSync(bakedFolder(game))
      .filter((name) => name.endsWith('.mp3') && !name.startsWith('music-'))
      .filter((name) => name.startsWith('night-') === atNight)
      .map((name) => readBaked(game, name));
    expect(new Set(effects.map((file) => file.toString('base64'))).size).toBe(count);
    for (const file of effects) expect(file.length).toBeLessThan(1000 * kB);
  });

  it.each([
    ['title', 'defense', title, 650],
    ['fight', 'defense', fight, 650],
    ['boss', 'defense', boss, 650],
    ['night', 'defense', night, 650],
    ['garden', 'sprout', garden, 500],
    ['table', 'cards', table, 500],
  ] as const)('has a %s loop that matches its score and fits inside its file', (name, game, score, kB) => {
    const { startMs, lengthMs } = { ...defenseLoops, ...sproutLoops, ...cardsLoops }[name];
    const bytes = readBaked(game, `music-${name}.mp3`).length;
    expect(bytes).toBeLessThan(1000 * kB);
    expect(lengthMs).toBeGreaterThanOrEqual(45_000);
    expect(lengthMs % 10).toBe(0);
    expect(lengthMs).toBeCloseTo(scoreSeconds(score) * 1000);
    // At a constant 64 kbit/s, a millisecond is 8 bytes.
    const spareMs = bytes / 8 - startMs - lengthMs;
    expect(spareMs).toBeGreaterThanOrEqual(500);
    expect(spareMs).toBeLessThan(600);
  });

  it.each([
    ['sprout-water', 0.7],
    ['sprout-grow', 1.4],
    ['sprout-sparkle', 0.9],
    ['sprout-stage', 2.9],
    ['sprout-harvest', 1.5],
    ['sprout-rustle', 0.3],
  ])('makes %s last %s s', (name, seconds) => {
    expect(gardenEffects[name]!.sound.length / SAMPLE_RATE).toBeCloseTo(seconds);
  });

  it('deals a card in 0.12 s', () => {
    expect(cards.effects['card-deal']!.sound.length / SAMPLE_RATE).toBeCloseTo(0.12);
  });

  it.each(Object.keys(cards.effects))('keeps the file of %s within 3 s', (name) => {
    // At a constant 80 kbit/s, a second is 10,000 bytes.
    expect(readBaked('cards', `${name}.mp3`).length / 10_000).toBeLessThanOrEqual(3);
  });
});

describe("the inn's sound", () => {
  it('fits into 620 kB', () => {
    const sizes = readdirSync(bakedFolder('inn')).map((name) => readBaked('inn', name).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(620_000);
  });

  it.each(Object.entries(innLoops))(
    'has a %s loop that matches its score and fits inside its file',
    (name, { startMs, lengthMs }) => {
      expect(lengthMs).toBeCloseTo(scoreSeconds(inn.music[name]!) * 1000);
      // Whole 10 ms steps, and whole MP3 granules of 18 ms.
      expect(lengthMs % 90).toBe(0);
      // At a constant 40 kbit/s, a millisecond is 5 bytes.
      const spareMs = readBaked('inn', `music-${name}.mp3`).length / 5 - startMs - lengthMs;
      expect(spareMs).toBeGreaterThanOrEqual(500);
      expect(spareMs).toBeLessThan(600);
    },
  );

  it.each(Object.entries(inn.effects))('has a file as long as the recipe of %s', (name, { sound }) => {
    const spareMs = readBaked('inn', `${name}.mp3`).length / 5 - (1000 * sound.length) / SAMPLE_RATE;
    expect(spareMs).toBeGreaterThan(0);
    expect(spareMs).toBeLessThan(100);
  });

  it('bakes an effect to the committed bytes', async () => {
    const baked = await encodeMp3([masterEffect(inn.effects['inn-order']!)], inn.encoding!.effects);
    expect(baked.equals(readBaked('inn', 'inn-order.mp3'))).toBe(true);
  });
});

describe("the tour's sound", () => {
  const pieces = ['keelung', 'raohe', 'tainan', 'pingxi', 'finale'] as const;
  const bytesOf = (names: string[]) =>
    names.reduce((sum, name) => sum + readBaked('defense', `${name}.mp3`).length, 0);

  it('fits its music into 1,300 kB and its effects into 130 kB', () => {
    expect(bytesOf(pieces.map((name) => `music-${name}`))).toBeLessThanOrEqual(1_300_000);
    expect(bytesOf(Object.keys(nightTourEffects))).toBeLessThanOrEqual(130_000);
  });

  it.each(pieces)('has a %s loop that matches its score and fits inside its file', (name) => {
    const { startMs, lengthMs } = defenseLoops[name];
    expect(lengthMs).toBeCloseTo(scoreSeconds(defense.music[name]!) * 1000);
    expect(lengthMs % 90).toBe(0);
    // The piece's own 40 kbit/s, not the soundtrack's 64.
    const spareMs = bytesOf([`music-${name}`]) / 5 - startMs - lengthMs;
    expect(spareMs).toBeGreaterThanOrEqual(500);
    expect(spareMs).toBeLessThan(600);
  });

  it.each(pieces)('keeps the tunes of %s to the five notes of night', (name) => {
    const { key, band, sections } = defense.music[name]!;
    const notes = Object.entries(band)
      .filter(([, player]) => 'voice' in player && !player.followsChords)
      .flatMap(([player]) => sections.flatMap(({ lines }) => readMelody(lines[player] ?? '. . . .')));
    expect(key).toBe(night.key);
    expect(new Set(notes.map(({ semitones }) => (semitones + 24) % 12))).toEqual(new Set([0, 2, 4, 7, 9]));
  });

  it.each(Object.entries(nightTourEffects))('has a file as long as the recipe of %s', (name, { sound }) => {
    const spareMs = bytesOf([name]) / 10 - (1000 * sound.length) / SAMPLE_RATE;
    expect(spareMs).toBeGreaterThan(0);
    expect(spareMs).toBeLessThan(100);
  });
});

describe('notation', () => {
  it('reads octaves, holds, rests and ornaments', () => {
    expect(readMelody("5, -^1' . ~3-.2")).toEqual([
      { beat: 0, beats: 1.5, semitones: -5, ornament: 'none' },
      { beat: 1.5, beats: 0.5, semitones: 12, ornament: 'grace' },
      { beat: 3, beats: 0.5, semitones: 4, ornament: 'shake' },
      { beat: 3.75, beats: 0.25, semitones: 2, ornament: 'none' },
    ]);
  });

  it('fits a figure to each chord', () => {
    const notes = readFigure('1 3 5 . | 1 3 5 .', ['1', '6']);
    expect(notes.map((note) => note.semitones)).toEqual([0, 4, 7, -3, 0, 4]);
  });

  it('refuses a short bar and an unknown symbol', () => {
    expect(() => readMelody('1 2 3')).toThrow('needs four beats');
    expect(() => readMelody('1 2 3 9')).toThrow('Cannot read the beat "9"');
  });
});

describe('synthesis', () => {
  const strings = { pipa, yueqin, guzheng, daruan, kezaixian };
  const winds = { suona, dizi, sheng, horn, accordion };

  it.each(Object.entries({ ...strings, ...winds, organ, synthBlip, synthLead }))(
    'tunes the %s within 4 cents over three octaves',
    (_, voice) => {
      for (const [line, hz] of Object.entries({ '6,': 220, '6': 440, "3'": 659.26, "6''": 1760 })) {
        expect(centsOff(phrase(voice, 60, 200, `${line} . . .`), hz)).toBeLessThanOrEqual(4);
      }
    },
  );

  // Its closing filter bends notes far above the range it plays in.
  it.each([
    ['6,,', 110],
    ['6,', 220],
  ])('tunes the synthBass within 4 cents at %s', (line, hz) => {
    expect(centsOff(phrase(synthBass, 60, 200, `${line} . . .`), hz)).toBeLessThanOrEqual(4);
  });

  it('plays a sequenced part exactly on the beat and at one level', () => {
    const part = performPart(
      {
        bpm: 120,
        key: 60,
        reverbSeconds: 1,
        band: { tick: { kit: { x: Float32Array.of(1) }, sequenced: true, level: 0, pan: 0, reverb: 0 } },
        sections: [{ chords: '1', dynamics: [0, 0], lines: { tick: 'X X X X' } }],
      },
      'tick',
    );
    expect([0, 1, 2, 3].map((beat) => part[(beat * SAMPLE_RATE) / 2])).toEqual([1, 1, 1, 1]);
  });

  it('refuses a band with a player who never plays', () => {
    expect(() =>
      masterMusic({
        bpm: 240,
        key: 60,
        reverbSeconds: 1,
        band: { pipa: { voice: pipa, octave: 0, level: 0, pan: 0, reverb: 0 } },
        sections: [{ chords: '1', dynamics: [0, 0], lines: {} }],
      }),
    ).toThrow('The pipa never plays');
  });

  it('makes a mono mix as loud on two speakers as the stereo one', () => {
    const score: Score = {
      bpm: 240,
      key: 69,
      reverbSeconds: 0.5,
      band: { dizi: { voice: dizi, octave: 0, level: 0, pan: 0.5, reverb: 0.3 } },
      sections: [{ chords: '1', dynamics: [0, 0], lines: { dizi: '1 2 3 5' } }],
    };
    const mono = masterMusic(score, true);
    expect(mono).toHaveLength(1);
    expect(integratedLoudness([...mono, ...mono])).toBeCloseTo(integratedLoudness(masterMusic(score)), 1);
  });

  it('makes the same noise every time', () => {
    expect(noise(0.01, 'band', 2000)).toEqual(noise(0.01, 'band', 2000));
  });

  it('measures a full-scale 997 Hz sine at -3 LUFS', () => {
    expect(integratedLoudness([sine(10, 997, 1)])).toBeCloseTo(-3.01, 0);
  });

  it('limits to the ceiling and leaves quiet audio alone', () => {
    expect(peak(limit([sine(0.2, 100, 3)], -6)[0]!)).toBeCloseTo(0.5012, 4);
    expect(peak(limit([sine(0.2, 100, 0.25)], -6)[0]!)).toBeCloseTo(0.25, 4);
  });

  it('pads a loop with its own end and beginning', () => {
    expect([...padLoop(Float32Array.of(1, 2, 3, 4), 2 / 44_100)]).toEqual([3, 4, 1, 2, 3, 4, 1, 2]);
  });

  it('carries a last note and its reverb across the seam without a step', () => {
    const [left] = masterMusic({
      bpm: 120,
      key: 57,
      reverbSeconds: 1,
      band: { hum: { voice: ({ hz }) => tone(1.5, hz, () => 1), octave: 0, level: 0, pan: 0, reverb: 0.5 } },
      sections: [{ chords: '1', dynamics: [0, 0], lines: { hum: '. . . 1' } }],
    });
    const seam = padLoop(left!, 0.01).subarray(0, 882);
    const steps = seam.subarray(1).map((sample, i) => sample - seam[i]!);
    expect(peak(left!.subarray(0, 441))).toBeGreaterThan(0.02);
    // A smooth 220 Hz sine moves by at most 3.13% of its peak in one sample.
    expect(peak(steps) / peak(seam)).toBeLessThan(0.033);
  });
});
