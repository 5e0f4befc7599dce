import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { PEOPLE } from '../../content/staff';
import { FRIENDSHIP } from '../../content/text/friends';
import { PANEL_NAMES } from '../../content/text/house';
import { employeesOf } from '../../rules/affection';
import { openPanel, useInn, useView } from '../../store';
import { Act, Bar, Entry, Face, Pixels } from '../parts';
import { useSay } from '../text';
import { FriendSheet } from './FriendSheet';
import { bandText } from './Milestones';
import './people.css';

export function FriendsPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const who = useView((view) => view.who);
  const friends = employeesOf(inn);
  const chosen = friends.find(({ id }) => id === who);
  if (chosen) return <FriendSheet inn={inn} worker={chosen} />;
  return (
    <>
      <h2>{say(PANEL_NAMES.friends)}</h2>
      <p className="inn-note">{say(FRIENDSHIP.about)}</p>
      <ul className="inn-friends">
        {friends.map((worker) => (
          <Entry
            key={worker.id}
            picture={<Face who={worker.id} />}
            name={say(PEOPLE[worker.id].name)}
            actions={
              <>
                <Act command={{ type: 'talk', who: worker.id }}>{say(FRIENDSHIP.talk)}</Act>
                <Button
                  look="small"
                  className={worker.request ? 'go' : undefined}
                  onClick={() => openPanel('friends', worker.id)}
                >
                  {say(FRIENDSHIP.visit)} ›
                </Button>
              </>
            }
          >
            <p className="inn-line">
              <Pixels name="icon/heart" zoom={1.5} />
              <small>{`${worker.affection} ${bandText(say, inn, worker)}`}</small>
            </p>
            <Bar label={say(FRIENDSHIP.affection)} value={worker.affection} tone="bad" />
          </Entry>
        ))}
      </ul>
    </>
  );
}
