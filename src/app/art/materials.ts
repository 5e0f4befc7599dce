import type { Tone } from '../../artkit/ink';

export const BAMBOO: Tone = { fill: '#ecc470', shade: '#bc8440' };
export const JADE: Tone = { fill: '#2cc9a0', shade: '#148078' };
export const LEAF: Tone = { fill: '#6cd455', shade: '#2a9660' };
export const RAVEN: Tone = { fill: '#4a3e70', shade: '#2a1e46' };
export const SKIN: Tone = { fill: '#ffd6ae', shade: '#f0a080' };
export const STEEL: Tone = { fill: '#dde0f4', shade: '#9494c4' };
export const WHITE: Tone = { fill: '#ffffff', shade: '#c4c4e8' };

export const ROUGE = '#ff8a96';
export const THROAT = '#4a1030';
export const TONGUE = '#ff5f84';
