import { useContext, useEffect, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { PlayfieldHost } from '../games/defense';
import { reportFault, useFault } from '../platform/faults';
import { chooseLanguage, LanguageContext } from '../platform/language';
import { useSettings } from '../platform/settings';
import { AboveDialogs } from '../ui/AboveDialogs';
import { Stage } from '../ui/Stage';
import { PLACES } from './places';
import { PlaceScreen } from './PlaceScreen';
import { Recovery } from './Recovery';
import { SaveWarning } from './save/SaveWarning';
import { Title } from './Title';
import { useText } from './useText';

// The router's own wildcard stops at a line break, which a wrapped link may hold.
const ANY_PATH = /^/;

function Routes(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/" component={Title} />
        {PLACES.flatMap((place) =>
          place.routes.map((route) => (
            <Route key={route.path} path={route.pattern ?? route.path}>
              <PlaceScreen place={place} route={route} />
            </Route>
          )),
        )}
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
        <PlayfieldHost />
        {!fault && <Routes />}
        {!fault && (
          <AboveDialogs>
            <SaveWarning />
          </AboveDialogs>
        )}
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
