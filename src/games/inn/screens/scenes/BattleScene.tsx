import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Menu } from '../../../../ui/Menu';
import { PLACES } from '../../content/places';
import { BLOWS, FIGHT } from '../../content/text/road';
import { spoilsOf } from '../../rules/battles';
import { openPage } from '../../rules/passages';
import { actorOf, isFoe } from '../../rules/turns';
import { playSound } from '../../scene/sound';
import type { Battle, Inn } from '../../state';
import { keeper } from '../../store';
import { Gains } from '../Gains';
import { useHeldClock } from '../hooks';
import { useSay } from '../text';
import { Actions, type Drawer } from './Actions';
import { Backdrop } from './Backdrop';
import { dropBlows, useBlows } from './blows';
import { FighterFigure, fighterName } from './FighterFigure';
import './battle.css';

function Verdict({
  battle,
  outcome,
}: {
  battle: Battle;
  outcome: NonNullable<Battle['outcome']>;
}): ReactElement {
  const say = useSay();
  useEffect(() => playSound(outcome === 'won' ? 'victory' : 'defeat'), [outcome]);
  return (
    <Menu label={say(FIGHT[outcome])} className="inn-verdict">
      <h2>{say(FIGHT[outcome])}</h2>
      {outcome === 'won' ? (
        <Gains effects={spoilsOf(battle)} />
      ) : (
        <p>{say(battle.place ? FIGHT.unpaid : FIGHT.goesOn)}</p>
      )}
      <Button look="primary" onClick={() => keeper.send({ type: 'leaveBattle' })}>
        {say(FIGHT.onward)}
      </Button>
    </Menu>
  );
}

export function BattleScene({ inn, battle }: { inn: Inn; battle: Battle }): ReactElement {
  const say = useSay();
  const blows = useBlows();
  const [picked, setPicked] = useState(-1);
  const [drawer, setDrawer] = useState<Drawer>('actions');
  const bar = useRef<HTMLDivElement>(null);
  useHeldClock();
  const [now] = blows;
  const { fighters, place, outcome } = battle;
  const target = fighters[picked]?.life ? picked : fighters.findIndex((each) => isFoe(each) && each.life > 0);
  const stage = openPage(inn)?.beats.at(-1);
  const named = (index: number): string => fighterName(say, inn, fighters[index]!);
  const commentary = now
    ? `${now.move ? `${say(now.move)} · ` : ''}${say(BLOWS[now.result], { by: named(now.by), on: named(now.on), amount: now.amount })}`
    : outcome
      ? ''
      : say(FIGHT.turn, { who: fighterName(say, inn, actorOf(battle)) });
  const focusFirst = (): void => bar.current?.querySelector('button')?.focus();
  const changeDrawer = (next: Drawer): void => {
    setDrawer(next);
    if (next !== drawer) focusFirst();
  };
  const pick = (foe: number): void => {
    setPicked(foe);
    focusFirst();
  };
  return (
    <>
      <Menu
        label={say(FIGHT.name)}
        className="inn-stage"
        onBack={() => (now ? dropBlows() : changeDrawer('actions'))}
      >
        <Backdrop
          inn={inn}
          place={place ? PLACES[place].ground : (stage?.background ?? 'road')}
          night={!place && stage?.night}
        />
        <ol className="inn-turns" aria-label={say(FIGHT.order)}>
          {fighters.map((fighter, index) => (
            <li
              key={index}
              aria-current={index === (now?.by ?? battle.turn)}
              className={isFoe(fighter) ? 'foe' : undefined}
              hidden={fighter.life === 0 && !blows.some(({ on }) => on === index)}
            >
              {named(index)}
            </li>
          ))}
        </ol>
        {fighters.map((_, index) => (
          <FighterFigure
            key={index}
            inn={inn}
            battle={battle}
            index={index}
            blows={blows}
            marked={!now && !outcome && (index === target || index === battle.turn)}
            onTarget={() => pick(index)}
          />
        ))}
        <p className="inn-commentary" role="status">
          {commentary}
        </p>
        <div ref={bar} className="inn-fight-bar">
          {!outcome && (
            <Actions
              inn={inn}
              battle={battle}
              target={target}
              waiting={now !== undefined}
              drawer={drawer}
              onDrawer={changeDrawer}
            />
          )}
        </div>
      </Menu>
      {outcome && !now && <Verdict battle={battle} outcome={outcome} />}
    </>
  );
}
