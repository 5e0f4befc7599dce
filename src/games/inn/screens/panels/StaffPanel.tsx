import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { ATTRIBUTES, EMPLOYEE_IDS, type EmployeeId } from '../../content/ids';
import { PEOPLE } from '../../content/staff';
import { FATIGUE } from '../../content/stations';
import { HOUSE, PANEL_NAMES } from '../../content/text/house';
import { ATTRIBUTE_NAMES, STATE_NAMES, STATION_NAMES } from '../../content/text/names';
import { STAFF } from '../../content/text/panels';
import { payrollOf } from '../../rules/accounts';
import { refusalOf } from '../../rules/reducer';
import { workerOf } from '../../rules/workers';
import type { Inn, Worker } from '../../state';
import { openPanel, useInn, useView } from '../../store';
import { Act, Bar, Entry, Face, Gold, Pixels } from '../parts';
import { nameOf, useSay } from '../text';
import { WorkerSheet } from './WorkerSheet';

export function WorkerEntry({ inn, worker }: { inn: Inn; worker: Worker }): ReactElement {
  const say = useSay();
  const { id, state, station, fatigue, mood } = worker;
  return (
    <Entry
      picture={<Face who={id} />}
      name={nameOf(say, inn, id)}
      aside={say(PEOPLE[id].role)}
      actions={
        <Button look="small" className="post" onClick={() => openPanel('staff', id)}>
          {say(station ? STATION_NAMES[station] : STAFF.offDuty)} ›
        </Button>
      }
    >
      <p className="inn-line vitals">
        <Pixels name={`icon/${state}`} zoom={1.5} />
        <small>{say(STATE_NAMES[state])}</small>
        <Pixels name="icon/fatigue" zoom={1.5} />
        <Bar label={say(STAFF.fatigue)} value={fatigue} tone={fatigue >= FATIGUE.weary ? 'bad' : 'warm'} />
        <Pixels name="icon/mood" zoom={1.5} />
        <Bar label={say(STAFF.mood)} value={mood} />
      </p>
    </Entry>
  );
}

function Candidate({ inn, who }: { inn: Inn; who: EmployeeId }): ReactElement {
  const say = useSay();
  const { name, role, about, fee, salary, fame, attributes } = PEOPLE[who];
  if (refusalOf(inn, { type: 'hire', who }) === 'fame')
    return (
      <Entry
        className="locked"
        picture={<Pixels name={`${who}/idle/0`} />}
        name={say(role)}
        aside={say(HOUSE.needsFame, { fame })}
      />
    );
  return (
    <Entry picture={<Face who={who} />} name={say(name)} aside={say(role)}>
      <small>{say(about)}</small>
      <p className="inn-line">
        {ATTRIBUTES.map((attribute, index) => (
          <small key={attribute}>
            <Pixels name={`icon/${attribute}`} zoom={1.5} label={say(ATTRIBUTE_NAMES[attribute])} />{' '}
            {attributes[index]}
          </small>
        ))}
      </p>
      <p className="inn-line">
        <small>{say(STAFF.salary, { salary })}</small>
        <Act command={{ type: 'hire', who }} price={fee} className="go">
          {say(STAFF.hire)}
        </Act>
      </p>
    </Entry>
  );
}

export function StaffPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const who = useView((view) => view.who);
  const chosen = who && workerOf(inn, who);
  if (chosen) return <WorkerSheet inn={inn} worker={chosen} />;
  const candidates = EMPLOYEE_IDS.filter((id) => !workerOf(inn, id)).toSorted(
    (a, b) => PEOPLE[a].fame - PEOPLE[b].fame,
  );
  return (
    <>
      <h2>
        {say(PANEL_NAMES.staff)}
        <small>
          {say(STAFF.payroll)} <Gold amount={payrollOf(inn)} />
        </small>
      </h2>
      <ul>
        {inn.staff.map((worker) => (
          <WorkerEntry key={worker.id} inn={inn} worker={worker} />
        ))}
      </ul>
      {candidates.length > 0 && <h3>{say(STAFF.forHire)}</h3>}
      <ul>
        {candidates.map((id) => (
          <Candidate key={id} inn={inn} who={id} />
        ))}
      </ul>
    </>
  );
}
