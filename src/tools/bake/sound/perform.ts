import { addWrapped } from '../../../artkit/synth/mix';
import { BEATS_PER_BAR, countBars, readFigure, readMelody, readSteps } from '../../../artkit/synth/notation';
import { seededRandom } from '../../../artkit/synth/random';
import type { Drummer, PitchedPlayer, Score, Section } from '../../../artkit/synth/score';
import { fromDecibels, toSamples, type Signal } from '../../../artkit/synth/signal';
import { toGesture, type Voice } from '../../../artkit/synth/voice';

interface Stroke {
  beat: number;
  sound: Signal;
  gain: number;
}

const UNACCENTED = 0.5;
const TIMING_SPREAD_SECONDS = 0.004;
const LEVEL_SPREAD_DB = 1;

function chordsOf(section: Section<string>): string[] {
  return section.chords.split(' ');
}

export function scoreSeconds({ sections, bpm }: Score): number {
  return (sections.flatMap(chordsOf).length * BEATS_PER_BAR * 60) / bpm;
}

function repeatToFill(line: string, bars: number): string {
  const repeats = bars / countBars(line);
  if (!Number.isInteger(repeats)) throw new Error(`"${line}" does not fit ${bars} bars`);
  return Array.from({ length: repeats }, () => line).join('|');
}

function drumStrokes({ kit }: Drummer, line: string): Stroke[] {
  return readSteps(line).map(({ symbol, beat }) => {
    const sound = kit[symbol.toLowerCase()];
    if (!sound) throw new Error(`The kit has no stroke "${symbol}"`);
    return { beat, sound, gain: symbol in kit ? UNACCENTED : 1 };
  });
}

/** Most notes of a piece recur, so each is synthesised only once. */
const soundsByVoice = new Map<Voice, Map<string, Signal>>();

function pitchedStrokes(
  player: PitchedPlayer,
  line: string,
  chords: string[],
  { key, bpm }: Score,
): Stroke[] {
  const sounds = soundsByVoice.get(player.voice) ?? new Map<string, Signal>();
  soundsByVoice.set(player.voice, sounds);
  return (player.followsChords ? readFigure(line, chords) : readMelody(line)).map((note) => {
    const gesture = toGesture(note, key + 12 * player.octave, bpm);
    const id = JSON.stringify(gesture);
    const sound = sounds.get(id) ?? player.voice(gesture);
    sounds.set(id, sound);
    return { beat: note.beat, sound, gain: Number.isInteger(note.beat) ? 1 : 0.85 };
  });
}

/** One player's whole part as a mono loop, with a little unevenness in time and touch. */
export function performPart(score: Score, name: string): Signal {
  const player = score.band[name]!;
  const loop = new Float32Array(toSamples(scoreSeconds(score)));
  const random = player.sequenced ? () => 0 : seededRandom(Object.keys(score.band).indexOf(name));
  let sectionStart = 0;
  for (const section of score.sections) {
    const chords = chordsOf(section);
    const beats = chords.length * BEATS_PER_BAR;
    const line = repeatToFill(section.lines[name] ?? '. . . .', chords.length);
    const strokes = 'kit' in player ? drumStrokes(player, line) : pitchedStrokes(player, line, chords, score);
    const [from, to] = section.dynamics;
    for (const { beat, sound, gain } of strokes) {
      const decibels = from + ((to - from) * beat) / beats + LEVEL_SPREAD_DB * random();
      const start = ((sectionStart + beat) * 60) / score.bpm + TIMING_SPREAD_SECONDS * random();
      addWrapped(loop, sound, gain * fromDecibels(decibels), start);
    }
    sectionStart += beats;
  }
  return loop;
}
