import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { moneyText } from '../money';
import { Picture } from '../Picture';
import { useText } from '../text';

/** A price tag. Below zero, he is paid. */
export function Price({ price, dear }: { price: number; dear?: boolean }): ReactElement {
  const t = useText();
  const count = Math.abs(price);
  return (
    <span
      className={clsx('price-tag', dear && 'dear')}
      role="img"
      aria-label={t(price < 0 ? 'counter.refund' : 'counter.price', { count })}
    >
      <Picture name="tips" />
      <b>{`${price < 0 ? '+' : ''}${moneyText(count, 10_000)}`}</b>
    </span>
  );
}

/** It takes the focus from the pointer, so that one thing is lit at a time. It is never `disabled`, which would drop the focus. */
export function CounterButton(props: ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      onMouseMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      {...props}
    />
  );
}
