import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { MOVES } from '../../content/combat';
import { BANDS, FRIENDS, type Band } from '../../content/friends';
import { TITLED } from '../../content/stories';
import type { Story } from '../../content/stories/script';
import { BAND_NAMES, CHAPTER, SWEETHEART, UNLOCKS } from '../../content/text/friends';
import { bandFor, hasReached, type Employee } from '../../rules/affection';
import { holds } from '../../rules/conditions';
import { entriesOf } from '../../rules/numbers';
import { loverOf } from '../../rules/romance';
import type { Inn } from '../../state';
import { needsText } from '../needs';
import { Act, Pixels } from '../parts';
import { perkText, useSay, type Say } from '../text';

export function bandText(say: Say, inn: Inn, worker: Employee, band = bandFor(worker)): string {
  return say(band === 'closest' && loverOf(inn) === worker.id ? SWEETHEART : BAND_NAMES[band]);
}

function chapterAt({ id }: Employee, band: Band): Story | undefined {
  return TITLED.find(
    ({ who, triggerCondition }) => who === id && triggerCondition.affection?.[id] === BANDS[band],
  );
}

/** Whether it is told, is ready, or what it waits for. The milestone itself says how much affection. */
function Chapter({ inn, story }: { inn: Inn; story: Story }): ReactElement | null {
  const say = useSay();
  const { id, title, triggerCondition } = story;
  const { affection: _, ...besides } = triggerCondition;
  if (id in inn.tales.played) return <small>{say(CHAPTER.told, { title: title! })}</small>;
  if (inn.tales.waiting.includes(id))
    return (
      <Act command={{ type: 'beginStory', story: id }} className="go">
        {say(CHAPTER.read)}
      </Act>
    );
  if (holds(inn, triggerCondition)) return <small>{say(CHAPTER.due)}</small>;
  return holds(inn, besides) ? null : (
    <small className="inn-wait">{needsText(say, inn, besides, CHAPTER.waits)}</small>
  );
}

export function Milestones({ inn, worker }: { inn: Inn; worker: Employee }): ReactElement {
  const say = useSay();
  const { knack } = FRIENDS[worker.id];
  const unlocked = { move: MOVES[worker.id].name, knack: knack.name, perk: perkText(say, knack.perk) };
  return (
    <ul className="inn-milestones">
      {entriesOf(BANDS).map(([band, from]) => {
        const story = chapterAt(worker, band);
        return (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys and a pad scroll by moving the focus
          <li key={band} tabIndex={0} className={clsx(hasReached(worker, band) && 'reached')}>
            <Pixels name={hasReached(worker, band) ? 'icon/heart' : 'icon/lock'} zoom={1.5} />
            <div>
              <p>
                <b>{`${from} ${bandText(say, inn, worker, band)}`}</b>{' '}
                <small>{say(UNLOCKS[band], unlocked)}</small>
              </p>
              {story && <Chapter inn={inn} story={story} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
