import { TOUCH_SCREEN } from '../viewport';
import { noteDevice } from './device';

/** A pen is used as a finger is. */
export function isFinger({ pointerType }: Pick<PointerEvent, 'pointerType'>): boolean {
  return pointerType === 'touch' || pointerType === 'pen';
}

export function watchPointer(): void {
  if (matchMedia(TOUCH_SCREEN).matches) noteDevice('touch');
  addEventListener('pointerdown', (event) => noteDevice(isFinger(event) ? 'touch' : 'mouse'), {
    capture: true,
  });
}
