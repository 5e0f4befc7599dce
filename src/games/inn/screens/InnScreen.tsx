// First, so that the screens' own styles win over it.
import './inn.css';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { HOUSE } from '../content/text/house';
import { FIRST_VIEW, keeper, useShown, useView } from '../store';
import { AwayReport } from './AwayReport';
import { useKeeper, useMusic } from './hooks';
import { House, type Exits } from './House';
import { useSay } from './text';
import { Welcome } from './Welcome';

function Elsewhere({ onLeave }: Pick<Exits, 'onLeave'>): ReactElement {
  const say = useSay();
  const footer = (
    <>
      <Button look="primary" onClick={() => keeper.open()}>
        {say(HOUSE.takeOver)}
      </Button>
      <Button onClick={onLeave}>{say(HOUSE.leave)}</Button>
    </>
  );
  return (
    <Panel title={say(HOUSE.name)} width={860} footer={footer} onBack={onLeave}>
      <p className="centred">{say(HOUSE.elsewhere)}</p>
    </Panel>
  );
}

function Business(exits: Exits): ReactElement {
  const { inn, before, elsewhere } = useShown((shown) => shown);
  if (elsewhere) return <Elsewhere {...exits} />;
  if (!inn) return <Welcome {...exits} />;
  return (
    <>
      <House {...exits} />
      {before && <AwayReport inn={inn} before={before} onClose={() => keeper.dismissReport()} />}
    </>
  );
}

export default function InnScreen({
  sproutHarvests,
  ...exits
}: Exits & { sproutHarvests: number }): ReactElement {
  const opened = useShown((shown) => shown.opened);
  useLayoutEffect(() => keeper.noteSprouts(sproutHarvests), [sproutHarvests]);
  useEffect(() => () => useView.setState(FIRST_VIEW), []);
  useKeeper();
  useMusic('inn');
  return <div className="inn">{opened && <Business {...exits} />}</div>;
}
