import type { ReactElement } from 'react';
import { ellipse, Patch, Place, type Point } from '../../../../artkit/ink';

/** Each tier's rock, from the lit middle of the cave out to its nearest edge. */
export const ROCK = {
  moss: { glow: '#c4e28a', far: '#8cc46e', wall: '#5a9e62', near: '#37765a' },
  dusk: { glow: '#aea6f6', far: '#8882e2', wall: '#6660c4', near: '#47429a' },
  ember: { glow: '#ffbe6e', far: '#f58a50', wall: '#d65442', near: '#9c303e' },
} as const;

const WALLS = {
  arch: 'M-150 100V-100H150V100L128 60L136 14L118 -22L112 -58L76 -72L44 -90L-20 -86L-64 -90L-98 -64L-124 -44L-122 0L-138 34L-130 70Z',
  fangs: 'M150 70L141 4L131 38L119 -8L104 70ZM-104 70L-120 -4L-131 38L-141 14L-150 70Z',
  rays: 'M0 0L-150 -84V-36ZM0 0L-150 8V52ZM0 0L-106 -100H-56ZM0 0L-16 -100H22ZM0 0L62 -100H116ZM0 0L150 -70V-26ZM0 0L150 18V64Z',
} as const;

const FLOOR = 'M-150 62L-104 56L-60 62L10 57L80 63L120 55L150 60V100H-150Z';
const STALACTITES =
  'M-150 -100H150V-40L141 -70L130 -34L118 -78L106 -60L96 -88L60 -94L52 -80L44 -96H-60L-70 -76L-80 -92L-102 -84L-113 -48L-124 -76L-138 -24L-150 -62Z';

interface CaveProps {
  rock: keyof typeof ROCK;
  walls: keyof typeof WALLS;
  glowAt?: Point;
  flipped?: boolean;
}

export function Cave({ rock, walls, glowAt = [0, -4], flipped = false }: CaveProps): ReactElement {
  const { glow, far, wall, near } = ROCK[rock];
  return (
    <>
      <Patch d="M-150 -100H150V100H-150Z" fill={walls === 'arch' ? far : wall} />
      {walls === 'fangs' && <Patch d={ellipse(...glowAt, 128, 108)} fill={far} />}
      <Place scale={[flipped ? -1 : 1, 1]}>
        <Patch d={WALLS[walls]} fill={{ arch: wall, fangs: near, rays: far }[walls]} />
      </Place>
      <Patch d={ellipse(...glowAt, 92, 78)} fill={glow} />
      <Place scale={[flipped ? -1 : 1, 1]}>
        <Patch d={FLOOR} fill={wall} />
        <Patch d={STALACTITES} fill={near} />
        <Patch
          d={
            ellipse(0, 88, 112, 13) +
            'M-150 100V72L-134 68L-122 84L-110 86L-104 100ZM150 100V78L132 76L120 100Z'
          }
          fill={near}
        />
      </Place>
    </>
  );
}
