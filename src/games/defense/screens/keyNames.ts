import { keyCapOf, useDevice } from '../../../platform/input/device';
import { useSection } from '../../../platform/save';
import { PAD_BUTTONS, type Action } from '../content/controls';
import { DEFENSE } from '../saveSection';
import { useText } from './text';

/** Names a physical key as this keyboard prints it. */
export function useKeyName(): (code: string) => string {
  const t = useText();
  const keyCaps = useDevice((state) => state.keyCaps);
  return (code) => (code === 'Space' ? t('key.space') : keyCapOf(code, keyCaps));
}

/** Names the key or button that does an action on the device in use. By touch there is none. */
export function useControlName(): (action: Action) => string {
  const t = useText();
  const keyName = useKeyName();
  const device = useDevice((state) => state.device);
  const keys = useSection(DEFENSE, (save) => save.keys);
  return (action) => {
    if (device === 'touch') return '';
    if (device === 'mouse' && action === 'special') return t('mouse.rightButton');
    return device === 'pad' ? PAD_BUTTONS[action][0] : keyName(keys[action][0]);
  };
}
