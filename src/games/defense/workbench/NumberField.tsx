import { useId, useState, type ReactElement } from 'react';
import { useComposedText } from '../../../ui/useComposedText';
import { useText } from './text';

export interface Range {
  least: number;
  most: number;
  whole?: boolean;
}

interface NumberFieldProps extends Range {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

function numberIn(text: string, { least, most, whole }: Range): number | null {
  // NFKC, because a Chinese input method types full-width digits.
  const plain = text.normalize('NFKC').trim();
  const value = /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
  return value >= least && value <= most && (!whole || Number.isInteger(value)) ? value : null;
}

/** Passes on only valid numbers. Anything else stays in the field, with the reason beside it. */
export function NumberField({ label, value, onChange, ...range }: NumberFieldProps): ReactElement {
  const t = useText();
  const problemId = useId();
  const [draft, setDraft] = useState({ text: String(value), forValue: value });
  const text = draft.forValue === value ? draft.text : String(value);
  const invalid = numberIn(text, range) === null;
  const field = useComposedText(text, (entered) => {
    const typed = numberIn(entered, range);
    setDraft({ text: entered, forValue: typed ?? value });
    if (typed !== null) onChange(typed);
  });
  return (
    <div>
      <label className="row">
        <span>{label}</span>
        <input
          type="text"
          inputMode="decimal"
          className="field number"
          aria-invalid={invalid}
          aria-describedby={problemId}
          {...field}
        />
      </label>
      <p id={problemId} className="problem field-problem" role="alert">
        {invalid ? t(range.whole ? 'notWhole' : 'notNumber', { least: range.least, most: range.most }) : ''}
      </p>
    </div>
  );
}
