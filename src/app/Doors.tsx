import { Suspense, type ReactElement } from 'react';
import { DEFENSE, runToContinue } from '../games/defense';
import { INN } from '../games/inn';
import { isRipe, PlantPicture, SPROUT, waterOf } from '../games/sprout';
import { useSection } from '../platform/save';
import nearSide from './baked/art/street-front.avif';
import { Door } from './Door';
import { useText } from './useText';
import './street.css';

function SproutDoor(): ReactElement {
  const t = useText();
  const garden = useSection(SPROUT, (all) => all);
  const news = isRipe(garden) ? 'title.sproutRipe' : garden.queue.length > 0 ? 'title.sproutWater' : null;
  return (
    <Door
      place="sprout"
      name={t('title.sprout')}
      caption={t(news ?? 'title.sproutAbout')}
      calling={news !== null}
    >
      <Suspense>
        <PlantPicture {...garden.plant} water={waterOf(garden)} />
      </Suspense>
    </Door>
  );
}

/** The near side of the street, with a door for each place. */
export function Doors(): ReactElement {
  const t = useText();
  const saved = useSection(DEFENSE, runToContinue);
  const savedNight = useSection(DEFENSE, (save) => runToContinue(save, true));
  const best = useSection(DEFENSE, (save) => save.records.best?.score.waves);
  const innIsOpen = useSection(INN, (save) => save !== null);
  const classic = (
    <>
      {t('title.classic')}
      {best !== undefined && (
        <>
          {' · '}
          <span>{t('title.best', { count: best })}</span>
        </>
      )}
    </>
  );
  return (
    <div className="doors">
      <img className="near-side" src={nearSide} alt="" />
      <Door
        place="defense"
        name={saved ? t('title.continue', { wave: saved.wave }) : t('title.play')}
        caption={classic}
        calling={saved !== undefined}
      />
      <Door
        place="masks"
        name={t('title.masks')}
        caption={savedNight ? t('title.continue', { wave: savedNight.wave }) : t('title.masksAbout')}
      />
      <SproutDoor />
      <Door place="cards" name={t('title.cards')} caption={t('title.cardsAbout')} />
      <Door place="inn" name={t('title.inn')} caption={t(innIsOpen ? 'title.innOpen' : 'title.innAbout')} />
    </div>
  );
}
