import type { ReactElement } from 'react';
import { CROPS, FOODS } from '../../content/foods';
import { CROP_IDS } from '../../content/ids';
import { SPOT_BY_ID } from '../../content/spots';
import { PANEL_NAMES } from '../../content/text/house';
import { YARD } from '../../content/text/panels';
import { ripenessOf } from '../../rules/garden';
import type { Inn } from '../../state';
import { useInn } from '../../store';
import { Act, Bar, Pixels } from '../parts';
import { useSay } from '../text';
import { FacilityEntry } from './BuildPanel';
import { WorkerEntry } from './StaffPanel';

function Plot({ plot, index }: { plot: Inn['plots'][number]; index: number }): ReactElement {
  const say = useSay();
  const name = say(YARD.plot, { number: index + 1 });
  return (
    <div className="inn-card" role="group" aria-label={name}>
      <p>
        <b>{name}</b>{' '}
        <small>
          {plot.crop ? say(YARD.yield, { crop: FOODS[plot.crop].name, ...CROPS[plot.crop] }) : say(YARD.bare)}
        </small>
      </p>
      <Bar label={name} value={100 * ripenessOf(plot)} />
      <p className="inn-line spread">
        {CROP_IDS.map((crop) => (
          <Act key={crop} command={{ type: 'sow', plot: index, crop }} aria-pressed={plot.crop === crop}>
            <Pixels
              name={`food/${crop}`}
              label={say(YARD.yield, { crop: FOODS[crop].name, ...CROPS[crop] })}
            />
          </Act>
        ))}
      </p>
    </div>
  );
}

export function YardPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const out = inn.staff.filter(({ walk }) => SPOT_BY_ID.get(walk.to)?.room === 'yard');
  return (
    <>
      <h2>{say(PANEL_NAMES.yard)}</h2>
      <p className="inn-note">{say(inn.levels.yard === 0 ? YARD.overgrown : YARD.about)}</p>
      {[...inn.plots.entries()].map(([index, plot]) => (
        <Plot key={index} plot={plot} index={index} />
      ))}
      <ul>
        <FacilityEntry inn={inn} facility="yard" />
      </ul>
      <h3>{say(YARD.out)}</h3>
      <ul>
        {out.map((worker) => (
          <WorkerEntry key={worker.id} inn={inn} worker={worker} />
        ))}
        {out.length === 0 && <li className="inn-note">{say(YARD.nobody)}</li>}
      </ul>
    </>
  );
}
