import { filesByName, playEffect, registerEffects, type Track } from '../../../platform/audio';
import loops from '../baked/sound/loops.json';
import type { Cue } from './timeline';

const { 'music-garden': music, ...effects } = filesByName(
  import.meta.glob<string>('../baked/sound/*.mp3', { eager: true, import: 'default' }),
);
registerEffects(effects);

export const GARDEN_MUSIC: Track = { url: music!, ...loops.garden };

const SOUNDS: Partial<Record<Cue, string>> = {
  rain: 'sprout-water',
  grow: 'sprout-grow',
  sparkle: 'sprout-sparkle',
  fanfare: 'sprout-stage',
  pick: 'sprout-harvest',
};

export function soundCue(cue: Cue): void {
  if (SOUNDS[cue]) playEffect(SOUNDS[cue], 1);
}
