import { clsx } from 'clsx';
import { useId, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { playEffect } from '../platform/audio';
import { bindPictures } from '../platform/pictures';
import type { DoorSign } from '../platform/place';

const { pictureUrl } = bindPictures(
  import.meta.glob<string>('./baked/art/door-*.avif', { eager: true, import: 'default' }),
);

interface DoorProps {
  /** Where it leads. This also names its picture and its spot in the street. */
  path: string;
  useDoor: () => DoorSign;
  /** It has the focus when the title opens. */
  first: boolean;
}

/** A place in the street. The whole picture is its button. */
export function Door({ path, useDoor, first }: DoorProps): ReactElement {
  const { name, caption, calling, ornament } = useDoor();
  const captionId = useId();
  const spot = path.slice(1);
  const enter = (): void => {
    playEffect('ui-confirm');
    navigate(path);
  };
  return (
    <div className={clsx('door', `to-${spot}`, calling && 'calling')}>
      <button type="button" data-first={first || undefined} aria-describedby={captionId} onClick={enter}>
        <img src={pictureUrl(`door-${spot}`)} alt="" />
        {ornament}
        <b data-label>{name}</b>
      </button>
      <p id={captionId}>{caption}</p>
    </div>
  );
}
