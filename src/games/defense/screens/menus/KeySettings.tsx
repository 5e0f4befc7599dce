import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { noteKeyCap } from '../../../../platform/input/device';
import { saves, useSection } from '../../../../platform/save';
import { Button } from '../../../../ui/Button';
import { isKeyEcho } from '../../../../ui/echoes';
import { Panel } from '../../../../ui/Menu';
import {
  ACTIONS,
  DEFAULT_KEYS,
  PAD_BUTTONS,
  RESERVED_KEY,
  type Action,
  type Bindings,
} from '../../content/controls';
import { DISHES, type DishId } from '../../content/ids';
import { rebind } from '../../play/rebind';
import { DEFENSE } from '../../saveSection';
import { useKeyName } from '../keyNames';
import { useText, type Text } from '../text';
import './menus.css';

interface Slot {
  action: Action;
  slot: 0 | 1;
}

function isDish(action: Action): action is DishId {
  return DISHES.some((dish) => dish === action);
}

function actionName(action: Action, t: Text): string {
  return isDish(action) ? t(`dish.${action}.name`) : t(`controls.${action}`);
}

function saveKeys(keys: Bindings): void {
  saves.update(DEFENSE, 'keys', (save) => ({ ...save, keys }), 'keys');
}

function clearSecondKey(action: Action): void {
  const { keys } = saves.read(DEFENSE);
  saveKeys({ ...keys, [action]: [keys[action][0], null] });
}

function KeyPrompt({ action, slot, onClose }: Slot & { onClose: () => void }): ReactElement {
  const t = useText();
  const [problem, setProblem] = useState<'reserved' | 'onlyKey' | null>(null);
  const clearable = useSection(DEFENSE, ({ keys }) => slot === 1 && keys[action][1] !== null);

  useEffect(() => {
    const capture = (event: KeyboardEvent): void => {
      if (event.code === 'Escape') return;
      event.preventDefault();
      // The key that opened the prompt may come twice.
      if (event.repeat || (/Enter|Space/.test(event.code) && isKeyEcho(event.timeStamp, {}))) return;
      // Enter can never be bound, so it is free to mean this.
      if (clearable && event.code.endsWith('Enter')) {
        clearSecondKey(action);
        return onClose();
      }
      if (RESERVED_KEY.test(event.code)) return setProblem('reserved');
      const keys = rebind(saves.read(DEFENSE).keys, action, slot, event.code);
      if (!keys) return setProblem('onlyKey');
      noteKeyCap(event.code, event.key);
      saveKeys(keys);
      onClose();
    };
    addEventListener('keydown', capture, { capture: true });
    return () => removeEventListener('keydown', capture, { capture: true });
  }, [action, slot, clearable, onClose]);

  const footer = (
    <>
      {clearable && (
        <Button
          onClick={() => {
            clearSecondKey(action);
            onClose();
          }}
        >
          {t('controls.clear')}
        </Button>
      )}
      <Button onClick={onClose}>{t('controls.cancel')}</Button>
    </>
  );
  return (
    <Panel title={t('controls.listen.title')} width={900} onBack={onClose} footer={footer}>
      <p className="centred">{t('controls.listening', { action: actionName(action, t) })}</p>
      {clearable && <p className="note centred">{t('controls.clearHow')}</p>}
      <p className="problem centred" role="alert">
        {problem ? t(`controls.${problem}`) : ''}
      </p>
    </Panel>
  );
}

function KeyTable({
  actions,
  onChoose,
}: {
  actions: Action[];
  onChoose: (slot: Slot) => void;
}): ReactElement {
  const t = useText();
  const keyName = useKeyName();
  const keys = useSection(DEFENSE, (save) => save.keys);
  return (
    <table className="facts key-table">
      <thead>
        <tr>
          {(['action', 'key', 'otherKey', 'pad'] as const).map((column) => (
            <th key={column}>{t(`controls.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {actions.map((action) => (
          <tr key={action}>
            <th scope="row">{actionName(action, t)}</th>
            {([0, 1] as const).map((slot) => {
              const code = keys[action][slot];
              const name = code ? keyName(code) : t('controls.unset');
              return (
                <td key={slot}>
                  <Button
                    look="small"
                    aria-label={`${actionName(action, t)}: ${name}`}
                    onClick={() => onChoose({ action, slot })}
                  >
                    {name}
                  </Button>
                </td>
              );
            })}
            <td>{PAD_BUTTONS[action][0] === action ? t('key.stick') : PAD_BUTTONS[action].join(' / ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function KeySettings(): ReactElement {
  const t = useText();
  const [chosen, setChosen] = useState<Slot | null>(null);
  const stage = document.querySelector('.stage');
  return (
    <div className="stack">
      <div className="columns key-tables">
        <KeyTable
          actions={ACTIONS.filter((action) => !isDish(action) && action !== 'special')}
          onChoose={setChosen}
        />
        <KeyTable actions={[...DISHES, 'special']} onChoose={setChosen} />
      </div>
      <div className="buttons">
        <Button look="small" onClick={() => saveKeys(DEFAULT_KEYS)}>
          {t('controls.reset')}
        </Button>
      </div>
      {/* The settings panel goes inert under the prompt, so the prompt cannot live inside it. */}
      {chosen && stage && createPortal(<KeyPrompt {...chosen} onClose={() => setChosen(null)} />, stage)}
    </div>
  );
}
