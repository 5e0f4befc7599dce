import { useState, type ReactElement, type ReactNode } from 'react';
import type { Phrase } from '../../../../kernel/text';
import { Button } from '../../../../ui/Button';
import { WEAR } from '../../content/facilities';
import { GOALS, type Goal } from '../../content/goals';
import { BANQUET } from '../../content/guests';
import { HOUSE } from '../../content/text/house';
import { ACCOUNT_NAMES, PERIOD_NAMES, TRAFFIC_NAMES } from '../../content/text/names';
import { CHARGES, TODAY } from '../../content/text/panels';
import { HOURS, YEAR_DAYS } from '../../content/time';
import { banquetFee } from '../../rules/banquets';
import { dayOf, isOpen, periodOf } from '../../rules/calendar';
import { seatsOf } from '../../rules/facilities';
import { isWaiting } from '../../rules/guests';
import { profitOf } from '../../rules/ledger';
import { dishesOnOffer } from '../../rules/menu';
import { billMultiplier } from '../../rules/takings';
import { crewAtHome } from '../../rules/workers';
import type { Inn } from '../../state';
import { openPanel, useInn, type PanelId } from '../../store';
import { Act, Bar, Gauge, Gold, Pixels, Stepper } from '../parts';
import { dateText, signed, useSay } from '../text';
import { Assignment } from './Assignment';
import { GuestEntry } from './GuestEntry';

const GOALS_SHOWN = 2;

/** They guide the first year. Later they are still paid, but no longer shown. */
export function nextGoals(inn: Inn): Goal[] {
  const open = Object.entries(GOALS).filter(([id]) => dayOf(inn) < YEAR_DAYS && !inn.goals.includes(id));
  return open.slice(0, inn.tally.days > 0 ? GOALS_SHOWN : 1).map(([, goal]) => goal);
}

function GoalCard({ inn, goal }: { inn: Inn; goal: Goal }): ReactElement {
  const say = useSay();
  const { text, hint, reward, measure, panel } = goal;
  return (
    <div className="inn-card goal">
      <p className="inn-line">
        <Pixels name="icon/goal" label={say(TODAY.goal)} />
        <b>{say(text) + (goal.goal > 2 ? ` (${inn.tally[measure]}/${goal.goal})` : '')}</b>
        <Gold amount={reward} />
      </p>
      <p className="inn-line">
        <small>{say(hint)}</small>
        {panel && (
          <Button look="small" onClick={() => openPanel(panel)}>
            {say(TODAY.show)}
          </Button>
        )}
      </p>
      {goal.goal > 2 && <Bar label={say(text)} value={inn.tally[measure]} most={goal.goal} tone="warm" />}
    </div>
  );
}

function troublesOf(inn: Inn): [Phrase, PanelId][] {
  const cooks = crewAtHome(inn, 'stove').length;
  const all: [boolean, Phrase, PanelId][] = [
    [cooks === 0, TODAY.noCook, 'staff'],
    [
      cooks > 1 && inn.staff[0]!.station === 'stove' && crewAtHome(inn, 'lobby').length === 0,
      TODAY.leaveStove,
      'staff',
    ],
    [crewAtHome(inn, 'lobby').length + crewAtHome(inn, 'management').length === 0, TODAY.noWaiter, 'staff'],
    [cooks > 0 && isOpen(inn) && dishesOnOffer(inn).length === 0, TODAY.noFood, 'menu'],
    [inn.cleanliness < WEAR.minded, TODAY.dirty, 'staff'],
    [inn.repair < WEAR.minded, TODAY.broken, 'build'],
  ];
  return all.flatMap(([holds, text, panel]) => (holds ? [[text, panel]] : []));
}

export function Matter({
  icon,
  text,
  children,
}: {
  icon: string;
  text: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="inn-card inn-line">
      <Pixels name={icon} />
      <small>{text}</small>
      {children && <div className="inn-actions">{children}</div>}
    </div>
  );
}

