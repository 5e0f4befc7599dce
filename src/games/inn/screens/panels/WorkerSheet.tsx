import { useState, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Switch, Tabs } from '../../../../ui/fields';
import { GEAR } from '../../content/gear';
import { ATTRIBUTES, GEAR_IDS, SKILLS, STATION_IDS, type GearId } from '../../content/ids';
import { PEOPLE, TALENT } from '../../content/staff';
import { FATIGUE, GROWTH, STATIONS } from '../../content/stations';
import { HOUSE } from '../../content/text/house';
import { ATTRIBUTE_NAMES, SKILL_NAMES, STATE_NAMES, STATION_NAMES } from '../../content/text/names';
import { LOSSES, STAFF, STATION_ABOUT } from '../../content/text/panels';
import { bonusOf, gearResale } from '../../rules/commands/staff';
import { expForLevel, expForSkill, growthRate } from '../../rules/growth';
import { lossWithout } from '../../rules/losses';
import { entriesOf } from '../../rules/numbers';
import { incomeBonusOf } from '../../rules/takings';
import { attributeOf, crewOf, efficiencyOf } from '../../rules/workers';
import type { Inn, Worker } from '../../state';
import { openPanel } from '../../store';
import { Act, attempt, Bar, Entry, Face, Gauge, Pixels } from '../parts';
import { figure, nameOf, useSay } from '../text';
import { lossText } from '../warnings';

export interface SheetProps {
  inn: Inn;
  worker: Worker;
}

function Work({ inn, worker }: SheetProps): ReactElement {
  const say = useSay();
  const { id: who, station } = worker;
  const most = (station && STATIONS[station].incomeBonus) ?? 1;
  const loss = lossWithout(inn, [who]);
  return (
    <>
      <div className="inn-grid" role="group" aria-label={say(STAFF.station)}>
        {STATION_IDS.map((each) => (
          <Act key={each} command={{ type: 'assign', who, station: each }} aria-pressed={each === station}>
            {say(STATION_NAMES[each])}
            <small>{`${crewOf(inn, each).length}/${STATIONS[each].places}`}</small>
          </Act>
        ))}
        <Act command={{ type: 'assign', who, station: null }} aria-pressed={!station}>
          {say(STAFF.offDuty)}
        </Act>
      </div>
      {loss && <p className="inn-warning">{say(LOSSES.ifMoved, { loss: lossText(say, loss) })}</p>}
      {station && (
        <p className="inn-note">
          {`${say(STATION_ABOUT[station])} ${say(STAFF.efficiency, { efficiency: figure(efficiencyOf(worker, station)) })}`}
        </p>
      )}
      {station && most > 1 && (
        <p className="inn-note">
          {say(STAFF.incomeBonus, { times: incomeBonusOf(worker, station).toFixed(2), most })}
        </p>
      )}
      {station === 'training' && (
        <div className="inn-grid" role="group" aria-label={say(STAFF.trains)}>
          {ATTRIBUTES.map((attribute) => (
            <Act
              key={attribute}
              command={{ type: 'train', who, attribute }}
              aria-pressed={worker.trains === attribute}
            >
              {say(ATTRIBUTE_NAMES[attribute])}
            </Act>
          ))}
        </div>
      )}
      <Gauge icon="icon/fatigue" label={say(STAFF.fatigue)} value={worker.fatigue} tone="warm" />
      <Gauge icon="icon/mood" label={say(STAFF.mood)} value={worker.mood} />
      <Gauge icon="icon/health" label={say(STAFF.health)} value={worker.health} tone="bad" />
      <Switch
        label={say(STAFF.pushOn)}
        value={worker.pushOn}
        onChange={(on) => attempt({ type: 'pushOn', who, on })}
      />
      <p className="inn-note">{say(STAFF.pushOnAbout, { weary: FATIGUE.weary })}</p>
      {who !== 'player' && (
        <p className="inn-line">
          <small>{say(STAFF.salary, { salary: PEOPLE[who].salary })}</small>
          <Act command={{ type: 'giveBonus', who }} price={bonusOf(who)}>
            {say(STAFF.bonus)}
          </Act>
        </p>
      )}
    </>
  );
}

