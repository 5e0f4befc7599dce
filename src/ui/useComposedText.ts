import { useState, type ComponentProps } from 'react';

/**
 * Props for a text input that leave it to an input method while that composes: writing to the field would end the
 * composition. `onChange` hears only finished text.
 */
export function useComposedText(value: string, onChange: (text: string) => void): ComponentProps<'input'> {
  const [draft, setDraft] = useState<string | null>(null);
  return {
    value: draft ?? value,
    onCompositionStart: ({ currentTarget }) => setDraft(currentTarget.value),
    onChange: ({ target }) => (draft === null ? onChange(target.value) : setDraft(target.value)),
    onCompositionEnd: ({ currentTarget }) => {
      setDraft(null);
      onChange(currentTarget.value);
    },
  };
}
