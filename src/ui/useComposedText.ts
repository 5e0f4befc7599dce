import { useState, type DOMAttributes } from 'react';

type TextProps = DOMAttributes<HTMLInputElement | HTMLTextAreaElement> & { value: string };

/**
 * Props for a text input that leave it to an input method while that composes: writing to the field would end the
 * composition. `onChange` hears only finished text.
 */
export function useComposedText(value: string, onChange: (text: string) => void): TextProps {
  const [draft, setDraft] = useState<string | null>(null);
  return {
    value: draft ?? value,
    onCompositionStart: ({ currentTarget }) => setDraft(currentTarget.value),
    onChange: ({ currentTarget }) => (draft === null ? onChange : setDraft)(currentTarget.value),
    onCompositionEnd: ({ currentTarget }) => {
      setDraft(null);
      onChange(currentTarget.value);
    },
  };
}