function Matters({ inn }: { inn: Inn }): ReactElement {
  const say = useSay();
  const { banquet } = inn;
  const { guests, noticeDays: days, pleased } = BANQUET;
  const fee = banquetFee(inn);
  const hour = HOURS.banquet;
  return (
    <>
      {banquet?.day === null && (
        <Matter icon="icon/banquet" text={say(TODAY.offer, { guests, days, fee, pleased, hour })}>
          <Act command={{ type: 'answerBanquet', accept: true }}>{say(TODAY.accept)}</Act>
          <Act command={{ type: 'answerBanquet', accept: false }}>{say(TODAY.decline)}</Act>
        </Matter>
      )}
      {typeof banquet?.day === 'number' && (
        <Matter icon="icon/banquet" text={say(TODAY.booked, { date: dateText(say, banquet.day), hour })} />
      )}
      {inn.owed > 0 && (
        <Matter icon="mood/alert" text={say(TODAY.owed)}>
          <Act command={{ type: 'payOwed' }} price={inn.owed}>
            {say(TODAY.pay)}
          </Act>
        </Matter>
      )}
      {troublesOf(inn).map(([text, panel]) => (
        <Matter key={text.en} icon="mood/alert" text={say(text)}>
          <Button look="small" onClick={() => openPanel(panel)}>
            {say(TODAY.show)}
          </Button>
        </Matter>
      ))}
    </>
  );
}

export function TodayPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const [assigning, setAssigning] = useState<number | null>(null);
  const period = periodOf(inn);
  const waiting = inn.guests.filter(isWaiting);
  const seated = inn.guests.filter(({ seat }) => seat !== null).length;
  const { day } = inn.ledger;
  return (
    <>
      <h2>
        {say(PERIOD_NAMES[period.id])}
        <small>{say(isOpen(inn) ? TRAFFIC_NAMES[period.traffic] : TODAY.closed)}</small>
      </h2>
      {nextGoals(inn).map((goal) => (
        <GoalCard key={goal.text.en} inn={inn} goal={goal} />
      ))}
      <Matters inn={inn} />
      <dl className="inn-tiles">
        {(
          [
            [HOUSE.served, day.served],
            [HOUSE.lost, day.lost],
            [ACCOUNT_NAMES.service, `×${billMultiplier(inn).toFixed(2)}`],
            [HOUSE.profit, signed(profitOf(day.sums))],
          ] as const
        ).map(([label, value]) => (
          <div key={label.en}>
            <dt>{say(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Gauge icon="icon/seat" label={say(TODAY.seats)} value={seated} most={seatsOf(inn)} tone="cool" />
      <Gauge icon="icon/broom" label={say(TODAY.cleanliness)} value={inn.cleanliness} />
      <h3>{say(TODAY.guests)}</h3>
      <ul className="inn-orders">
        {waiting.map((guest) => (
          <GuestEntry
            key={guest.id}
            inn={inn}
            guest={guest}
            actions={
              <>
                <Act command={{ type: 'rush', guest: guest.id }} aria-pressed={guest.rushed}>
                  {say(guest.rushed ? TODAY.seenTo : TODAY.seeTo)}
                </Act>
                <Button look="small" aria-haspopup="dialog" onClick={() => setAssigning(guest.id)}>
                  {say(CHARGES.open)}
                </Button>
              </>
            }
          />
        ))}
        {waiting.length === 0 && <li className="inn-note">{say(TODAY.nobody)}</li>}
      </ul>
      {assigning !== null && <Assignment id={assigning} onClose={() => setAssigning(null)} />}
      <h3>{say(TODAY.hours)}</h3>
      <p className="inn-line spread">
        {(['open', 'close'] as const).map((end) => (
          <Stepper
            key={end}
            what={say(end === 'open' ? TODAY.opens : TODAY.closes)}
            step={(by) => ({ type: 'setHours', ...inn.hours, [end]: inn.hours[end] + by })}
          >{`${inn.hours[end]}:00`}</Stepper>
        ))}
      </p>
      <p className="inn-note">{say(TODAY.hoursAbout)}</p>
    </>
  );
}
