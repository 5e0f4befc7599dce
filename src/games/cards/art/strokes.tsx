import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Detail, INK, Part, Place } from '../../../artkit/ink';

/** A part with a crescent narrow enough for small things. */
export function Piece(props: ComponentProps<typeof Part>): ReactElement {
  return <Part shadeBy={[-4, -4]} ink={2.4} {...props} />;
}

export function Flat(props: { d: string; fill?: string; opacity?: number }): ReactElement {
  return (
    <Detail>
      <path fill={INK} {...props} />
    </Detail>
  );
}

export function Mirrored({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      <Place scale={[-1, 1]}>{children}</Place>
    </>
  );
}
