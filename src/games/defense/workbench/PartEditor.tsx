import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import type { RuleSet } from '../rules/ruleSet';
import { useText as useGameText } from '../screens/text';
import { NumberField, WordsField } from './CheckedField';
import { fieldsOf, type Field, type Tweakable } from './fields';
import { tableEntries } from './tableEntries';
import { useText } from './text';
import { tweakField, undoTweak } from './tweaks';

function PartField({ id, field }: { id: string; field: Field }): ReactElement {
  const [t, gameText] = [useText(), useGameText()];
  const onChange = (value: string | number): void => tweakField(id, field.key, value);
  if ('limits' in field)
    return <WordsField label={t(field.key)} value={field.value} limits={field.limits} onChange={onChange} />;
  const { key, value, range, effect } = field;
  const label = effect
    ? t(effect.change, { stat: gameText(`stat.${effect.stat}`) })
    : key === 'price' || key === 'maxStacks'
      ? t(key)
      : t('number', { name: key.slice('numbers.'.length) });
  return <NumberField label={label} value={value} onChange={onChange} {...range} />;
}

/** The numbers and words of one card or charm, and the source that would make them its own. */
export function PartEditor({ part, rules }: { part: Tweakable; rules: RuleSet }): ReactElement {
  const t = useText();
  const entries = tableEntries(part);
  const [copy, setCopy] = useState<{ of: string; outcome: 'copied' | 'copyBlocked' } | null>(null);
  const copyEntries = async (): Promise<void> => {
    await navigator.clipboard.writeText(entries);
    setCopy({ of: entries, outcome: 'copied' });
  };
  // Undoing starts the fields afresh, so that refused text goes too.
  const [undos, setUndos] = useState(0);
  const undo = (): void => {
    undoTweak(part.id);
    setUndos(undos + 1);
  };

  return (
    <div className="editor">
      {fieldsOf(part, rules).map((field) => (
        <PartField key={`${field.key} ${undos}`} id={part.id} field={field} />
      ))}
      <div className="buttons">
        <Button
          look="small"
          onClick={() => void copyEntries().catch(() => setCopy({ of: entries, outcome: 'copyBlocked' }))}
        >
          {t('copy')}
        </Button>
        <Button look="small" onClick={undo}>
          {t('reset')}
        </Button>
        <span role="status">{copy?.of === entries ? t(copy.outcome) : ''}</span>
      </div>
      <textarea className="field entries-text" aria-label={t('entries')} readOnly value={entries} />
    </div>
  );
}
