// First, so that the screens' own styles win over it.
import './inn.css';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { seedInAddress } from '../../../platform/query';
import { randomSeed } from '../../../platform/seeds';
import { useViewport } from '../../../platform/viewport';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { HOUSE } from '../content/text/house';
import { periodOf } from '../rules/calendar';
import { createInn } from '../rules/createInn';
import { openPage } from '../rules/passages';
import { reduce } from '../rules/reducer';
import { FIRST_VIEW, keeper, useInn, useShown, useView } from '../store';
import { AwayReport } from './AwayReport';
import { LOUDEST_SPEED, openInn, useKeeper, useMusic } from './hooks';
import { House, type Exits } from './House';
import { MonthCard } from './MonthCard';
import { NoticeBoard } from './NoticeBoard';
import { BattleScene } from './scenes/BattleScene';
import { StoryScene } from './scenes/StoryScene';
import { useSay } from './text';
import { useTappedTitles } from './useTappedTitles';
// Last, so that these win over the screens' own styles.
import './touch.css';
import './panels/touch.css';
import './scenes/touch.css';
import './forcedColours.css';

/** Of the stage. A small phone held sideways has this much, and so has an upright tablet. */
const LEAST_WIDTH = 1480;

function Elsewhere({ onLeave }: Pick<Exits, 'onLeave'>): ReactElement {
  const say = useSay();
  const footer = (
    <>
      <Button look="primary" onClick={() => openInn()}>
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

function TurnRequest({ onLeave }: Pick<Exits, 'onLeave'>): ReactElement {
  const say = useSay();
  const footer = <Button onClick={onLeave}>{say(HOUSE.leave)}</Button>;
  return (
    <Panel title={say(HOUSE.name)} width={860} footer={footer} onBack={onLeave}>
      <p className="centred inn-turn-request">{say(HOUSE.turn)}</p>
    </Panel>
  );
}

function Business(exits: Exits): ReactElement {
  const inn = useInn();
  const { before, speed } = useShown((shown) => shown);
  const steppedOut = useView((view) => view.steppedOut);
  const card = useView((view) => view.card);
  const upright = useViewport(({ layout, stage }) => layout === 'tall' && stage.width < LEAST_WIDTH);
  const page = steppedOut ? null : openPage(inn);
  // At high speed a night is too short for a tune of its own.
  const quietNight = speed <= LOUDEST_SPEED && periodOf(inn).traffic === 'none';
  useMusic(inn.battle ? 'duel' : page || quietNight ? 'lamplight' : 'inn');
  return (
    <>
      <House {...exits} curtained={upright || inn.battle !== null || page !== null} />
      {inn.battle ? (
        <BattleScene inn={inn} battle={inn.battle} />
      ) : (
        page && <StoryScene inn={inn} page={page} />
      )}
      <NoticeBoard />
      {before && <AwayReport inn={inn} before={before} onClose={() => keeper.dismissReport()} />}
      {card !== null && (
        <MonthCard key={card} inn={inn} month={card} onClose={() => useView.setState({ card: null })} />
      )}
      {/* A new key puts it back over a scene or a report that opens meanwhile. */}
      {upright && <TurnRequest key={`${!inn.battle} ${!page} ${!before} ${card}`} {...exits} />}
    </>
  );
}

function foundInn(): void {
  const inn = createInn(seedInAddress() ?? randomSeed(), { name: '', gender: 'male' });
  openInn(reduce(inn, { type: 'beginStory', story: 'opening' }).inn);
}

export default function InnScreen({
  sproutHarvests,
  ...exits
}: Exits & { sproutHarvests: number }): ReactElement {
  const stage = useShown(({ opened, elsewhere, inn }) =>
    !opened ? 'shut' : elsewhere ? 'elsewhere' : inn ? 'running' : 'unfounded',
  );
  useLayoutEffect(() => keeper.noteSprouts(sproutHarvests), [sproutHarvests]);
  useEffect(() => () => useView.setState(FIRST_VIEW), []);
  useKeeper();
  useTappedTitles();
  useEffect(() => {
    if (stage === 'unfounded') foundInn();
  }, [stage]);
  return (
    <div className="inn">
      {stage === 'elsewhere' && <Elsewhere {...exits} />}
      {stage === 'running' && <Business {...exits} />}
    </div>
  );
}
