import { useEffect, type ReactElement, type ReactNode } from 'react';
import { padEvents } from '../../../platform/input/gamepad';
import { isShortcut, isTyping, onAway } from '../../../platform/input/keyboard';
import { saves } from '../../../platform/save';
import { isMenuOpen } from '../../../ui/useMenu';
import type { DishId } from '../content/ids';
import { liveRun, resumePlay } from '../play/runs';
import { pickCommand, type Act } from '../rules/command';
import { DEFENSE } from '../saveSection';
import { loop, useDefense } from '../store';
import { BottomHud } from './hud/BottomHud';
import { Callouts } from './hud/Callouts';
import { TopHud } from './hud/TopHud';
import { Dawn } from './night/Dawn';
import { FeatToasts } from './night/Feats';
import { UpgradePicker } from './picker/UpgradePicker';
import { Results } from './results/Results';

const pause = (): void => loop.setPaused(true);
const cook = (dish: DishId): void => liveRun()?.controls.click(dish);
const act = (clicked: Act): void => liveRun()?.controls.clickAct(clicked);
const pick = (index: number): void => loop.apply(pickCommand(index));

/** Pauses on Esc or Start, and whenever the player can no longer play. */
function listenForPauses(): () => void {
  const stop = new AbortController();
  const interrupt = (): void => {
    if (loop.phase === 'playing') pause();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (isMenuOpen() || isShortcut(event) || isTyping(event) || event.defaultPrevented) return;
    if (event.code === 'Escape' && !event.repeat) {
      // Only the workbench pauses without a menu.
      if (loop.paused) resumePlay();
      else pause();
      event.preventDefault();
    }
    // Space and the arrows would scroll the page that frames the game.
    if (Object.values(saves.read(DEFENSE).keys).flat().includes(event.code)) event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal: stop.signal });
  onAway(interrupt, stop.signal);
  const leaves = [
    padEvents.subscribe('unplugged', interrupt),
    padEvents.subscribe('press', (button) => button === 'Start' && !isMenuOpen() && pause()),
  ];
  return () => {
    stop.abort();
    for (const leave of leaves) leave();
  };
}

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
  reward?: ReactNode;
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
      {result ? <Results {...result} {...props} feats={feats} /> : <FeatToasts feats={feats} />}
    </>
  );
}
