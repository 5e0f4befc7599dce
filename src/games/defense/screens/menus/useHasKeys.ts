import { useDevice } from '../../../../platform/input/device';

/** Whether the device in use has keys or buttons for a menu to name. */
export function useHasKeys(): boolean {
  return useDevice(({ device }) => device === 'keyboard' || device === 'pad');
}