function Abilities({ worker }: SheetProps): ReactElement {
  const say = useSay();
  const { talent, about } = PEOPLE[worker.id];
  return (
    <>
      <p className="inn-note">{say(about)}</p>
      {ATTRIBUTES.map((attribute) => (
        <Gauge
          key={attribute}
          icon={`icon/${attribute}`}
          label={say(ATTRIBUTE_NAMES[attribute])}
          value={attributeOf(worker, attribute)}
          tone="cool"
          note={say(STAFF.growth, { rate: growthRate(worker, attribute).toFixed(1) })}
        />
      ))}
      <p className="inn-card">
        <small>
          {say(STAFF.talent, {
            talent: talent.name,
            stations: talent.stations.map((station) => say(STATION_NAMES[station])).join(say(HOUSE.comma)),
            attribute: ATTRIBUTE_NAMES[talent.grows],
            work: TALENT.work * 100,
            growth: TALENT.growth * 100,
          })}
        </small>
      </p>
      <ul className="inn-skills" aria-label={say(STAFF.skills)}>
        {SKILLS.map((skill) => {
          const { level, exp } = worker.skills[skill];
          return (
            <li key={skill}>
              <span>{say(SKILL_NAMES[skill])}</span>
              <b>{level}</b>
              <Bar
                label={say(SKILL_NAMES[skill])}
                value={level === GROWTH.topSkill ? 100 : (100 * exp) / expForSkill(level)}
                tone="warm"
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function GearEntry({ inn, worker, gear }: SheetProps & { gear: GearId }): ReactElement {
  const say = useSay();
  const { name, slot, price, adds } = GEAR[gear];
  const spare = inn.spareGear.includes(gear);
  const who = worker.id;
  const actions =
    worker.gear[slot] === gear ? (
      <Act command={{ type: 'unequip', who, slot }} aria-pressed>
        {say(STAFF.takeOff)}
      </Act>
    ) : (
      <Act command={{ type: 'equip', who, gear }} price={spare ? undefined : price}>
        {say(spare ? STAFF.wear : STAFF.buy)}
      </Act>
    );
  const sale = spare && (
    <Act command={{ type: 'sellGear', gear }} price={gearResale(gear)}>
      {say(STAFF.sell)}
    </Act>
  );
  return (
    <Entry
      picture={<Pixels name={`gear/${gear}`} zoom={3} />}
      name={say(name)}
      actions={
        <>
          {actions}
          {sale}
        </>
      }
    >
      <small>
        {entriesOf(adds)
          .map(([attribute, amount]) => `${say(ATTRIBUTE_NAMES[attribute])} +${amount}`)
          .join(say(HOUSE.comma))}
      </small>
    </Entry>
  );
}

function Equipment(props: SheetProps): ReactElement {
  return (
    <ul>
      {GEAR_IDS.map((gear) => (
        <GearEntry key={gear} gear={gear} {...props} />
      ))}
    </ul>
  );
}

const PAGES = { station: Work, attributes: Abilities, gear: Equipment };

export function WorkerSheet({ inn, worker }: SheetProps): ReactElement {
  const say = useSay();
  const [page, setPage] = useState<keyof typeof PAGES>('station');
  const Page = PAGES[page];
  const { id, level, exp, state } = worker;
  return (
    <>
      <ul>
        <Entry
          picture={<Face who={id} />}
          name={nameOf(say, inn, id)}
          actions={
            <Button look="small" autoFocus onClick={() => openPanel('staff')}>
              {say(HOUSE.back)}
            </Button>
          }
        >
          <small>
            {[PEOPLE[id].role, HOUSE.level, STATE_NAMES[state]]
              .map((text) => say(text, { level }))
              .join(' · ')}
          </small>
          <Bar label={say(HOUSE.level, { level })} value={exp} most={expForLevel(level)} tone="cool" />
        </Entry>
      </ul>
      <Tabs
        label={nameOf(say, inn, id)}
        value={page}
        options={Object.keys(PAGES) as (keyof typeof PAGES)[]}
        nameOf={(each) => say(STAFF[each])}
        onChange={setPage}
      />
      <Page inn={inn} worker={worker} />
    </>
  );
}
