// The game's one public entry: the app imports nothing else from this folder.
import { lazy, type ReactElement } from 'react';
import { useSay } from '../../platform/language';
import type { DoorSign, Place, Visit } from '../../platform/place';
import { useSection } from '../../platform/save';
import { loadChunk } from '../../platform/updates';
import { innOutcomes } from './outcomes';
import { INN, type InnSave } from './saveSection';

const InnScreen = lazy(() => loadChunk(() => import('./screens/InnScreen')));

function InnRoute({ harvests, onSettings, onLeave }: Visit): ReactElement {
  return <InnScreen sproutHarvests={harvests} onSettings={onSettings} onLeave={onLeave} />;
}

function useDoor(): DoorSign {
  const say = useSay();
  const isOpen = useSection(INN, (save) => save !== null);
  return {
    name: say({ en: 'Yuelai Inn', zh: '悅來客棧' }),
    caption: say(
      isOpen ? { en: 'Open for business', zh: '營業中' } : { en: 'An inn to run', zh: '經營一間客棧' },
    ),
  };
}

export const inn = {
  routes: [{ path: '/inn', Screen: InnRoute, coversPlayfield: true, useDoor }],
  section: INN,
  facts: [{ label: { en: 'Days at the inn', zh: '客棧營業天數' }, of: (save) => save?.inn.tally.days ?? 0 }],
  damage: { name: { en: 'part of the inn', zh: '客棧的資料' } },
  outcomes: innOutcomes,
} satisfies Place<InnSave | null>;
