import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { SPEEDS } from '../content/ids';
import { HOUSE } from '../content/text/house';
import { SEASON_NAMES, WEATHER_NAMES } from '../content/text/names';
import { dayOf, seasonOn } from '../rules/calendar';
import { keeper, useInn, useShown } from '../store';
import { Pixels } from './parts';
import { clockText, dateText, doubleHourText, figure, reputationText, useSay } from './text';

function Reading({ icon, label, value }: { icon: string; label: string; value: string }): ReactElement {
  return (
    <p className="inn-reading" title={label}>
      <Pixels name={icon} zoom={3} />
      <span>
        <small>{label}</small>
        <b>{value}</b>
      </span>
    </p>
  );
}

export function TopBar(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const speed = useShown((shown) => shown.speed);
  const season = seasonOn(dayOf(inn));
  return (
    <header className="inn-top">
      <div className="inn-readings">
        <h1>{say(HOUSE.name)}</h1>
        <Reading
          icon={`icon/${season}`}
          label={say(SEASON_NAMES[season])}
          value={dateText(say, dayOf(inn))}
        />
        <Reading
          icon={`icon/${inn.weather}`}
          label={`${doubleHourText(say, inn)} · ${say(WEATHER_NAMES[inn.weather])}`}
          value={clockText(inn)}
        />
        <Reading icon="icon/gold" label={say(HOUSE.gold)} value={figure(inn.gold)} />
        <Reading icon="icon/reputation" label={say(HOUSE.reputation)} value={reputationText(inn)} />
        <Reading icon="icon/satisfaction" label={say(HOUSE.satisfaction)} value={figure(inn.satisfaction)} />
      </div>
      <div className="inn-speeds" role="group" aria-label={say(HOUSE.speed)}>
        {SPEEDS.map((each) => (
          <Button key={each} look="small" aria-pressed={each === speed} onClick={() => keeper.setSpeed(each)}>
            {each === 0 ? <Pixels name="icon/pause" label={say(HOUSE.pause)} /> : `${each}×`}
          </Button>
        ))}
        <Button look="small" repeats onClick={() => keeper.skipToMorning()}>
          <Pixels name="icon/sunrise" />
          {say(HOUSE.morning)}
        </Button>
      </div>
    </header>
  );
}
