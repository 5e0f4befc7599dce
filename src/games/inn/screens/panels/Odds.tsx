import type { ReactElement } from 'react';
import type { PlaceId, WorkerId } from '../../content/ids';
import { JOURNEY } from '../../content/text/road';
import { ambushAhead, chanceIn } from '../../rules/forecast';
import { moveBy, movesOf } from '../../rules/turns';
import type { Inn } from '../../state';
import { percent, useSay } from '../text';

const POOR_ODDS = 0.6;
/** Trial fights tell the odds no closer than this, and never make them certain. */
const STEP = 0.05;

/** The panel is drawn five times a second, and the trials are run again only when the fight would differ. */
let last = { fight: '', odds: 0 };

function oddsFor(inn: Inn, place: PlaceId, party: WorkerId[]): number {
  const battle = ambushAhead(inn, place, party);
  const fight = JSON.stringify(
    battle.fighters.map((fighter) => [fighter, movesOf(inn, fighter).map((id) => moveBy(inn, fighter, id))]),
  );
  if (fight !== last.fight) last = { fight, odds: chanceIn(inn, battle) };
  return last.odds;
}

export function Odds({ inn, place, party }: { inn: Inn; place: PlaceId; party: WorkerId[] }): ReactElement {
  const say = useSay();
  const odds = oddsFor(inn, place, party);
  const [words, share] =
    odds > 1 - STEP
      ? [JOURNEY.over, 1 - STEP]
      : odds < STEP
        ? [JOURNEY.under, STEP]
        : [JOURNEY.about, STEP * Math.round(odds / STEP)];
  return (
    <span className={`inn-tag odds ${odds < POOR_ODDS ? 'failed' : 'good'}`}>
      {`${say(JOURNEY.odds)} ${say(words, { share: percent(share) })}`}
    </span>
  );
}
