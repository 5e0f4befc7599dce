// The game's one public entry: the app imports nothing else from this folder.
import { lazy } from 'react';
import { useSay } from '../../platform/language';
import type { DoorSign, Place } from '../../platform/place';
import { loadChunk } from '../../platform/updates';
import { cardOutcomes } from './outcomes';
import { CARD_TABLE, type CardsSave } from './saveSection';

const CardsScreen = lazy(() => loadChunk(() => import('./screens/CardsScreen')));

function useDoor(): DoorSign {
  const say = useSay();
  return {
    name: say({ en: 'Guardians’ Line', zh: '守護者防線' }),
    caption: say({ en: 'A solo deck-builder', zh: '單人牌組構築' }),
  };
}

export const cards = {
  routes: [{ path: '/cards', Screen: CardsScreen, coversPlayfield: true, useDoor }],
  section: CARD_TABLE,
  facts: [
    {
      label: { en: 'Card games finished', zh: '玩完的牌局' },
      of: ({ records }) => Object.values(records).reduce((sum, { played }) => sum + played, 0),
    },
  ],
  damage: { name: { en: 'part of the card table', zh: '牌桌的資料' } },
  outcomes: cardOutcomes,
} satisfies Place<CardsSave>;
