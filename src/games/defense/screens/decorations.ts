import { DECORATION_IDS } from '../content/decorations';
import { pictureUrl } from '../pictures';
import { useText } from './text';

/** The stalls' decorations, in the order in which they are earned. */
export function useDecorations(): { id: string; name: string; picture: string }[] {
  const t = useText();
  return DECORATION_IDS.map((id) => ({
    id,
    name: t(`decoration.${id}`),
    picture: pictureUrl(`decor-${id}`),
  }));
}
