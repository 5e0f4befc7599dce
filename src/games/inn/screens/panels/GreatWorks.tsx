import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { GREAT_WORK_IDS, type GreatWorkId } from '../../content/craftIds';
import { GREAT_WORKS } from '../../content/greatWorks';
import { TECHS } from '../../content/techs';
import { HOUSE } from '../../content/text/house';
import { ROOM_NAMES } from '../../content/text/names';
import { CRAFTS } from '../../content/text/progress';
import { dayOf } from '../../rules/calendar';
import { tierOf } from '../../rules/commands/progress';
import type { Inn } from '../../state';
import { Act, Bar, Pixels } from '../parts';
import { perkText, useSay } from '../text';

interface WorkProps {
  inn: Inn;
  work: GreatWorkId;
}

/** How far off it is: in days once it is begun, and before that in gold. */
function Progress({ inn, work }: WorkProps): ReactElement {
  const say = useSay();
  const { price, days } = tierOf(work);
  if (inn.project?.tech === work) {
    const left = Math.max(1, inn.project.until - dayOf(inn));
    const text = say(CRAFTS.left, { days: say(HOUSE.days, { count: left }) });
    return (
      <>
        <Bar label={text} value={days - left} most={days} tone="cool" />
        <b>{text}</b>
      </>
    );
  }
  const lacking = TECHS[work].after.find((tech) => !inn.techs.includes(tech));
  const share = Math.min(100, Math.floor((100 * inn.gold) / price));
  const saved = say(CRAFTS.saved, { share });
  return (
    <>
      <Bar label={saved} value={share} tone="warm" />
      <small>{lacking ? say(CRAFTS.needs, { tech: TECHS[lacking].name }) : saved}</small>
      <Act command={{ type: 'invent', tech: work }} price={price} className="go">
        {say(CRAFTS.begin)}
      </Act>
    </>
  );
}

function Work({ inn, work }: WorkProps): ReactElement {
  const say = useSay();
  const { name, about, perk, stands } = GREAT_WORKS[work];
  const built = inn.techs.includes(work);
  return (
    <li className="inn-card" aria-label={say(name)}>
      <div className={clsx('view', !built && 'planned')}>
        <Pixels name={`invention/${work}`} zoom={3} />
      </div>
      <b>{say(name)}</b>
      <small>{`${say(ROOM_NAMES[stands[0]])} · ${say(HOUSE.days, { count: tierOf(work).days })}`}</small>
      <b>{perkText(say, perk)}</b>
      <small className="about">{say(about)}</small>
      {built ? (
        <p>
          <Pixels name="icon/tick" zoom={1.5} /> {say(CRAFTS.built)}
        </p>
      ) : (
        <Progress inn={inn} work={work} />
      )}
    </li>
  );
}

export function GreatWorks({ inn }: { inn: Inn }): ReactElement {
  return (
    <ul className="inn-works">
      {GREAT_WORK_IDS.map((work) => (
        <Work key={work} inn={inn} work={work} />
      ))}
    </ul>
  );
}
