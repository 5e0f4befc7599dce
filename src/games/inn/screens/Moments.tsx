import type { ReactElement } from 'react';
import type { Background, FacilityId } from '../content/ids';
import { PLACES } from '../content/places';
import { FESTIVALS } from '../content/seasons';
import { STORY_BY_ID } from '../content/stories';
import type { Character } from '../content/stories/script';
import { TECHS } from '../content/techs';
import { CHRONICLE, MONTH_CARD } from '../content/text/chronicle';
import { MONTH_DAYS } from '../content/time';
import { dateOf, dayOf, festivalOn } from '../rules/calendar';
import { closingOf, entriesIn } from '../rules/chronicle';
import { BEST_MOMENTS, bestMomentsOf } from '../rules/moments';
import { lookOf } from '../scene/figures';
import type { Inn } from '../state';
import type { Entry } from '../state/chronicle';
import { daysOf } from './MonthPicture';
import type { Notice } from './notices';
import { Pixels } from './parts';
import { Backdrop } from './scenes/Backdrop';
import { useSay } from './text';
import { noticeOf } from './wording';

interface Moment extends Notice {
  day: number;
  count?: number;
  where: Background;
  who?: Character;
}

const ROOM_OF: Partial<Record<FacilityId, Background>> = {
  kitchen: 'kitchen',
  storage: 'storage',
  cellar: 'storage',
  roomA: 'rooms',
  roomB: 'rooms',
  yard: 'yard',
};

function settingOf(entry: Entry): Pick<Moment, 'where' | 'who'> {
  if ('place' in entry)
    return { where: PLACES[entry.place].ground, who: 'party' in entry ? entry.party[0] : undefined };
  if ('who' in entry) return { where: entry.what === 'skilled' ? 'yard' : 'lobby', who: entry.who };
  if (entry.what === 'built') return { where: ROOM_OF[entry.facility] ?? 'lobby' };
  if (entry.what === 'researched') return { where: 'kitchen' };
  if (entry.what === 'invented') return { where: TECHS[entry.tech].stands[0] };
  if (entry.what !== 'told') return { where: entry.what === 'feat' ? 'town' : 'lobby' };
  const { who, scenes: [scene] = [] } = STORY_BY_ID.get(entry.story) ?? {};
  return { where: scene?.background ?? 'lobby', who: who ?? scene?.characters.at(-1) };
}

/** A quiet month still has its best day, and may have a festival. */
function momentsOf(inn: Inn, month: number): Moment[] {
  const moments = bestMomentsOf(entriesIn(inn, month)).flatMap((entry): Moment[] => {
    const notice = noticeOf(inn, entry);
    return notice ? [{ ...notice, ...settingOf(entry), day: dayOf(entry), count: entry.count }] : [];
  });
  const { takings = [] } = closingOf(inn, month) ?? {};
  const gold = Math.max(0, ...takings);
  if (gold > 0) {
    const day = (month + 1) * MONTH_DAYS - takings.length + takings.indexOf(gold);
    moments.push({ text: MONTH_CARD.bestDay, values: { gold }, icon: 'icon/gold', where: 'lobby', day });
  }
  for (const day of daysOf(month)) {
    const festival = festivalOn(day);
    if (!festival) continue;
    const icon = `festival/${FESTIVALS.indexOf(festival)}`;
    moments.push({
      text: MONTH_CARD.festival,
      values: { festival: festival.name },
      icon,
      where: 'town',
      day,
    });
  }
  return moments.slice(0, BEST_MOMENTS).toSorted((a, b) => a.day - b.day);
}

export function Moments({ inn, month }: { inn: Inn; month: number }): ReactElement | null {
  const say = useSay();
  const moments = momentsOf(inn, month);
  if (moments.length === 0) return null;
  const portraitOf = (who: Character): string =>
    `portrait/${who === 'player' ? lookOf(inn, who) : who}/happy`;
  return (
    <ul className="inn-moments" aria-label={say(MONTH_CARD.moments)}>
      {moments.map(({ where, who, icon, text, values, day, count }, index) => (
        <li key={index}>
          <div className="picture">
            <div className="scenery">
              <Backdrop inn={inn} place={where} />
            </div>
            {who && <Pixels name={portraitOf(who)} crop={[8, 8, 112, 112]} zoom={1} />}
            {icon && <Pixels className="emblem" name={icon} zoom={who ? 3 : 4} />}
            <small className="inn-tag">{say(CHRONICLE.day, dateOf(day))}</small>
          </div>
          <p>
            {text && say(text, values)} {count && <b>{say(CHRONICLE.times, { count })}</b>}
          </p>
        </li>
      ))}
    </ul>
  );
}
