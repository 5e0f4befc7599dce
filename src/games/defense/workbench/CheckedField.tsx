import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useComposedText } from '../../../ui/useComposedText';
import { refusalOfNumber, refusalOfWords, type Range, type Refusal, type WordLimits } from './fields';
import { useText } from './text';

/** Words that may run longer than this get room to wrap. */
const ONE_LINE = 30;

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface CheckedFieldProps<Value> extends FieldProps<Value> {
  look: 'number' | 'line' | 'lines';
  read: (text: string) => Value;
  refusalOf: (value: Value) => Refusal | null;
}

function keepToOneLine(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.nativeEvent.isComposing) event.preventDefault();
}

/**
 * Passes on each valid value as it is typed. Anything else stays in the field with the reason beside it, and the value
 * goes back to what it was before the edit: 150 is typed by way of 15, which nobody asked for.
 */
function CheckedField<Value extends string | number>(props: CheckedFieldProps<Value>): ReactElement {
  const { label, value, onChange, look, read, refusalOf } = props;
  const t = useText();
  const problemId = useId();
  const [draft, setDraft] = useState<{ text: string; forValue: Value; before: Value } | null>(null);
  // A value that came from elsewhere, such as another tab, ends the edit.
  if (draft && draft.forValue !== value) setDraft(null);
  const refusal = draft && refusalOf(read(draft.text));
  const typing = useComposedText(draft?.text ?? String(value), (text) => {
    const before = draft?.before ?? value;
    const forValue = refusalOf(read(text)) ? before : read(text);
    setDraft({ text, forValue, before });
    if (forValue !== value) onChange(forValue);
  });
  const field = {
    className: `field ${look}`,
    'aria-invalid': refusal !== null,
    'aria-describedby': problemId,
    onBlur: () => refusal ?? setDraft(null),
    ...typing,
  };
  return (
    <div>
      <label className="row">
        <span>{label}</span>
        {look === 'lines' ? (
          <textarea rows={2} onKeyDown={keepToOneLine} {...field} />
        ) : (
          <input type="text" inputMode={look === 'number' ? 'decimal' : 'text'} {...field} />
        )}
      </label>
      <p id={problemId} className="problem field-problem" role="alert">
        {refusal ? t('refused', { why: t(refusal.why, refusal.values), value }) : ''}
      </p>
    </div>
  );
}

function numberIn(text: string): number {
  // NFKC, because a Chinese input method types full-width digits.
  const plain = text.normalize('NFKC').trim();
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

export function NumberField({ least, most, whole, ...props }: FieldProps<number> & Range): ReactElement {
  const refusalOf = (value: number): Refusal | null => refusalOfNumber(value, { least, most, whole });
  return <CheckedField {...props} look="number" read={numberIn} refusalOf={refusalOf} />;
}

export function WordsField({ limits, ...props }: FieldProps<string> & { limits: WordLimits }): ReactElement {
  return (
    <CheckedField
      {...props}
      look={limits.longest > ONE_LINE ? 'lines' : 'line'}
      read={String}
      refusalOf={(words) => refusalOfWords(words, limits)}
    />
  );
}
