import type { ReactElement } from 'react';
import { bindPictures } from '../../../platform/pictures';
import type { Stat } from './describe';
import { useText } from './text';

export const { pictureUrl, prefetchPictures } = bindPictures(
  import.meta.glob<string>('../baked/art/*.avif', { eager: true, import: 'default' }),
);

export function Icon({ of, named = true }: { of: Stat; named?: boolean }): ReactElement {
  const t = useText();
  return <img className="icon" src={pictureUrl(`icon-${of}`)} alt={named ? t(`stat.${of}`) : ''} />;
}
