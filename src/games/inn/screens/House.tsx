import { clsx } from 'clsx';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { useTouchLayout } from '../../../platform/viewport';
import { Button } from '../../../ui/Button';
import { Menu } from '../../../ui/Menu';
import { ROOMS } from '../content/floorPlan';
import { HOUSE, PANEL_NAMES } from '../content/text/house';
import { ROOM_NAMES } from '../content/text/names';
import { figuresOf } from '../scene/figures';
import { openPanel, PANELS, useInn, useShown, useView, type PanelId } from '../store';
import { Calls, callsOf } from './Calls';
import { ChroniclePanel } from './panels/ChroniclePanel';
import { FeatsPanel } from './panels/FeatsPanel';
import { FriendsPanel } from './panels/FriendsPanel';
import { MarketPanel } from './panels/MarketPanel';
import { RoadPanel } from './panels/RoadPanel';
import { SeasonsPanel } from './panels/SeasonsPanel';
import { StudyPanel } from './panels/StudyPanel';
import { TalesPanel } from './panels/TalesPanel';
import { TechPanel } from './panels/TechPanel';

import { BuildPanel } from './panels/BuildPanel';
import { LedgerPanel } from './panels/LedgerPanel';
import { MenuPanel } from './panels/MenuPanel';
import { StaffPanel } from './panels/StaffPanel';
import { StorePanel } from './panels/StorePanel';
import { nextGoals, TodayPanel } from './panels/TodayPanel';
import { YardPanel } from './panels/YardPanel';
import { Pixels } from './parts';
import { Pet } from './Pet';
import { canPopOut, PopOut } from './PopOut';
import { RoomView } from './RoomView';
import { useSay } from './text';
import { TopBar } from './TopBar';
import './house.css';
import './panels/panels.css';

export interface Exits {
  onSettings: () => void;
  onLeave: () => void;
}

const SHEETS: Record<PanelId, { Sheet: ComponentType; icon: string; wide?: boolean }> = {
  today: { Sheet: TodayPanel, icon: 'icon/today' },
  staff: { Sheet: StaffPanel, icon: 'icon/staff' },
  menu: { Sheet: MenuPanel, icon: 'icon/menu' },
  store: { Sheet: StorePanel, icon: 'icon/store' },
  build: { Sheet: BuildPanel, icon: 'icon/build' },
  yard: { Sheet: YardPanel, icon: 'icon/yard' },
  ledger: { Sheet: LedgerPanel, icon: 'icon/ledger', wide: true },
  friends: { Sheet: FriendsPanel, icon: 'icon/heart' },
  tales: { Sheet: TalesPanel, icon: 'icon/story', wide: true },
  study: { Sheet: StudyPanel, icon: 'icon/study' },
  road: { Sheet: RoadPanel, icon: 'icon/map', wide: true },
  market: { Sheet: MarketPanel, icon: 'icon/trade', wide: true },
  tech: { Sheet: TechPanel, icon: 'icon/tech', wide: true },
  seasons: { Sheet: SeasonsPanel, icon: 'icon/festival' },
  feats: { Sheet: FeatsPanel, icon: 'icon/trophy', wide: true },
  chronicle: { Sheet: ChroniclePanel, icon: 'item/oldLedger', wide: true },
};

