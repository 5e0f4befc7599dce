import { isTouchScreen } from '../viewport';
import { noteDevice } from './device';

/** A pen is used as a finger is. */
export function isFinger({ pointerType }: Pick<PointerEvent, 'pointerType'>): boolean {
  return pointerType === 'touch' || pointerType === 'pen';
}

/** Call it after `watchViewport`. */
export function watchPointer(): void {
  if (isTouchScreen()) noteDevice('touch');
  addEventListener('pointerdown', (event) => noteDevice(isFinger(event) ? 'touch' : 'mouse'), {
    capture: true,
  });
}
