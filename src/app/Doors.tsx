import type { ReactElement } from 'react';
import nearSide from './baked/art/street-front.avif';
import { Door } from './Door';
import { PLACES } from './places';
import './doors.css';

const ROUTES = PLACES.flatMap(({ routes }) => routes);

/** The near side of the street, with the doors of every place. */
export function Doors(): ReactElement {
  return (
    <div className="doors">
      <img className="near-side" src={nearSide} alt="" />
      {ROUTES.map(
        ({ path, useDoor }, index) =>
          useDoor && <Door key={path} path={path} useDoor={useDoor} first={index === 0} />,
      )}
    </div>
  );
}
