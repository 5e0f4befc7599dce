import type { ReactElement } from 'react';
import { Figure, Place } from '../../../../../artkit/ink';
import type { Mask } from './heads/mask';

/** As for the vendor's own head. */
const SIZE = 0.82;

/** The head where it sits on the body. */
export function WornMask({ mask: { Head, Trail } }: { mask: Mask }): ReactElement {
  return (
    <Place at={[-19, -40]} turn={-2} scale={SIZE}>
      <Figure ink={5.5 / SIZE}>
        {Trail && <Trail />}
        <Head />
      </Figure>
    </Place>
  );
}

export function MaskIcon({ mask: { Head, icon } }: { mask: Mask }): ReactElement {
  return (
    <Place {...icon}>
      <Figure>
        <Head />
      </Figure>
    </Place>
  );
}
