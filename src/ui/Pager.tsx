import type { ReactElement } from 'react';
import { Button } from './Button';

interface PagerProps {
  /** From 0. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
  earlier: string;
  later: string;
}

/** Turns the pages of a list. A list of one page has none. */
export function Pager({ page, pages, onChange, earlier, later }: PagerProps): ReactElement | null {
  if (pages <= 1) return null;
  const turner = (label: string, to: number): ReactElement => {
    const possible = to >= 0 && to < pages;
    return (
      <Button look="small" repeats aria-disabled={!possible} onClick={() => possible && onChange(to)}>
        {label}
      </Button>
    );
  };
  return (
    <div className="buttons">
      {turner(earlier, page - 1)}
      <span>{`${page + 1}/${pages}`}</span>
      {turner(later, page + 1)}
    </div>
  );
}
