import type { ReactElement } from 'react';
import { frames, type Box, type Drawing } from '../../../../../artkit/ink';

export interface Looping {
  phase: number;
}

export function still(name: string, box: Box, art: ReactElement): Drawing {
  return { name, box, use: 'night', art };
}

export function animation(
  name: string,
  box: Box,
  count: number,
  draw: (phase: number, index: number) => ReactElement,
): Drawing[] {
  return frames({ name, box, use: 'night' }, count, draw);
}
