import type { ReactElement } from 'react';
import { EXTERIORS, LOBBY_DRAW, MENU_PLACES, ROOM_RATES, SEATS, STORE_SLOTS } from '../../content/facilities';
import type { RoomId } from '../../content/floorPlan';
import { FACILITY_IDS, TOP_LEVEL, type FacilityId } from '../../content/ids';
import { HOUSE, PANEL_NAMES } from '../../content/text/house';
import { FACILITY_NAMES } from '../../content/text/names';
import { BUILD, LEVEL_ABOUT, TODAY } from '../../content/text/panels';
import { carpenterFee } from '../../rules/commands/house';
import { exteriorOf, upgradePrice, upkeepOf } from '../../rules/facilities';
import type { Inn } from '../../state';
import { useInn, useView } from '../../store';
import { Act, Entry, Gauge, Gold, Pixels } from '../parts';
import { useSay } from '../text';

const SITES: Record<FacilityId, [icon: string, room: RoomId]> = {
  lobby: ['seat', 'lobby'],
  kitchen: ['menu', 'kitchen'],
  storage: ['basket', 'storage'],
  cellar: ['ice', 'storage'],
  roomA: ['bed', 'rooms'],
  roomB: ['bed', 'rooms'],
  yard: ['yard', 'yard'],
};

export function FacilityEntry({ inn, facility }: { inn: Inn; facility: FacilityId }): ReactElement {
  const say = useSay();
  const [icon, room] = SITES[facility];
  const level = inn.levels[facility];
  const price = upgradePrice(inn, facility);
  const shown = Math.min(level + 1, TOP_LEVEL[facility]);
  const about = say(LEVEL_ABOUT[facility][shown - 1]!, {
    seats: SEATS[shown]!,
    draw: Math.round((LOBBY_DRAW[shown]! - 1) * 100),
    places: MENU_PLACES[shown]!,
    slots: STORE_SLOTS * shown,
    rate: ROOM_RATES[shown]!,
  });
  const action =
    price === undefined ? (
      <Pixels name="icon/tick" label={say(BUILD.best)} />
    ) : (
      <Act
        command={{ type: 'upgrade', facility }}
        price={price}
        className="go"
        onDone={() => useView.setState({ room })}
      >
        {say(level === 0 ? BUILD.build : BUILD.improve)}
      </Act>
    );
  return (
    <Entry
      picture={<Pixels name={`icon/${icon}`} zoom={3} />}
      name={say(FACILITY_NAMES[facility])}
      aside={level > 0 && say(HOUSE.level, { level })}
      actions={action}
    >
      <small>{price === undefined ? about : `→ ${about}`}</small>
    </Entry>
  );
}

export function BuildPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const count = EXTERIORS[exteriorOf(inn)];
  return (
    <>
      <h2>
        {say(PANEL_NAMES.build)}
        <small>
          {say(BUILD.upkeep)} <Gold amount={upkeepOf(inn)} />
        </small>
      </h2>
      <ul>
        {FACILITY_IDS.map((facility) => (
          <FacilityEntry key={facility} inn={inn} facility={facility} />
        ))}
      </ul>
      <Gauge icon="icon/mallet" label={say(TODAY.repair)} value={inn.repair} />
      <p className="inn-line">
        <small>{count && say(BUILD.exterior, { count: count - (inn.staff.length - 1) })}</small>
        <Act command={{ type: 'callCarpenter' }} price={carpenterFee(inn)}>
          {say(BUILD.carpenter)}
        </Act>
      </p>
    </>
  );
}
