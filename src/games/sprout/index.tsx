// The game's one public entry: the app imports nothing else from this folder.
import { lazy, Suspense } from 'react';
import { useSay } from '../../platform/language';
import type { DoorSign, Place } from '../../platform/place';
import { keepTrying } from '../../platform/retry';
import { useSection } from '../../platform/save';
import { loadChunk } from '../../platform/updates';
import { isRipe, waterOf, type Garden } from './rules/garden';
import { SPROUT } from './saveSection';

// For the app's rewards.
export { FLOWER_COLOURS } from './content/growth';
export { decorationsOut, waterOf } from './rules/garden';
export { SPROUT } from './saveSection';
export { grantWater } from './store';

const GardenScreen = lazy(() => loadChunk(() => import('./screens/GardenScreen')));
// Their screens do without these until they come.
const PlantPicture = lazy(() => keepTrying(() => import('./screens/PlantPicture')));
export const SproutCorner = lazy(() => keepTrying(() => import('./screens/SproutCorner')));

const CAPTIONS = {
  quiet: { en: 'It grows as you play', zh: '越玩長得越高' },
  watered: { en: 'Freshly watered!', zh: '剛澆過水！' },
  ripe: { en: 'Ready to harvest!', zh: '可以收成了！' },
};

function useDoor(): DoorSign {
  const say = useSay();
  const garden = useSection(SPROUT, (all) => all);
  const news = isRipe(garden) ? 'ripe' : garden.queue.length > 0 ? 'watered' : 'quiet';
  return {
    name: say({ en: 'The Sprout', zh: '豆芽小盆栽' }),
    caption: say(CAPTIONS[news]),
    calling: news !== 'quiet',
    ornament: (
      <Suspense>
        <PlantPicture {...garden.plant} water={waterOf(garden)} />
      </Suspense>
    ),
  };
}

export const sprout = {
  routes: [{ path: '/sprout', Screen: GardenScreen, useDoor }],
  section: SPROUT,
  facts: [{ label: { en: 'Sprout harvests', zh: '豆芽收成次數' }, of: ({ harvests }) => harvests }],
  damage: { name: { en: 'part of the sprout', zh: '豆芽的資料' } },
} satisfies Place<Garden>;
