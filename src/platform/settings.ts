import * as z from 'zod/mini';
import { saves, useSection } from './save';
import type { Section } from './save/format';

export const LANGUAGES = ['zh-Hant', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export const QUALITIES = ['auto', 'high', 'low'] as const;
export const MAX_NAME_LENGTH = 20;

const Percent = z.int().check(z.minimum(0), z.maximum(100));

const SettingsSchema = z.object({
  /** Null follows the browser. */
  language: z.nullable(z.enum(LANGUAGES)),
  stallName: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  musicVolume: Percent,
  effectsVolume: Percent,
  muted: z.boolean(),
  /** Null follows `prefers-reduced-motion`. */
  shake: z.nullable(z.boolean()),
  flashing: z.nullable(z.boolean()),
  damageNumbers: z.boolean(),
  quality: z.enum(QUALITIES),
  /** Mirrors a touch screen's controls. */
  leftHanded: z.optional(z.boolean()),
});
export type Settings = z.infer<typeof SettingsSchema>;

export const SETTINGS: Section<Settings> = {
  name: 'settings',
  schema: SettingsSchema,
  fresh: {
    language: null,
    stallName: '',
    musicVolume: 70,
    effectsVolume: 80,
    muted: false,
    shake: null,
    flashing: null,
    damageNumbers: true,
    quality: 'auto',
  },
};

export function useSettings<Slice>(select: (settings: Settings) => Slice): Slice {
  return useSection(SETTINGS, select);
}

export function changeSettings(change: Partial<Settings>): void {
  saves.update(SETTINGS, 'settings', (settings) => ({ ...settings, ...change }), Object.keys(change).join());
}

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}

/** Resolves a switch that follows `prefers-reduced-motion` until the player sets it. */
export function motionAllowed(choice: boolean | null): boolean {
  return choice ?? !prefersReducedMotion();
}
