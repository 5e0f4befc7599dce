import type { ReactElement } from 'react';
import type { Box, Drawing, Tone } from '../../../../artkit/ink';

/** White with a neutral shadow, so that any tint keeps its hue. */
export const TINTABLE: Tone = { fill: '#fff', shade: '#c8c6d4' };

export function square(reach: number): Box {
  return [-reach, -reach, reach * 2, reach * 2];
}

/** A single frame in the opening atlas, reaching `reach` from its centre. */
export function still(name: string, reach: number, art: ReactElement): Drawing {
  return { name, box: square(reach), use: 'opening', art };
}
