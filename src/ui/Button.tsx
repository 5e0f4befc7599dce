import { clsx } from 'clsx';
import { useRef, useState, type ComponentProps, type ReactElement } from 'react';
import { playEffect } from '../platform/audio';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'small';
  /** Takes the focus when its menu opens. */
  first?: boolean;
  /** It is meant to be pressed again and again, and that does no harm. Any other button ignores a quick second press. */
  repeats?: boolean;
}

export function Button({
  look = 'plain',
  first,
  repeats,
  className,
  onClick,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={clsx('button', look, className)}
      data-first={first || undefined}
      data-repeats={repeats || undefined}
      onClick={(event) => {
        playEffect('ui-confirm');
        onClick?.(event);
      }}
      {...rest}
    />
  );
}

/** With a `question`, it asks that at the first press and acts at the second. Leaving it starts over. */
export function CarefulButton({
  question,
  children,
  onClick,
  look = 'plain',
  ...rest
}: Omit<ButtonProps, 'repeats'> & { question?: string }): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <Button
      {...rest}
      look={asking && question ? 'primary' : look}
      data-asking={(asking && question !== undefined) || undefined}
      onClick={question && !asking ? () => setAsking(true) : onClick}
      onBlur={() => setAsking(false)}
    >
      {(asking && question) || children}
    </Button>
  );
}

interface FileButtonProps extends Pick<ButtonProps, 'look'> {
  label: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, look, onFile }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
