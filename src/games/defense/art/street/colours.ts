import type { Tone } from '../../../../artkit/ink';

export const FOODS = ['pearl', 'tofu', 'bloodCake'] as const;
export type Food = (typeof FOODS)[number];

/** Each food's stall and crate share a paint colour, and a pale cloth for the stock to stand against. */
export const LIVERY: Record<Food, { paint: Tone; cloth: string }> = {
  pearl: { paint: { fill: '#3fbf6a', shade: '#1f7c54' }, cloth: '#c8f0a0' },
  tofu: { paint: { fill: '#ee3b34', shade: '#a81d3c' }, cloth: '#ff9484' },
  bloodCake: { paint: { fill: '#3f86f0', shade: '#2a48b0' }, cloth: '#bcdcff' },
};

export const PALE_WOOD: Tone = { fill: '#f0b468', shade: '#b8703c' };
export const DARK_WOOD: Tone = { fill: '#a85c34', shade: '#6e3428' };
export const WOOD_SEAM = '#4a2026';
export const STEEL: Tone = { fill: '#dfe2f2', shade: '#9094c0' };
export const STONE: Tone = { fill: '#5c5084', shade: '#3a3060' };
