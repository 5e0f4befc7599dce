import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { playEffect } from '../platform/audio';

const PICTURES = import.meta.glob<string>('./baked/art/door-*.avif', { eager: true, import: 'default' });

interface DoorProps {
  /** Names its route, its picture and its spot in the street. */
  place: 'defense' | 'masks' | 'sprout' | 'cards' | 'inn';
  name: string;
  caption: ReactNode;
  /** Something waits inside. */
  calling?: boolean;
  children?: ReactNode;
}

/** A place in the street. The whole picture is its button. */
export function Door({ place, name, caption, calling, children }: DoorProps): ReactElement {
  const captionId = useId();
  const enter = (): void => {
    playEffect('ui-confirm');
    navigate(`/${place}`);
  };
  return (
    <div className={clsx('door', `to-${place}`, calling && 'calling')}>
      <button
        type="button"
        data-first={place === 'defense' || undefined}
        aria-describedby={captionId}
        onClick={enter}
      >
        <img src={PICTURES[`./baked/art/door-${place}.avif`]} alt="" />
        {children}
        <b data-label>{name}</b>
      </button>
      <p id={captionId}>{caption}</p>
    </div>
  );
}
