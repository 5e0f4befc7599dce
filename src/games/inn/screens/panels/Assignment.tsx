import { useEffect, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { HOUSE } from '../../content/text/house';
import { QUALITY_NAMES, SKILL_NAMES, STATE_NAMES, STATION_NAMES } from '../../content/text/names';
import { CHARGES } from '../../content/text/panels';
import { isCooked, workingAs, type Charge } from '../../rules/charges';
import { waitingGuest } from '../../rules/commands/guests';
import { bandOf, canCook, qualityOf } from '../../rules/quality';
import type { Guest, Inn, Worker } from '../../state';
import { useInn } from '../../store';
import { useHeldClock } from '../hooks';
import { Act, Face } from '../parts';
import { nameOf, useSay, type Say } from '../text';
import { GuestEntry } from './GuestEntry';
import './people.css';

const SKILL_OF = { server: 'service', cook: 'cooking' } as const;

interface ChoiceProps {
  inn: Inn;
  guest: Guest;
  as: Charge;
}

/** Their skill, and how the dish would turn out or else where they would come from. */
function factsOf(say: Say, { inn, guest: { dish, grade }, as }: ChoiceProps, worker: Worker): string[] {
  const { skills, station, state, away, onBreak } = worker;
  const skill = SKILL_OF[as];
  const made =
    as === 'cook' && dish && canCook(worker, dish)
      ? QUALITY_NAMES[bandOf(qualityOf(inn, { cook: worker, dish, grade, luck: 0.5, rushed: true })).id]
      : null;
  const from = station && !away && !onBreak ? STATION_NAMES[station] : STATE_NAMES[state];
  return [
    `${say(SKILL_NAMES[skill])} ${say(HOUSE.level, { level: skills[skill].level })}`,
    say(made ?? from),
  ];
}

function Choice(props: ChoiceProps): ReactElement {
  const say = useSay();
  const { inn, guest, as } = props;
  const levelOf = ({ skills }: Worker): number => skills[SKILL_OF[as]].level;
  const hands = inn.staff.filter((worker) => as === 'server' || levelOf(worker) > 0);
  return (
    <div className="inn-hands" role="group" aria-label={say(CHARGES[as])}>
      <Act command={{ type: 'charge', guest: guest.id, as, who: null }} aria-pressed={!guest[as]}>
        {say(CHARGES.anyone)}
      </Act>
      {hands
        .toSorted((a, b) => levelOf(b) - levelOf(a))
        .map((worker) => (
          <Act
            key={worker.id}
            command={{ type: 'charge', guest: guest.id, as, who: worker.id }}
            aria-pressed={guest[as] === worker.id}
          >
            <Face who={worker.id} zoom={0.75} />
            <span>
              {nameOf(say, inn, worker.id)}
              <small>{factsOf(say, props, worker).join(' · ')}</small>
            </span>
          </Act>
        ))}
    </div>
  );
}

function Choices({ inn, guest }: Omit<ChoiceProps, 'as'>): ReactElement {
  const say = useSay();
  const cook = workingAs(inn, guest, 'cook');
  return (
    <div className="inn-assignment scrolls">
      <ul>
        <GuestEntry inn={inn} guest={guest} />
      </ul>
      <p className="inn-note">{say(CHARGES.about)}</p>
      <h3>{say(CHARGES.cook)}</h3>
      {cook || isCooked(guest) ? (
        <p className="inn-note">
          {cook ? say(CHARGES.cooking, { who: nameOf(say, inn, cook.id) }) : say(CHARGES.cooked)}
        </p>
      ) : (
        <Choice inn={inn} guest={guest} as="cook" />
      )}
      <h3>{say(CHARGES.server)}</h3>
      <Choice inn={inn} guest={guest} as="server" />
    </div>
  );
}

/** Names who waits on a guest and who cooks for them. The clock stands meanwhile, or the guest would soon be gone. */
export function Assignment({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const say = useSay();
  const inn = useInn();
  const guest = waitingGuest(inn, id);
  useHeldClock();
  useEffect(() => {
    if (!guest) onClose();
  }, [guest, onClose]);
  const footer = (
    <Button look="primary" onClick={onClose}>
      {say(CHARGES.done)}
    </Button>
  );
  // The house that opens it is inert while it is up.
  return createPortal(
    <Panel title={say(CHARGES.open)} width={1500} footer={footer} onBack={onClose}>
      {guest && <Choices inn={inn} guest={guest} />}
    </Panel>,
    document.querySelector('.inn:not(.boxless)') ?? document.body,
  );
}
