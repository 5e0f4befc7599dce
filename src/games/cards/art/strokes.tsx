import type { ComponentProps, ReactElement } from 'react';
import { Part } from '../../../artkit/ink';

/** A part with a crescent narrow enough for small things. */
export function Piece(props: ComponentProps<typeof Part>): ReactElement {
  return <Part shadeBy={[-4, -4]} ink={2.4} {...props} />;
}

export function glint(x: number, y: number, r: number): string {
  return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;
}