function RoomTabs({ enlarged, onPopOut }: { enlarged: boolean; onPopOut: () => void }): ReactElement {
  const say = useSay();
  const touch = useTouchLayout();
  const inn = useInn();
  const shown = useView(({ room }) => room);
  const figures = figuresOf(inn, inn.minute, 0);
  return (
    <div className="inn-rooms" role="group" aria-label={say(HOUSE.rooms)}>
      {(['outside', ...ROOMS] as const).map((room) => {
        const people = figures.filter((figure) => figure.room === room).length;
        return (
          <Button
            key={room}
            look="small"
            aria-pressed={room === shown}
            onClick={() => useView.setState({ room })}
          >
            {say(ROOM_NAMES[room])}
            {room !== 'outside' && <small aria-hidden>{people}</small>}
          </Button>
        );
      })}
      {/* A phone has no second window. */}
      {touch ? (
        <Button look="small" className="go" onClick={() => useView.setState({ enlarged: !enlarged })}>
          {!enlarged && <Pixels name="icon/popOut" />}
          {say(enlarged ? HOUSE.shrink : HOUSE.enlarge)}
        </Button>
      ) : (
        <Button look="small" onClick={onPopOut}>
          <Pixels name="icon/popOut" />
          {say(canPopOut() ? HOUSE.popOut : HOUSE.compact)}
        </Button>
      )}
    </div>
  );
}

function PanelBar({ onSettings, onLeave }: Exits): ReactElement {
  const say = useSay();
  const open = useView(({ panel }) => panel);
  const inn = useInn();
  const called = [...nextGoals(inn), ...callsOf(inn)].map(({ panel }) => panel);
  return (
    <nav className="inn-panel-bar" aria-label={say(HOUSE.panels)}>
      {PANELS.map((panel) => (
        <Button
          key={panel}
          look="small"
          className={clsx(called.includes(panel) && 'called', panel === 'friends' && 'apart')}
          data-panel={panel}
          first={panel === 'today'}
          aria-pressed={panel === open}
          onClick={() => openPanel(panel)}
        >
          <Pixels name={SHEETS[panel].icon} zoom={3} />
          {say(PANEL_NAMES[panel])}
        </Button>
      ))}
      <Button look="small" className="exit" onClick={onSettings}>
        <Pixels name="icon/gear" zoom={3} />
        {say(HOUSE.settings)}
      </Button>
      <Button look="small" onClick={onLeave}>
        <Pixels name="icon/door" zoom={3} />
        {say(HOUSE.leave)}
      </Button>
    </nav>
  );
}

/** The floor is not drawn while a wide sheet hides it, or it is `curtained` by a scene. */
export function House({ curtained, ...exits }: Exits & { curtained: boolean }): ReactElement {
  const say = useSay();
  const { room, panel, who, ...view } = useView();
  const enlarged = useTouchLayout() && view.enlarged;
  const paused = useShown(({ speed }) => speed === 0);
  const [poppedOut, setPoppedOut] = useState(false);
  const { Sheet, wide } = SHEETS[panel];

  // A sheet takes the focus with it when it goes.
  useEffect(() => {
    const heir = who ? '.inn-sheet button' : `.inn-panel-bar [data-panel=${panel}]`;
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
  }, [panel, who]);
  const back = (): void => {
    if (enlarged) useView.setState({ enlarged: false });
    else if (who) openPanel(panel);
    else if (panel === 'today') exits.onLeave();
    else openPanel('today');
  };
  return (
    <>
      <Menu
        label={say(HOUSE.name)}
        role="region"
        className={clsx('inn-house', curtained && 'curtained', enlarged && 'enlarged')}
        onBack={back}
      >
        <TopBar />
        <div className="inn-floor" hidden={wide}>
          {curtained || wide ? null : room === 'outside' ? (
            <div className="inn-outside">
              <Pet onExpand={() => useView.setState({ room: 'lobby' })} />
            </div>
          ) : (
            <RoomView room={room} />
          )}
          {paused && <p className="inn-paused">{say(HOUSE.paused)}</p>}
          <Calls />
          <RoomTabs enlarged={enlarged} onPopOut={() => setPoppedOut(true)} />
        </div>
        <section
          key={panel === 'study' ? panel : `${panel} ${who}`}
          className={clsx('inn-sheet', wide && 'wide')}
          aria-label={say(PANEL_NAMES[panel])}
        >
          <Sheet />
        </section>
        <PanelBar {...exits} />
      </Menu>
      {poppedOut && <PopOut onClose={() => setPoppedOut(false)} />}
    </>
  );
}
