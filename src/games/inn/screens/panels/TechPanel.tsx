import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { TECH_IDS, type TechId } from '../../content/ids';
import { TECHS } from '../../content/techs';
import { HOUSE, PANEL_NAMES } from '../../content/text/house';
import { CRAFTS } from '../../content/text/progress';
import { dayOf } from '../../rules/calendar';
import { tierOf } from '../../rules/commands/progress';
import type { Inn } from '../../state';
import { useInn } from '../../store';
import { Act, Gold, Pixels } from '../parts';
import { perkText, useSay } from '../text';
import './ventures.css';

const TREE = { width: 1856, height: 800 };
const NODE = { width: 396, height: 88, across: 486, down: 101 };

const cornerOf = (tech: TechId): { left: number; top: number } => ({
  left: TECHS[tech].column * NODE.across,
  top: TECHS[tech].row * NODE.down,
});

const across = (length: number): string => `${(100 * length) / TREE.width}%`;
const down = (length: number): string => `${(100 * length) / TREE.height}%`;

/** In parts of the tree, which a touch screen stretches. */
function boxOf(tech: TechId): CSSProperties {
  const { left, top } = cornerOf(tech);
  return { left: across(left), top: down(top), width: across(NODE.width), height: down(NODE.height) };
}

function linkPath(from: TechId, to: TechId): string {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const [x1, y1, x2, y2] = [
    start.left + NODE.width,
    start.top + NODE.height / 2,
    end.left,
    end.top + NODE.height / 2,
  ];
  const middle = (x1 + x2) / 2;
  return `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`;
}

function Node({ inn, tech }: { inn: Inn; tech: TechId }): ReactElement {
  const say = useSay();
  const { name, perk, after } = TECHS[tech];
  const { price, days } = tierOf(tech);
  const built = inn.techs.includes(tech);
  const left = inn.project?.tech === tech ? inn.project.until - dayOf(inn) : null;
  const reachable = after.every((earlier) => inn.techs.includes(earlier));
  return (
    <Act
      command={{ type: 'invent', tech }}
      className={clsx(built ? 'built' : left !== null ? 'building' : reachable ? 'go' : 'far')}
      style={boxOf(tech)}
    >
      <Pixels name={`tech/${tech}`} zoom={3} />
      <span>
        <span className="inn-line">
          <b>{say(name)}</b>
          {built ? (
            <Pixels name="icon/tick" zoom={1.5} label={say(CRAFTS.built)} />
          ) : (
            left === null && <Gold amount={price} />
          )}
        </span>
        <span className="inn-line">
          <small>{perkText(say, perk)}</small>
          {!built && (
            <i>
              {left === null
                ? say(HOUSE.days, { count: days })
                : say(CRAFTS.left, { days: say(HOUSE.days, { count: Math.max(1, left) }) })}
            </i>
          )}
        </span>
      </span>
    </Act>
  );
}

export function TechPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  return (
    <>
      <h2>
        {say(PANEL_NAMES.tech)}
        <small>{say(CRAFTS.about)}</small>
      </h2>
      <div className="inn-tree">
        <svg aria-hidden viewBox={`0 0 ${TREE.width} ${TREE.height}`} preserveAspectRatio="none">
          {TECH_IDS.flatMap((tech) =>
            TECHS[tech].after.map((from) => (
              <path
                key={from + tech}
                d={linkPath(from, tech)}
                className={clsx(inn.techs.includes(from) && 'built')}
              />
            )),
          )}
        </svg>
        {TECH_IDS.map((tech) => (
          <Node key={tech} inn={inn} tech={tech} />
        ))}
      </div>
    </>
  );
}
