import { useEffect, type ReactElement, type ReactNode } from 'react';
import { AboveDialogs } from '../../../ui/AboveDialogs';
import type { DishId } from '../content/ids';
import { liveRun } from '../play/runs';
import { pickCommand, type Act } from '../rules/command';
import { loop } from '../play/loop';
import { useDefense } from '../store';
import { BottomHud } from './hud/BottomHud';
import { Callouts } from './hud/Callouts';
import { TopHud } from './hud/TopHud';
import { SCREENS } from './modes';
import { FeatToasts } from './night/Feats';
import { listenForPauses, pause } from './pausing';
import { PointerPad } from './PointerPad';
import { LiveRaceLine } from './race/RaceLine';
import { Results } from './results/Results';

const cook = (dish: DishId): void => liveRun()?.controls.click(dish);
const act = (clicked: Act): void => liveRun()?.controls.clickAct(clicked);
const pick = (index: number): void => loop.apply(pickCommand(index));

interface PlayViewProps {
  onRestart: () => void;
  onQuit: () => void;
  /** Given where the mode has a lobby. */
  onLobby?: () => void;
  reward?: (outcomeId: string) => ReactNode;
}

/** Everything React shows of a run that the player is playing. */
export function PlayView(props: PlayViewProps): ReactElement {
  const picking = useDefense(({ phase }) => phase === 'picking');
  const waiting = useDefense(({ phase }) => phase === 'picking' || phase === 'dawn');
  const { Interlude } = SCREENS[useDefense((state) => state.mode)];
  const feats = useDefense((state) => state.feats);
  const result = useDefense((state) => state.result);
  useEffect(listenForPauses, []);
  return (
    <>
      <PointerPad />
      <AboveDialogs when={picking}>
        <TopHud onPause={pause} />
      </AboveDialogs>
      <BottomHud onCook={cook} onAct={act} />
      <Callouts />
      {waiting && <Interlude onPick={pick} onPause={pause} />}
      {result ? (
        <Results {...result} {...props} />
      ) : (
        <AboveDialogs>
          {picking && <LiveRaceLine />}
          <FeatToasts feats={feats} />
        </AboveDialogs>
      )}
    </>
  );
}
