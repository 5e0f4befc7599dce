import type { ReactElement } from 'react';
import { playEffect } from '../../../platform/audio';
import type { Garden } from '../rules/garden';
import { putOut } from '../store';
import { useText } from './text';

/** What a harvest earns, in order. The game that shows them names and draws them. */
export interface Decoration {
  id: string;
  name: string;
  picture: string;
}

type DecorationsProps = Pick<Garden, 'harvests' | 'putAway'> & { decorations: readonly Decoration[] };

export function Decorations({ decorations, harvests, putAway }: DecorationsProps): ReactElement {
  const t = useText();
  return (
    <div className="decorations">
      {decorations.map(({ id, name, picture }, index) => {
        const [earned, out] = [index < harvests, !putAway.includes(id)];
        const toggle = (): void => {
          putOut(id, !out);
          playEffect('ui-confirm');
        };
        return (
          <button
            key={id}
            type="button"
            className="focusable"
            disabled={!earned}
            aria-pressed={earned && out}
            onClick={toggle}
          >
            <img src={picture} alt="" />
            <b>{name}</b>
            <small>
              {earned ? t(out ? 'decor.out' : 'decor.away') : t('decor.locked', { count: index + 1 })}
            </small>
          </button>
        );
      })}
    </div>
  );
}
