import type { ReactElement } from 'react';
import type { Phrase } from '../../../../kernel/text';
import { FOODS } from '../../content/foods';
import { GUESTS } from '../../content/guests';
import { PREPARATION_IDS } from '../../content/ids';
import { GOODS } from '../../content/items';
import {
  FESTIVALS,
  PREPARATION_PRICE,
  PREPARATIONS,
  SEASON_WAYS,
  type Festival,
} from '../../content/seasons';
import { HOUSE } from '../../content/text/house';
import { COURSE_NAMES, SEASON_NAMES } from '../../content/text/names';
import { ALMANAC } from '../../content/text/progress';
import { SEASON_DAYS, YEAR_DAYS } from '../../content/time';
import { dayOf, dayOn, seasonOn } from '../../rules/calendar';
import type { Inn } from '../../state';
import { useInn } from '../../store';
import { Gains } from '../Gains';
import { Act, Entry, Pixels } from '../parts';
import { perkText, useSay } from '../text';

const daysUntil = (inn: Inn, festival: Festival): number =>
  (dayOn(festival) - (dayOf(inn) % YEAR_DAYS) + YEAR_DAYS) % YEAR_DAYS;

export function SeasonsPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const today = dayOf(inn);
  const season = seasonOn(today);
  const { guests, craves, crops } = SEASON_WAYS[season];
  const days = (count: number): string => say(HOUSE.days, { count });
  const ways: [icon: string, Phrase, { name: Phrase }[]][] = [
    ['icon/seat', ALMANAC.guests, guests.map((kind) => GUESTS[kind])],
    ['icon/menu', ALMANAC.craves, [{ name: COURSE_NAMES[craves] }]],
    ['icon/yard', crops.length > 0 ? ALMANAC.crops : ALMANAC.noCrops, crops.map((crop) => FOODS[crop])],
    ['icon/basket', ALMANAC.foods, Object.values(FOODS).filter((food) => food.season === season)],
    ['icon/trade', ALMANAC.goods, Object.values(GOODS).filter(({ dear }) => dear === season)],
  ];
  return (
    <>
      <h2>
        <span>
          <Pixels name={`icon/${season}`} zoom={3} /> {say(SEASON_NAMES[season])}
        </span>
        <small>{say(ALMANAC.left, { days: days(SEASON_DAYS - (today % SEASON_DAYS)) })}</small>
      </h2>
      {ways.map(([icon, text, things]) => (
        <p key={icon} className="inn-line">
          <Pixels name={icon} />
          <small>{say(text, { what: things.map(({ name }) => say(name)).join(say(HOUSE.comma)) })}</small>
        </p>
      ))}
      <h3>{say(ALMANAC.prepare)}</h3>
      <ul>
        {PREPARATION_IDS.filter((id) => PREPARATIONS[id].season === season).map((id) => {
          const chosen = inn.preparation?.id === id;
          const action = (
            <Act
              command={{ type: 'prepare', id }}
              className={chosen ? undefined : 'go'}
              aria-pressed={chosen}
              price={chosen ? undefined : PREPARATION_PRICE}
            >
              {say(chosen ? ALMANAC.chosen : ALMANAC.choose)}
            </Act>
          );
          return (
            <Entry key={id} picture={null} name={say(PREPARATIONS[id].name)} actions={action}>
              <small>{perkText(say, PREPARATIONS[id].perk)}</small>
            </Entry>
          );
        })}
      </ul>
      {inn.boons.length > 0 && <h3>{say(ALMANAC.boons)}</h3>}
      {inn.boons.map(({ kind, times, until }, index) => (
        <Gains key={index} effects={{ boon: { kind, times, days: Math.max(1, until - today) } }} />
      ))}
      <h3>{say(ALMANAC.festivals)}</h3>
      <p className="inn-note">{say(ALMANAC.festivalsAbout)}</p>
      <ul>
        {FESTIVALS.toSorted((a, b) => daysUntil(inn, a) - daysUntil(inn, b)).map((festival) => {
          const { name, month, day } = festival;
          const wait = daysUntil(inn, festival);
          return (
            <li key={name.en} className="inn-line spread">
              <b>{say(name)}</b>
              <span className="inn-note">{`${say(ALMANAC.date, { month, day })} · ${wait === 0 ? say(ALMANAC.today) : say(ALMANAC.within, { days: days(wait) })}`}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
