import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { reportFault } from '../../../platform/faults';
import { allowUpdates } from '../../../platform/updates';
import { Button } from '../../../ui/Button';
import { Tabs } from '../../../ui/fields';
import { Menu, Panel } from '../../../ui/Menu';
import { useIdle } from '../../../ui/useIdle';
import { REPLAY_SPEEDS, ReplayPlayer } from '../play/ReplayPlayer';
import { codeInText } from '../replay/link';
import { ReplayError, type ReplayProblem } from '../replay/replay';
import { loop } from '../play/loop';
import { useDefense } from '../store';
import { BottomHud } from './hud/BottomHud';
import { Callouts } from './hud/Callouts';
import { TopHud } from './hud/TopHud';
import { describeProblem } from './menus/replayProblem';
import { SCREENS } from './modes';
import { RESULTS_WIDTH } from './results/Results';
import { ScoreSheet } from './results/ScoreSheet';
import { playSeed, ShareButtons } from './results/ShareButtons';
import { assistsLine, scoreLine } from './results/summary';
import { useText } from './text';
import './replayBar.css';

/** The bar lies over the kitchen, so it steps aside while nobody uses it. */
const BAR_RESTS_AFTER_MS = 4000;

const leave = (): void => navigate('/');
const togglePause = (): void => loop.setPaused(!loop.paused);

function ReplayBar({ player, onResult }: { player: ReplayPlayer; onResult: () => void }): ReactElement {
  const t = useText();
  const speed = useStore(player.state, (state) => state.speed);
  const paused = useDefense((state) => state.phase === 'paused');
  const playingWave = useDefense((state) => state.wave.wave);
  const wave = useStore(player.state, (state) => state.seekingWave) ?? playingWave;
  const resting = useIdle(BAR_RESTS_AFTER_MS);
  const { outcome } = player;
  return (
    <Menu
      role="region"
      label={t('replay.title')}
      className={resting && !paused ? 'replay-bar resting' : 'replay-bar'}
      onBack={leave}
    >
      <p className="centred">
        <b>{scoreLine(outcome.score, t)}</b>
        <br />
        <small>{assistsLine(outcome.assists, t)}</small>
      </p>
      <Button look="small" onClick={togglePause}>
        {t(paused ? 'replay.play' : 'hud.pause')}
      </Button>
      <Tabs
        label={t('replay.speed')}
        options={REPLAY_SPEEDS}
        value={speed}
        nameOf={(times) => `${times}×`}
        onChange={(times) => player.state.setState({ speed: times })}
      />
      <div className="tabs" role="group" aria-label={t('replay.jump')}>
        <span>{t('replay.wave', { wave, last: outcome.wave })}</span>
        <Button
          look="small"
          repeats
          aria-label={t('replay.earlier')}
          onClick={() => void player.jumpTo(wave - 1)}
        >
          ←
        </Button>
        <input
          type="range"
          className="slider"
          aria-label={t('replay.jump')}
          tabIndex={-1}
          style={{ '--filled': `${((wave - 1) / Math.max(1, outcome.wave - 1)) * 100}%` } as CSSProperties}
          min={1}
          max={outcome.wave}
          value={wave}
          onChange={({ target }) => void player.jumpTo(target.valueAsNumber)}
        />
        <Button
          look="small"
          repeats
          aria-label={t('replay.later')}
          onClick={() => void player.jumpTo(wave + 1)}
        >
          →
        </Button>
      </div>
      <Button look="small" onClick={() => playSeed(outcome)}>
        {t('share.playSeed')}
      </Button>
      <Button look="small" onClick={onResult}>
        {t('replay.result')}
      </Button>
      <Button look="small" onClick={leave}>
        {t('common.back')}
      </Button>
    </Menu>
  );
}

function Watching({ player }: { player: ReplayPlayer }): ReactElement {
  const t = useText();
  const finished = useStore(player.state, (state) => state.finished);
  const { WatchedInterlude } = SCREENS[useDefense((state) => state.mode)];
  const [asked, setAsked] = useState(false);
  const watch = (): void => {
    setAsked(false);
    loop.setPaused(false);
    if (finished) void player.jumpTo(1);
  };
  const showResult = (): void => {
    setAsked(true);
    loop.setPaused(true);
  };
  const footer = (
    <>
      <Button look="primary" first onClick={watch}>
        {t(finished ? 'replay.again' : 'replay.play')}
      </Button>
      <Button onClick={leave}>{t('common.back')}</Button>
    </>
  );
  return (
    <>
      <TopHud onPause={togglePause} />
      <BottomHud />
      <Callouts />
      {WatchedInterlude && <WatchedInterlude />}
      <ReplayBar player={player} onResult={showResult} />
      {(asked || finished) && (
        <Panel
          title={t('replay.title')}
          width={RESULTS_WIDTH}
          footer={footer}
          onBack={finished ? leave : watch}
        >
          <ScoreSheet run={player.outcome} ranked newRecord={false} />
          <ShareButtons run={player.outcome} watchable={false} />
        </Panel>
      )}
    </>
  );
}

export function ReplayScreen({ code }: { code: string }): ReactElement {
  const t = useText();
  const [opened, setOpened] = useState<ReplayPlayer | ReplayProblem | null>(null);
  const [progress, setProgress] = useState(0);

  useEffect(() => {
    const stop = new AbortController();
    const open = async (): Promise<void> => {
      const player = await ReplayPlayer.open(codeInText(code), stop.signal, setProgress);
      stop.signal.throwIfAborted();
      await player.jumpTo(1);
      setOpened(player);
    };
    open().catch((error: unknown) => {
      if (error instanceof ReplayError) setOpened(error.problem);
      else if (!stop.signal.aborted) reportFault('crash', error);
    });
    return () => {
      stop.abort();
      loop.release('replay');
    };
  }, [code]);

  useEffect(() => {
    allowUpdates(opened === 'newer');
    return () => allowUpdates(false);
  }, [opened]);

  if (opened instanceof ReplayPlayer) return <Watching player={opened} />;
  return (
    <Panel
      title={t('replay.title')}
      width={1000}
      onBack={leave}
      footer={<Button onClick={leave}>{t('common.back')}</Button>}
    >
      {opened ? (
        <p className="problem centred" role="alert">
          {describeProblem(opened, t)}
        </p>
      ) : (
        <p className="working" role="status">
          {t('replay.checking')}
          <progress aria-label={t('replay.checking')} value={progress} />
        </p>
      )}
    </Panel>
  );
}
