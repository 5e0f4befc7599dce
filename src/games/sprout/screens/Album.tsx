import { useContext, useState, type ReactElement } from 'react';
import { LanguageContext } from '../../../platform/language';
import { Pager } from '../../../ui/Pager';
import { FLOWER, STAGE_WATER } from '../content/growth';
import type { Garden } from '../rules/garden';
import PlantPicture from './PlantPicture';
import { useText } from './text';

const A_PAGE = 4;

export function Album({ album, harvests }: Pick<Garden, 'album' | 'harvests'>): ReactElement {
  const t = useText();
  const language = useContext(LanguageContext);
  const [page, setPage] = useState(0);
  if (album.length === 0) return <p className="album-empty note">{t('album.empty')}</p>;
  const first = page * A_PAGE;
  return (
    <div className="stack">
      <ol className="album">
        {album.slice(first, first + A_PAGE).map(({ at, seed, flower }, index) => (
          <li key={first + index}>
            <PlantPicture seed={seed} flower={flower} water={STAGE_WATER[FLOWER]} />
            <b>{t('album.number', { count: harvests - first - index })}</b>
            <span>{t(`flower.${flower}`)}</span>
            <time dateTime={new Date(at).toISOString()}>
              {new Date(at).toLocaleDateString(language, { dateStyle: 'medium' })}
            </time>
          </li>
        ))}
      </ol>
      <Pager
        page={page}
        pages={Math.ceil(album.length / A_PAGE)}
        onChange={setPage}
        earlier={t('album.newer')}
        later={t('album.older')}
      />
    </div>
  );
}
