import type { ReactElement } from 'react';
import type { Pose } from '../../../pictures/props/flourishes';

/** A whole head, drawn in the space of the vendor's own: the bridge of the nose is at the origin. */
export interface Mask {
  Head: () => ReactElement;
  /** What flies out behind the head. Icons leave it off, so that the face can fill them. */
  Trail?: () => ReactElement;
  /** Fits the head to its icon. */
  icon: Pose;
}
