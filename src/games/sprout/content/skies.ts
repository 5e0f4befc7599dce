export interface Sky {
  top: number;
  horizon: number;
  roofs: number;
  sun: number;
}

/** By stage: a warm orange dawn, through sky blue, to gold. */
export const SKIES: readonly Sky[] = [
  { top: 0xf0703c, horizon: 0xffd08a, roofs: 0xb8504c, sun: 0xfff0b8 },
  { top: 0xf7a07c, horizon: 0xffe8b8, roofs: 0xc87c74, sun: 0xfff6d0 },
  { top: 0x62b8f4, horizon: 0xe4f6f0, roofs: 0x7ca4d0, sun: 0xfffbe0 },
  { top: 0x3c98ec, horizon: 0xb8ecff, roofs: 0x5c8cc8, sun: 0xffffff },
  { top: 0xf0a020, horizon: 0xfff0a8, roofs: 0xd08438, sun: 0xfffbe0 },
];
