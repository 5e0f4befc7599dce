import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { MOVES, type MoveId } from '../../content/combat';
import { MASTER_IDS, SKILLS, type MasterId, type SkillId } from '../../content/ids';
import { BOOKS, LESSON, MASTERS, READING } from '../../content/learning';
import { HOUSE, PANEL_NAMES } from '../../content/text/house';
import { SKILL_NAMES, STATION_NAMES } from '../../content/text/names';
import { BOOKMARK, LOSSES } from '../../content/text/panels';
import { STUDY } from '../../content/text/progress';
import { bookPrice } from '../../rules/commands/progress';
import { effortFor, lessonFee, progressIn, readingANight } from '../../rules/learning';
import { lossWithout, stationsLeftBy } from '../../rules/losses';
import { refusalOf } from '../../rules/reducer';
import { workerOf } from '../../rules/workers';
import type { Inn, Worker } from '../../state';
import { openPanel, useInn, useView } from '../../store';
import { Act, Bar, Entry, Face, Pixels } from '../parts';
import { dateText, nameOf, useSay, type Say } from '../text';
import { lossText } from '../warnings';
import './people.css';

interface PupilProps {
  inn: Inn;
  pupil: Worker;
}

const skillText = (say: Say, pupil: Worker, skill: SkillId): string =>
  `${say(SKILL_NAMES[skill])} ${say(HOUSE.level, { level: pupil.skills[skill].level })}`;

function Book({ inn, pupil, skill }: PupilProps & { skill: SkillId }): ReactElement {
  const say = useSay();
  const who = pupil.id;
  const reader = inn.staff.find(({ reading }) => reading?.skill === skill);
  const done = progressIn(pupil, skill);
  const marked = reader !== pupil && done > 0 && pupil.skills[skill].level < READING.upTo;
  const effort = effortFor(pupil, skill);
  const count = Math.max(1, Math.ceil((effort - done) / readingANight(inn, pupil)));
  const note =
    reader && reader !== pupil
      ? say(STUDY.reader, { who: nameOf(say, inn, reader.id) })
      : pupil.skills[skill].level < READING.upTo && say(STUDY.nights, { count });
  const action =
    reader === pupil ? (
      <Act command={{ type: 'closeBook', who }}>{say(STUDY.stop)}</Act>
    ) : (
      <Act command={{ type: 'readBook', who, skill }} price={bookPrice(inn, skill) || undefined}>
        {say(STUDY.read)}
      </Act>
    );
  return (
    <Entry picture={<Pixels name="icon/study" />} name={say(BOOKS[skill])} actions={action}>
      <small>
        {[skillText(say, pupil, skill), marked && say(BOOKMARK), note].filter(Boolean).join(' · ')}
      </small>
      {(reader === pupil || marked) && (
        <Bar label={say(BOOKS[skill])} value={done} most={effort} tone="cool" />
      )}
    </Entry>
  );
}

/** What the inn would go without while they are away, if anything. */
function absenceText(say: Say, inn: Inn, { id }: Worker): string | false {
  const loss = lossWithout(inn, [id]);
  const stations = stationsLeftBy(inn, [id]).map((station) => say(STATION_NAMES[station]));
  if (loss) return lossText(say, loss);
  return stations.length > 0 && say(LOSSES.stations, { stations: stations.join(say(HOUSE.comma)) });
}

function Master({ inn, pupil, master }: PupilProps & { master: MasterId }): ReactElement {
  const say = useSay();
  const { name, look, skill, fame } = MASTERS[master];
  const known = inn.reputation >= fame;
  const { lesson } = pupil;
  const command = { type: 'takeLesson', who: pupil.id, master } as const;
  const absence = !refusalOf(inn, command) && absenceText(say, inn, pupil);
  return (
    <Entry
      className={known ? undefined : 'locked'}
      picture={<Pixels name={`${look}/idle/0`} />}
      name={say(name)}
      aside={!known && say(HOUSE.needsFame, { fame })}
      actions={
        known && (
          <Act command={command} price={lessonFee(pupil, master)}>
            {say(STUDY.learn)}
          </Act>
        )
      }
    >
      <small>{skillText(say, pupil, skill)}</small>
      {master in MOVES && <small>{say(STUDY.teaches, { move: MOVES[master as MoveId].name })}</small>}
      {absence && <p className="inn-warning">{absence}</p>}
      {lesson?.master === master && <b>{say(STUDY.until, { date: dateText(say, lesson.until) })}</b>}
    </Entry>
  );
}

export function StudyPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const pupil = workerOf(inn, useView(({ who }) => who) ?? 'player')!;
  return (
    <>
      <h2>
        {say(PANEL_NAMES.study)}
        <small>{nameOf(say, inn, pupil.id)}</small>
      </h2>
      <div className="inn-pupils" role="group" aria-label={say(STUDY.pupil)}>
        {inn.staff.map(({ id, reading, lesson }) => (
          <Button
            key={id}
            look="small"
            aria-label={nameOf(say, inn, id)}
            aria-pressed={id === pupil.id}
            onClick={() => openPanel('study', id)}
          >
            <Face who={id} zoom={0.75} />
            {(reading ?? lesson) && <Pixels name="icon/study" zoom={1.5} />}
          </Button>
        ))}
      </div>
      <h3>{say(STUDY.books)}</h3>
      <p className="inn-note">{say(STUDY.booksAbout, { level: READING.upTo })}</p>
      <ul>
        {SKILLS.map((skill) => (
          <Book key={skill} inn={inn} pupil={pupil} skill={skill} />
        ))}
      </ul>
      <h3>{say(STUDY.masters)}</h3>
      <p className="inn-note">{say(STUDY.mastersAbout, { days: LESSON.days, level: LESSON.from })}</p>
      <ul>
        {MASTER_IDS.toSorted((a, b) => MASTERS[a].fame - MASTERS[b].fame).map((master) => (
          <Master key={master} inn={inn} pupil={pupil} master={master} />
        ))}
      </ul>
    </>
  );
}
