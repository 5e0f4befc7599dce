import type { ReactElement } from 'react';
import { OUTSIDE_VIEW } from '../content/floorPlan';
import { HOUSE } from '../content/text/house';
import { WEATHER_NAMES } from '../content/text/names';
import { profitOf } from '../rules/ledger';
import type { Picture } from '../scene/easel';
import { paintOutside } from '../scene/outside';
import { keeper, useInn } from '../store';
import { callsOf } from './Calls';
import { useEasel } from './hooks';
import { Gold, Pixels } from './parts';
import { clockText, doubleHourText, signed, useSay } from './text';
import './pet.css';

const PICTURE: Picture = {
  ...OUTSIDE_VIEW,
  paint: (brush, seconds) => keeper.inn && paintOutside(brush, keeper.inn, keeper.time, seconds),
};

/** The 300×400 view: the inn from outside, with its gold and the hour. */
export function Pet({ onExpand }: { onExpand: () => void }): ReactElement {
  const say = useSay();
  const inn = useInn();
  const host = useEasel(PICTURE);
  return (
    <div className="inn-pet">
      <div ref={host} className="inn-canvas" />
      <button type="button" className="focusable" onClick={onExpand}>
        <span>{say(HOUSE.expand)}</span>
      </button>
      {callsOf(inn).length > 0 && (
        <Pixels className="inn-pet-call" name="mood/alert" label={say(HOUSE.waitsForYou)} />
      )}
      <p>
        <Gold amount={inn.gold} />
        <span>{`${say(HOUSE.profitToday)} ${signed(profitOf(inn.ledger.day.sums))}`}</span>
      </p>
      <p>
        <span>{`${clockText(inn)} ${doubleHourText(say, inn)}`}</span>
        <span>{say(WEATHER_NAMES[inn.weather])}</span>
      </p>
    </div>
  );
}
