import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { guardPresses } from '../../../ui/guardPresses';
import { Menu } from '../../../ui/Menu';
import { HOUSE } from '../content/text/house';
import { useFrames } from './hooks';
import { Pet } from './Pet';
import { useSay } from './text';

export const canPopOut = (): boolean => 'documentPictureInPicture' in window;

async function openWindow(): Promise<Window> {
  const popped = await window.documentPictureInPicture.requestWindow({ width: 300, height: 400 });
  const styles = document.querySelectorAll('link[rel="stylesheet"], style');
  popped.document.head.append(...Array.from(styles, (style) => style.cloneNode(true)));
  popped.document.documentElement.lang = document.documentElement.lang;
  return popped;
}

/** The small view on top of other windows. Where the browser will not have that, it has the page to itself. */
export function PopOut({ onClose }: { onClose: () => void }): ReactElement | null {
  const say = useSay();
  const [popped, setPopped] = useState<Window | null>(null);
  const [inPage, setInPage] = useState(!canPopOut());
  const close = useEffectEvent(onClose);
  useFrames(popped);
  useEffect(() => (popped ? guardPresses(popped) : undefined), [popped]);
  useEffect(() => {
    if (!canPopOut()) return undefined;
    const opening = openWindow().then(
      (opened) => {
        opened.addEventListener('pagehide', () => close());
        setPopped(opened);
        return opened;
      },
      () => setInPage(true),
    );
    return () => void opening.then((opened) => opened?.close());
  }, []);

  if (inPage) {
    return createPortal(
      <Menu label={say(HOUSE.compact)} className="inn-compact" onBack={onClose}>
        <Pet alone onExpand={onClose} />
      </Menu>,
      document.body,
    );
  }
  const expand = (): void => {
    window.focus();
    onClose();
  };
  return (
    popped &&
    createPortal(
      <div className="inn-compact">
        <Pet alone onExpand={expand} />
      </div>,
      popped.document.body,
    )
  );
}
