import { useEffect, useState, type ReactElement } from 'react';
import { playOwnMusic } from '../../../platform/audio';
import { useSection } from '../../../platform/save';
import { Button } from '../../../ui/Button';
import { Tabs } from '../../../ui/fields';
import { Panel } from '../../../ui/Menu';
import { FLOWER, STAGE_WATER, STAGES } from '../content/growth';
import { isRipe } from '../rules/garden';
import { SPROUT } from '../saveSection';
import { GARDEN_MUSIC } from '../scene/sound';
import { harvest } from '../store';
import { Album } from './Album';
import { Decorations, type Decoration } from './Decorations';
import { GrowthBar, LiveSprout, useSprout } from './LiveSprout';
import { useText } from './text';

const PAGES = ['decor', 'album'] as const;

function Progress(): ReactElement {
  const t = useText();
  const { stage, water } = useSprout();
  const short = STAGE_WATER[Math.min(stage + 1, FLOWER)]! - water;
  const ripeLine = short < 0 ? 'water.spare' : 'water.ripe';
  const growingLine = short > 0 ? 'water.needed' : 'water.full';
  return (
    <div className="growth">
      <ol className="stages">
        {STAGES.map((name, index) => (
          <li
            key={name}
            className={index < stage ? 'past' : undefined}
            aria-current={index === stage && 'step'}
          >
            {t(`stage.${name}.name`)}
          </li>
        ))}
      </ol>
      <GrowthBar />
      <p>{t(stage === FLOWER ? ripeLine : growingLine, { count: Math.abs(short) })}</p>
    </div>
  );
}

interface GardenScreenProps {
  decorations: readonly Decoration[];
  onPlay: () => void;
  onLeave: () => void;
}

export default function GardenScreen({ decorations, onPlay, onLeave }: GardenScreenProps): ReactElement {
  const t = useText();
  const garden = useSection(SPROUT, (all) => all);
  const { stage } = useSprout();
  const [page, setPage] = useState<(typeof PAGES)[number]>('decor');
  const [harvestsBefore] = useState(garden.harvests);
  useEffect(() => playOwnMusic(GARDEN_MUSIC), []);

  const [justPicked, gift] = [garden.harvests > harvestsBefore, decorations[garden.harvests - 1]];
  const ripe = isRipe(garden);
  const pickable = ripe && stage === FLOWER;
  const pick = (): void => {
    setPage(garden.harvests < decorations.length ? 'decor' : 'album');
    harvest();
  };
  const footer = (
    <>
      {ripe && (
        <Button look="primary" first aria-disabled={!pickable} onClick={() => pickable && pick()}>
          {t('harvest.do')}
        </Button>
      )}
      {/* Made afresh when Harvest goes, to take over its focus. */}
      <Button
        key={String(ripe)}
        autoFocus={justPicked && !ripe}
        look={ripe ? 'plain' : 'primary'}
        first
        onClick={onPlay}
      >
        {t('garden.play')}
      </Button>
      <Button onClick={onLeave}>{t('garden.back')}</Button>
    </>
  );
  return (
    <Panel title={t('garden.title')} width={1760} footer={footer} onBack={onLeave}>
      <div className="garden">
        <LiveSprout />
        <div className="garden-side">
          <Progress />
          <p className={justPicked ? 'garden-news fresh' : 'garden-news note'} role="status">
            {justPicked ? t('harvest.done') : t('garden.how')}
            {justPicked && gift && <b>{t('harvest.gift', { name: gift.name })}</b>}
          </p>
          <Tabs
            label={t('garden.pages')}
            value={page}
            onChange={setPage}
            options={PAGES}
            nameOf={(name) => t(`${name}.tab`)}
          />
          {page === 'album' ? (
            <Album key={garden.harvests} {...garden} />
          ) : (
            <Decorations decorations={decorations} {...garden} />
          )}
        </div>
      </div>
    </Panel>
  );
}
