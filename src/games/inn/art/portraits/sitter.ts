import type { Colour, Ramp } from '../../../../artkit/pixels';
import type { EyeShape, Gaze } from './eyes';
import type { Figure } from './Figure';
import type { Mouth } from './mouths';

export const EMOTIONS = ['normal', 'happy', 'sad', 'angry', 'surprised'] as const;
export type Emotion = (typeof EMOTIONS)[number];

export type Mark = 'blush' | 'tears' | 'welling' | 'sweat' | 'vein' | 'gloom';

export interface Expression {
  readonly gaze: Gaze;
  /** For a wink or a squint. The same as `gaze`, unless given. */
  readonly farGaze?: Gaze;
  readonly brows: 'level' | 'raised' | 'worried' | 'knit' | 'high' | 'cocked';
  readonly mouth: Mouth;
  readonly marks: readonly Mark[];
}

/** Somebody who has a portrait. The figure is drawn once, and each expression goes on a copy. */
export interface Sitter {
  readonly skin: Ramp;
  readonly eyes: EyeShape;
  readonly iris: Ramp;
  readonly brow: readonly [colour: Colour, thickness: number];
  /** The top of the eyes and the line of the lips. */
  readonly rows: readonly [eyes: number, mouth: number];
  readonly lips?: Colour;
  /** Where this person differs from the usual way of showing a feeling. */
  readonly moods: Partial<Record<Emotion, Partial<Expression>>>;
  draw(figure: Figure, skin: Ramp): void;
}
