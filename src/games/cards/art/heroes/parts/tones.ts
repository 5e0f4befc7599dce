import { TONES, type Tone } from '../../../../../artkit/ink';

export const { lantern: RED, gold: GOLD, paper: PAPER, wood: WOOD, blue: BLUE, green: LEAF } = TONES;

export const SKIN: Tone = { fill: '#ffcfa0', shade: '#eb9a72' };
export const TAN: Tone = { fill: '#eda56c', shade: '#c46e48' };
export const BLACK: Tone = { fill: '#453a62', shade: '#2a2042' };
export const WHITE: Tone = { fill: '#fffdf6', shade: '#c9c4ea' };
export const JADE: Tone = { fill: '#2cc5a0', shade: '#14807c' };
export const INDIGO: Tone = { fill: '#4a6fd0', shade: '#2f3d94' };
export const STRAW: Tone = { fill: '#f4d283', shade: '#cf9a4e' };
export const PINK: Tone = { fill: '#ff5c9c', shade: '#bd2a72' };
export const YELLOW: Tone = { fill: '#ffe34e', shade: '#f2a92c' };
export const STEEL: Tone = { fill: '#d4dff0', shade: '#8592bd' };
