import type { ReactElement, ReactNode } from 'react';
import { ellipse, Line, type Tone } from '../../../../../artkit/ink';
import { Face, type Mood } from './Face';
import { Shape, type Pose } from './shapes';
import { SKIN } from './tones';

const JAWS = {
  round: 'M-35 -6C-37 -48 37 -48 36 -6C43 24 24 39 3 39C-20 39 -39 24 -35 -6Z',
  square: 'M-31 -12C-30 -48 34 -48 35 -12Q44 10 43 28Q40 45 4 45Q-36 45 -39 28Q-39 8 -31 -12Z',
  pointed: 'M-35 -6C-37 -48 37 -48 37 -6C40 20 20 36 6 40C-14 37 -37 22 -35 -6Z',
  plump: 'M-33 -8C-34 -46 35 -46 35 -8C54 24 30 42 3 42C-26 42 -48 24 -33 -8Z',
};

/** What each hero's own head takes. Its children are headgear. */
export interface HeroHeadProps extends Pose {
  mood: Mood;
  children?: ReactNode;
}

interface HeadProps {
  mood: Mood;
  jaw?: keyof typeof JAWS;
  skin?: Tone;
  browWidth?: number;
  /** Markings under the features: stubble, a mask. */
  children?: ReactNode;
}

/** A bald head, for a hero to add hair to. */
export function Head({ mood, jaw = 'round', skin = SKIN, browWidth, children }: HeadProps): ReactElement {
  return (
    <>
      <Shape d={ellipse(-37, 7, 8, 9)} tone={skin} depth={1} />
      <Line d="M-41 5Q-38 4 -37 9" colour={skin.shade} width={2.2} />
      <Shape d={JAWS[jaw]} tone={skin} depth={3.5}>
        {children}
      </Shape>
      <Face mood={mood} browWidth={browWidth} />
    </>
  );
}
