import { clsx } from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { STAGE } from '../../../../platform/viewport';
import { FOES } from '../../content/combat';
import type { FoeId, WorkerId } from '../../content/ids';
import { FIGHT } from '../../content/text/road';
import { isFoe, isWoundUp } from '../../rules/turns';
import { lookOf } from '../../scene/figures';
import type { Battle, Fighter, Inn } from '../../state';
import { Bar, Placed } from '../parts';
import { nameOf, useSay, type Say } from '../text';
import { ZOOM } from './Backdrop';
import type { ShownBlow } from './blows';
import { useSceneSize, type SceneSize } from './useSceneSize';

const FRAME_MS = 130;
/** Where feet stand, from the middle of the stage outwards, by place in their own side's line. */
const STANCES = [
  { x: 230, y: 740 },
  { x: 510, y: 690 },
  { x: 790, y: 760 },
];

export function fighterName(say: Say, inn: Inn, fighter: Fighter): string {
  return isFoe(fighter) ? say(FOES[fighter.who as FoeId].name) : nameOf(say, inn, fighter.who as WorkerId);
}

function stanceOf(
  { fighters }: Battle,
  index: number,
  { width, height }: SceneSize,
): { x: number; y: number } {
  const fighter = fighters[index]!;
  const rank = fighters.filter((other) => isFoe(other) === isFoe(fighter)).indexOf(fighter);
  const { x, y } = STANCES[rank % STANCES.length]!;
  // The ground is at the foot of the stage, whatever its shape.
  return {
    x: width / 2 + ((isFoe(fighter) ? x : -x) * width) / STAGE.width,
    y: height - (STAGE.height - y) * Math.max(1, height / STAGE.height),
  };
}

/** Plays a strike once, or idles for ever. */
function Sprite({ look, striking, idles }: { look: string; striking: boolean; idles: number }): ReactElement {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setFrame((was) => was + 1), striking ? FRAME_MS : 3 * FRAME_MS);
    return () => clearInterval(timer);
  }, [striking]);
  return (
    <Placed
      name={striking ? `${look}/strike/${Math.min(3, frame)}` : `${look}/idle/${frame % idles}`}
      zoom={ZOOM}
    />
  );
}

interface FighterFigureProps {
  inn: Inn;
  battle: Battle;
  index: number;
  blows: ShownBlow[];
  /** Whether it is an ally's turn, or a foe is the target. */
  marked: boolean;
  onTarget: () => void;
}

export function FighterFigure({
  inn,
  battle,
  index,
  blows,
  marked,
  onTarget,
}: FighterFigureProps): ReactElement {
  const say = useSay();
  const fighter = battle.fighters[index]!;
  const foe = isFoe(fighter);
  const [now, ...later] = blows;
  const life = later.find(({ on }) => on === index)?.was ?? fighter.life;
  const striking = now?.by === index && ['hit', 'crit', 'miss'].includes(now.result);
  const struck = now?.on === index ? now : undefined;
  const stage = useSceneSize();
  const { x, y } = stanceOf(battle, index, stage);
  const aim = striking ? stanceOf(battle, now.on, stage) : null;
  const name = fighterName(say, inn, fighter);
  const state =
    now || life === 0
      ? null
      : fighter.dazed
        ? FIGHT.dazed
        : isWoundUp(fighter)
          ? FIGHT.woundUp
          : fighter.guarding && FIGHT.guarding;
  const card = (
    <>
      <b>{name}</b>
      <Bar
        label={`${name} ${say(FIGHT.life)}`}
        value={life}
        most={fighter.fullLife}
        tone={life < fighter.fullLife / 3 ? 'bad' : 'good'}
      />
      <small>{`${life}/${fighter.fullLife}${foe ? '' : ` · ${say(FIGHT.energy, { count: fighter.energy })}`}`}</small>
    </>
  );
  return (
    <div
      className={clsx(
        'inn-fighter',
        foe ? 'foe' : 'ally',
        life === 0 && !struck && 'down',
        marked && 'marked',
      )}
      style={{ left: x, top: y }}
    >
      <div
        className="body"
        style={
          aim ? { translate: `${aim.x - x + (foe ? 150 : -150)}px ${aim.y - y}px`, zIndex: 1 } : undefined
        }
      >
        <div key={striking || struck ? now?.id : 'still'} className={clsx('pose', struck?.result)}>
          <Sprite
            look={foe ? `foe/${fighter.who}` : lookOf(inn, fighter.who as WorkerId)}
            striking={striking}
            idles={foe ? 2 : 4}
          />
        </div>
      </div>
      {struck && struck.amount > 0 && (
        <strong key={struck.id} className={struck.result} aria-hidden>
          {(struck.result === 'healed' ? '+' : '−') + struck.amount}
        </strong>
      )}
      {state && <em>{say(state)}</em>}
      {foe ? (
        <button
          type="button"
          className="tag focusable"
          aria-pressed={marked}
          disabled={fighter.life === 0}
          onClick={onTarget}
        >
          {card}
        </button>
      ) : (
        <div className="tag">{card}</div>
      )}
    </div>
  );
}
