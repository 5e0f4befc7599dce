import { useState, type CSSProperties, type ReactElement } from 'react';
import { Tabs } from '../../../../ui/fields';
import { AXES, EMPLOYEE_IDS } from '../../content/ids';
import { PEOPLE } from '../../content/staff';
import { TITLED } from '../../content/stories';
import { FESTIVAL_STORIES } from '../../content/stories/festivals';
import { OUTSIDERS, type Story } from '../../content/stories/script';
import { PANEL_NAMES } from '../../content/text/house';
import { AXIS_ENDS, TALES } from '../../content/text/stories';
import { workerOf } from '../../rules/workers';
import type { Inn } from '../../state';
import { useInn } from '../../store';
import { CallButton, callsOf } from '../Calls';
import { needsText } from '../needs';
import { Act, Face, Pixels } from '../parts';
import { useSay } from '../text';
import './people.css';

const SHELVES = ['main', 'personal', 'event', 'festival'] as const;
type Shelf = (typeof SHELVES)[number];

const ofKind = (kind: Story['kind']): Story[] => TITLED.filter((story) => story.kind === kind);

/** The title, with the face of whoever has most to say. */
function Cover({ story }: { story: Story }): ReactElement {
  const say = useSay();
  const { title, kind, scenes } = story;
  const speakers = scenes.flatMap(({ dialogue }) => dialogue.map(({ speaker }) => speaker));
  const lines = (who: string): number => speakers.filter((speaker) => speaker === who).length;
  const [lead] = [...OUTSIDERS, ...EMPLOYEE_IDS].toSorted((a, b) => lines(b) - lines(a));
  return (
    <>
      {kind === 'festival' && <Pixels name={`festival/${FESTIVAL_STORIES.indexOf(story)}`} zoom={3} />}
      {(kind === 'main' || kind === 'ending') && <Face who="player" look={lead} zoom={1.5} />}
      <span>{say(title!)}</span>
    </>
  );
}

/** With `hinted`, the first that is still to come says what it waits for. */
function Volumes({ inn, stories, hinted }: { inn: Inn; stories: Story[]; hinted?: boolean }): ReactElement {
  const say = useSay();
  const { played, waiting } = inn.tales;
  const next = stories.find(({ id }) => !(id in played));
  return (
    <ul className="inn-volumes">
      {stories.map((story) => {
        const { id, triggerCondition } = story;
        return (
          <li key={id}>
            {waiting.includes(id) ? (
              <Act command={{ type: 'beginStory', story: id }} className="go">
                <Cover story={story} />
              </Act>
            ) : id in played ? (
              <Act command={{ type: 'readAgain', story: id }}>
                <Cover story={story} />
              </Act>
            ) : (
              <p>
                <Pixels name="icon/lock" zoom={1.5} label={say(TALES.untold)} />
                {hinted && story === next && <small>{needsText(say, inn, triggerCondition)}</small>}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Library({ inn, shelf }: { inn: Inn; shelf: Shelf }): ReactElement {
  const say = useSay();
  if (shelf === 'personal')
    return (
      <div className="inn-lives">
        {EMPLOYEE_IDS.filter((who) => workerOf(inn, who)).map((who) => (
          <section key={who} aria-label={say(PEOPLE[who].name)}>
            <Face who={who} zoom={0.75} />
            <Volumes inn={inn} stories={ofKind('personal').filter((story) => story.who === who)} hinted />
          </section>
        ))}
      </div>
    );
  if (shelf !== 'main') return <Volumes inn={inn} stories={ofKind(shelf)} />;
  return (
    <>
      <Volumes inn={inn} stories={ofKind('main')} hinted />
      <h3>{say(TALES.endings)}</h3>
      <Volumes inn={inn} stories={ofKind('ending')} />
    </>
  );
}

export function TalesPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const [shelf, setShelf] = useState<Shelf>('main');
  const calls = callsOf(inn).filter(({ panel }) => panel === 'tales');
  const count = TITLED.filter(({ id }) => id in inn.tales.played).length;
  return (
    <div className="inn-tales">
      <div className="inn-column">
        <h2>
          {say(PANEL_NAMES.tales)}
          <small>{say(TALES.seen, { count, all: TITLED.length })}</small>
        </h2>
        <h3>{say(TALES.character)}</h3>
        {AXES.map((axis) => {
          const value = inn.personality[axis];
          const [low, high] = AXIS_ENDS[axis].map(
            (end, side) => `${say(end)}${(side ? value : -value) > 0 ? ` ${Math.abs(value)}` : ''}`,
          );
          return (
            <p key={axis} className="inn-axis" style={{ '--at': `${50 + value / 2}%` } as CSSProperties}>
              <span>{low}</span>
              <i />
              <span>{high}</span>
            </p>
          );
        })}
        <p className="inn-note">{say(TALES.characterAbout)}</p>
        <h3>{say(TALES.waiting)}</h3>
        {calls.map((call) => (
          <CallButton key={call.id} call={call} />
        ))}
        {calls.length === 0 && <p className="inn-note">{say(TALES.none)}</p>}
      </div>
      <div className={`inn-column shelf-${shelf}`}>
        <div className="inn-line spread">
          <Tabs
            label={say(TALES.shelves)}
            value={shelf}
            onChange={setShelf}
            options={SHELVES}
            nameOf={(each) => say(TALES[each])}
          />
          <span className="inn-note">{say(TALES.reread)}</span>
        </div>
        <Library inn={inn} shelf={shelf} />
      </div>
    </div>
  );
}
