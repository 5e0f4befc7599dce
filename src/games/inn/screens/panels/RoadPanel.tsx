import { useState, type CSSProperties, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { PLACE_IDS, type PlaceId } from '../../content/ids';
import { SITES } from '../../content/mapSites';
import { PLACES } from '../../content/places';
import { JOURNEY } from '../../content/text/road';
import { DAY } from '../../content/time';
import { holds } from '../../rules/conditions';
import { daysUntilWork } from '../../rules/missions';
import { lookOf } from '../../scene/figures';
import type { Inn, Mission } from '../../state';
import { useInn } from '../../store';
import { Pixels, Placed } from '../parts';
import { useSay } from '../text';
import { JourneySheet } from './JourneySheet';
import './ventures.css';

const ZOOM = 3;
const KIND_ICONS = { escort: 'icon/defend', trade: 'icon/trade', explore: 'icon/map' };

/** Out for the first half of the time, and home for the second. */
function Travellers({
  inn,
  mission: { place, party, travelled, ambush },
}: {
  inn: Inn;
  mission: Mission;
}): ReactElement {
  const part = travelled / (PLACES[place].days * DAY);
  const along = 1 - Math.abs(2 * part - 1);
  const [x, y] = SITES.inn.map((from, axis) => from + (SITES[place][axis]! - from) * along) as [
    number,
    number,
  ];
  const facing = SITES[place][0] > SITES.inn[0] === part <= 0.5 ? 'right' : 'down';
  return (
    <>
      {party.map((who, rank) => (
        <Placed
          key={who}
          name={`${lookOf(inn, who)}/${facing}/${inn.minute % 4}`}
          x={1.5 * x + 13 * rank - 6}
          y={1.5 * y + 4}
          zoom={2}
        />
      ))}
      {ambush === 'sprung' && <Placed name="mood/alert" x={x} y={y - 24} zoom={ZOOM} />}
    </>
  );
}

export function RoadPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const [chosen, setChosen] = useState<PlaceId>(inn.missions[0]?.place ?? 'westLake');
  return (
    <div className="inn-road">
      <div className="inn-map" role="group" aria-label={say(JOURNEY.map)}>
        <Pixels name="map" zoom={ZOOM} />
        {inn.missions.map((mission) => (
          <Travellers key={mission.place} inn={inn} mission={mission} />
        ))}
        {PLACE_IDS.map((place) => {
          const { name, kind, opens } = PLACES[place];
          const [x, y] = SITES[place];
          const style: CSSProperties = { left: x * ZOOM, top: (y + 10) * ZOOM };
          const icon = !holds(inn, opens)
            ? 'icon/lock'
            : daysUntilWork(inn, place) > 0
              ? 'icon/tick'
              : KIND_ICONS[kind];
          return (
            <Button
              key={place}
              look="small"
              style={style}
              aria-pressed={place === chosen}
              onClick={() => setChosen(place)}
            >
              <Pixels name={icon} zoom={1.5} />
              {say(name)}
            </Button>
          );
        })}
      </div>
      <JourneySheet key={chosen} inn={inn} place={chosen} />
    </div>
  );
}
