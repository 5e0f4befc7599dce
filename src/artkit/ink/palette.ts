export const INK = '#1a0d24';

/** A base colour with the hue-shifted colour of its shadow. */
export interface Tone {
  readonly fill: string;
  readonly shade: string;
}

/** Spread one onto a part: `<Part {...TONES.gold} />`. */
export const TONES = {
  lantern: { fill: '#ee3b34', shade: '#a81d3c' },
  gold: { fill: '#ffc23c', shade: '#dd7f24' },
  paper: { fill: '#fff3d6', shade: '#ecce98' },
  wood: { fill: '#c98548', shade: '#8a4a2a' },
  ghost: { fill: '#e8f6ff', shade: '#9db4ea' },
  red: { fill: '#ff5a4e', shade: '#bd2848' },
  green: { fill: '#8ee85c', shade: '#2fa065' },
  blue: { fill: '#58a8ff', shade: '#3558cc' },
  boss: { fill: '#b995f2', shade: '#7350c0' },
} as const satisfies Record<string, Tone>;

export const LIGHTS = {
  night: '#1c1640',
  street: '#261d4a',
  neon: '#ff4f9a',
  lightning: '#ffee58',
  warm: '#ffe08a',
  cold: '#3fc8ff',
} as const;
