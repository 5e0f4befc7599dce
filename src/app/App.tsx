import { Suspense, useContext, useEffect, useState, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Redirect, Route, Router, Switch } from 'wouter';
import { navigate, useHashLocation } from 'wouter/use-hash-location';
import { CardsScreen } from '../games/cards';
import {
  coverStreet,
  Lobby,
  ReplayScreen,
  RunScreen,
  Street,
  useDecorations,
  Workbench,
} from '../games/defense';
import { InnScreen } from '../games/inn';
import { GardenScreen, SPROUT, SproutCorner } from '../games/sprout';
import { reportFault, useFault } from '../platform/faults';
import { chooseLanguage, LanguageContext } from '../platform/language';
import { useSection } from '../platform/save';
import { useSettings } from '../platform/settings';
import { Stage } from '../ui/Stage';
import { Recovery } from './Recovery';
import { SaveWarning } from './save/SaveWarning';
import { Settings } from './Settings';
import { Title } from './Title';
import { useText } from './useText';

// The router's own wildcard stops at a line break, which a wrapped link may hold.
const REPLAY_PATH = /^\/replay(?:\/(?<code>.*))?$/is;
const ANY_PATH = /^/;

const toStreet = (): void => navigate('/');

// The results cannot be gone back to, so Back leads to the street and starts no run.
const rewardOf =
  (game: 'defense' | 'cards') =>
  (id: string): ReactElement => (
    <Suspense>
      <SproutCorner game={game} id={id} onVisit={() => navigate('/sprout', { replace: true })} />
    </Suspense>
  );

function GardenRoute(): ReactElement {
  return (
    <Suspense>
      <GardenScreen decorations={useDecorations()} onPlay={() => navigate('/defense')} onLeave={toStreet} />
    </Suspense>
  );
}

/** A screen that can open the settings over itself. */
function WithSettings({ children }: { children: (onSettings: () => void) => ReactElement }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      {children(() => setOpen(true))}
      {open && <Settings inRun onClose={() => setOpen(false)} />}
    </>
  );
}

function CardsRoute(): ReactElement {
  useEffect(coverStreet, []);
  return (
    <Suspense>
      <WithSettings>
        {(onSettings) => (
          <CardsScreen reward={rewardOf('cards')} onSettings={onSettings} onLeave={toStreet} />
        )}
      </WithSettings>
    </Suspense>
  );
}

function InnRoute(): ReactElement {
  const harvests = useSection(SPROUT, (garden) => garden.harvests);
  useEffect(coverStreet, []);
  return (
    <Suspense>
      <WithSettings>
        {(onSettings) => <InnScreen sproutHarvests={harvests} onSettings={onSettings} onLeave={toStreet} />}
      </WithSettings>
    </Suspense>
  );
}

function RunRoute({ lobby }: { lobby?: ReactElement }): ReactElement {
  return (
    <WithSettings>
      {(onSettings) => <RunScreen lobby={lobby} reward={rewardOf('defense')} onSettings={onSettings} />}
    </WithSettings>
  );
}

function Routes(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/" component={Title} />
        <Route path="/defense">
          <RunRoute key="classic" />
        </Route>
        <Route path="/masks">
          <RunRoute key="night" lobby={<Lobby />} />
        </Route>
        <Route path="/cards" component={CardsRoute} />
        <Route path="/inn" component={InnRoute} />
        <Route path="/sprout" component={GardenRoute} />
        <Route path={REPLAY_PATH}>{({ code = '' }) => <ReplayScreen key={code} code={code} />}</Route>
        <Route path="/workbench">
          <Suspense>
            <Workbench />
          </Suspense>
        </Route>
        <Route path={ANY_PATH}>
          <Redirect to="/" replace />
        </Route>
      </Switch>
    </Router>
  );
}

function Page(): ReactElement {
  const t = useText();
  const language = useContext(LanguageContext);
  const fault = useFault((state) => state.fault);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = t('app.name');
  }, [language, t]);

  return (
    <Stage>
      <ErrorBoundary fallback={null} onError={(error) => reportFault('crash', error)}>
        <Street />
        {!fault && <Routes />}
        {!fault && <SaveWarning />}
      </ErrorBoundary>
      {fault && <Recovery {...fault} />}
    </Stage>
  );
}

export function App(): ReactElement {
  const language = useSettings((settings) => chooseLanguage(settings.language));
  return (
    <LanguageContext value={language}>
      <Page />
    </LanguageContext>
  );
}
