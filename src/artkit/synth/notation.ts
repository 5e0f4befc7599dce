/** Reads numbered notation (jianpu) and drum patterns. docs/sound.md lists the symbols. */

export const BEATS_PER_BAR = 4;

export interface Step {
  symbol: string;
  beat: number;
  beats: number;
}

export type Ornament = 'none' | 'slide' | 'grace' | 'shake' | 'fall';

export interface Note {
  beat: number;
  beats: number;
  /** Counted from degree 1 of the key. */
  semitones: number;
  ornament: Ornament;
}

const ORNAMENTS: Record<string, Ornament> = { '/': 'slide', '^': 'grace', '~': 'shake', '>': 'fall' };
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const SYMBOL = /[/^~>]?[1-7][',]*|[a-zA-Z.-]/g;

/** Semitones of a figure's 1, 3 and 5. Chords 2 and 5 are suspended to stay pentatonic. */
const CHORDS: Record<string, [root: number, colour: number, fifth: number]> = {
  1: [0, 4, 7],
  2: [2, 7, 9],
  4: [-7, -3, 0],
  5: [-5, -3, 2],
  6: [-3, 0, 4],
};

export function countBars(line: string): number {
  return line.split('|').length;
}

/** Bars are split by `|` and beats by spaces; the symbols of one beat share it equally. */
export function readSteps(line: string): Step[] {
  const beats = line.split('|').flatMap((bar) => {
    const words = bar.trim().split(/\s+/);
    if (words.length !== BEATS_PER_BAR) throw new Error(`The bar "${bar.trim()}" needs four beats`);
    return words;
  });
  const steps: Step[] = [];
  beats.forEach((word, beat) => {
    const symbols = word.match(SYMBOL);
    if (symbols?.join('') !== word) throw new Error(`Cannot read the beat "${word}"`);
    const share = 1 / symbols.length;
    symbols.forEach((symbol, index) => {
      const held = symbol === '-' ? steps.at(-1) : undefined;
      if (held) held.beats += share;
      else steps.push({ symbol, beat: beat + index * share, beats: share });
    });
  });
  return steps.filter(({ symbol }) => symbol !== '.');
}

function toNote({ symbol, beat, beats }: Step, semitonesOf: (degree: number) => number | undefined): Note {
  const inOctave = semitonesOf(Number(symbol.replace(/\D/g, '')));
  if (inOctave === undefined) throw new Error(`"${symbol}" is not a note here`);
  const octaves = symbol.split("'").length - symbol.split(',').length;
  return { beat, beats, semitones: inOctave + 12 * octaves, ornament: ORNAMENTS[symbol[0]!] ?? 'none' };
}

export function readMelody(line: string): Note[] {
  return readSteps(line).map((step) => toNote(step, (degree) => MAJOR_SCALE[degree - 1]));
}

/** Reads an accompaniment whose 1, 3 and 5 mean the tones of each bar's chord. */
export function readFigure(line: string, chords: string[]): Note[] {
  return readSteps(line).map((step) => {
    const name = chords[Math.floor(step.beat / BEATS_PER_BAR)] ?? '';
    const chord = CHORDS[name];
    if (!chord) throw new Error(`Unknown chord "${name}"`);
    return toNote(step, (degree) => chord[(degree - 1) / 2]);
  });
}
