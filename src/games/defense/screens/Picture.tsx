import type { ReactElement } from 'react';
import type { Currency } from '../content/dishes';
import { pictureUrl } from '../pictures';

interface PictureProps {
  name: string;
  className?: string;
  /** Leave it out when the text beside the picture says the same. */
  alt?: string;
}

export function Picture({ name, className, alt = '' }: PictureProps): ReactElement {
  return <img src={pictureUrl(name)} className={className} alt={alt} />;
}

/** In Mask Night a boss comes in a disguise, and the face beneath is a surprise. */
export function bossPicture(kind: string, disguised = false): string {
  return disguised ? `portrait-${kind}-masked` : `portrait-${kind}`;
}

export function currencyPicture(currency: Currency): string {
  return currency === 'kills' ? 'portrait-ghost' : `food-${currency}`;
}
