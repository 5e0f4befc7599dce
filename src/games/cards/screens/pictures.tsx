import type { ReactElement } from 'react';
import { keepPicture } from '../../../platform/refetch';
import type { Stat } from './describe';
import { useText } from './text';

const FILES = import.meta.glob<string>('../baked/art/*.avif', { eager: true, import: 'default' });

export function pictureUrl(name: string): string {
  return FILES[`../baked/art/${name}.avif`]!;
}

/** So that no card is ever turned over blank. */
export function prefetchPictures(): void {
  for (const src of Object.values(FILES)) keepPicture(src);
}

export function Icon({ of, named = true }: { of: Stat; named?: boolean }): ReactElement {
  const t = useText();
  return <img className="icon" src={pictureUrl(`icon-${of}`)} alt={named ? t(`stat.${of}`) : ''} />;
}
