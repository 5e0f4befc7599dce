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
import { GardenScreen, SproutCorner } from '../games/sprout';
import { reportFault, useFault } from '../platform/faults';
import { chooseLanguage, LanguageContext } from '../platform/language';
import { useSettings } from '../platform/settings';
import { Stage } from '../ui/Stage';
import { Recovery } from './Recovery';
import { SaveWarning } from './SaveWarning';
import { Settings } from './Settings';
import { Title } from './Title';
import { useText } from './useText';

const toStreet = (): void => navigate('/');

// The results cannot be gone back to, so Back leads to the street and starts no run.
const REWARD = (
  <Suspense>
    <SproutCorner onVisit={() => navigate('/sprout', { replace: true })} />
  </Suspense>
);

function GardenRoute(): ReactElement {
  return (
    <Suspense>
      <GardenScreen decorations={useDecorations()} onPlay={() => navigate('/defense')} onLeave={toStreet} />
    </Suspense>
  );
}

function CardsRoute(): ReactElement {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useEffect(coverStreet, []);
  return (
    <Suspense>
      <CardsScreen reward={REWARD} onSettings={() => setSettingsOpen(true)} onLeave={toStreet} />
      {settingsOpen && <Settings inRun onClose={() => setSettingsOpen(false)} />}
    </Suspense>
  );
}

function RunRoute({ lobby }: { lobby?: ReactElement }): ReactElement {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <RunScreen lobby={lobby} reward={REWARD} onSettings={() => setSettingsOpen(true)} />
      {settingsOpen && <Settings inRun onClose={() => setSettingsOpen(false)} />}
    </>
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
        <Route path="/sprout" component={GardenRoute} />
        <Route path="/replay/*?">{({ '*': code = '' }) => <ReplayScreen key={code} code={code} />}</Route>
        <Route path="/workbench">
          <Suspense>
            <Workbench />
          </Suspense>
        </Route>
        <Redirect to="/" replace />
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
