import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { DishId } from '../content/ids';
import { liveRun } from '../play/runs';
import { pickCommand, type Act } from '../rules/command';
import { loop, useDefense } from '../store';
import { BottomHud } from './hud/BottomHud';
import { Callouts } from './hud/Callouts';
import { TopHud } from './hud/TopHud';
import { Dawn } from './night/Dawn';
import { FeatToasts } from './night/Feats';
import { listenForPauses, pause } from './pausing';
import { UpgradePicker } from './picker/UpgradePicker';
import { Results } from './results/Results';

const cook = (dish: DishId): void => liveRun()?.controls.click(dish);
const act = (clicked: Act): void => liveRun()?.controls.clickAct(clicked);
const pick = (index: number): void => loop.apply(pickCommand(index));

function LivePicker(): ReactElement {
  const offers = useDefense((state) => state.offers);
  const owned = useDefense((state) => state.upgrades);
  const wave = useDefense((state) => state.wave.wave);
  const rules = useDefense((state) => state.rules);
  const night = useDefense((state) => state.night);
  return (
    <UpgradePicker
      night={night}
      wave={wave}
      offers={offers}
      owned={owned}
      rules={rules}
      onPick={pick}
      onPause={pause}
    />
  );
}

interface PlayViewProps {
  onRestart: () => void;
  onQuit: () => void;
  /** Mask Night only. */
  onLobby?: () => void;
  reward?: (outcomeId: string) => ReactNode;
}

/** Everything React shows of a run that the player is playing. */
export function PlayView(props: PlayViewProps): ReactElement {
  const picking = useDefense((state) => state.phase === 'picking');
  const dawn = useDefense((state) => (state.phase === 'dawn' ? state.night : null));
  const feats = useDefense((state) => state.feats);
  const result = useDefense((state) => state.result);
  useEffect(listenForPauses, []);
  return (
    <>
      <TopHud onPause={pause} />
      <BottomHud onCook={cook} onAct={act} />
      <Callouts />
      {picking && <LivePicker />}
      {dawn && <Dawn {...dawn} onPick={pick} />}
      {result ? <Results {...result} {...props} /> : <FeatToasts feats={feats} />}
    </>
  );
}
