import type { ReactElement } from 'react';
import type { Stat } from './describe';
import { useText } from './text';

const FILES = import.meta.glob<string>('../baked/art/*.avif', { eager: true, import: 'default' });

export function pictureUrl(name: string): string {
  return FILES[`../baked/art/${name}.avif`]!;
}

const kept: HTMLImageElement[] = [];

/** So that no card is ever turned over blank. */
export function prefetchPictures(): void {
  if (kept.length === 0) kept.push(...Object.values(FILES).map((src) => Object.assign(new Image(), { src })));
}

export function Icon({ of, named = true }: { of: Stat; named?: boolean }): ReactElement {
  const t = useText();
  return <img className="icon" src={pictureUrl(`icon-${of}`)} alt={named ? t(`stat.${of}`) : ''} />;
}
