import { clsx } from 'clsx';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { Tabs } from '../../../../ui/fields';
import { FIRST_FURNISHING_COLUMN } from '../../content/furnishings';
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
import { GreatWorks } from './GreatWorks';
import './ventures.css';

const TREE = { width: 1856, height: 800 };
const NODE = { width: 396, height: 88, across: 486, down: 101 };

const PAGES = ['techniques', 'furnishings', 'greatWorks'] as const;
type Page = (typeof PAGES)[number];
const COLUMNS_A_PAGE = FIRST_FURNISHING_COLUMN;

const pageOf = (tech: TechId): Page => PAGES[Math.floor(TECHS[tech].column / COLUMNS_A_PAGE)] ?? 'greatWorks';

const cornerOf = (tech: TechId): { left: number; top: number } => ({
  left: (TECHS[tech].column % COLUMNS_A_PAGE) * NODE.across,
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

function Tree({ inn, page }: { inn: Inn; page: Page }): ReactElement {
  const techs = TECH_IDS.filter((tech) => pageOf(tech) === page);
  return (
    <div className="inn-tree">
      <svg aria-hidden viewBox={`0 0 ${TREE.width} ${TREE.height}`} preserveAspectRatio="none">
        {techs.flatMap((tech) =>
          TECHS[tech].after.map((from) => (
            <path
              key={from + tech}
              d={linkPath(from, tech)}
              className={clsx(inn.techs.includes(from) && 'built')}
            />
          )),
        )}
      </svg>
      {techs.map((tech) => (
        <Node key={tech} inn={inn} tech={tech} />
      ))}
    </div>
  );
}

export function TechPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const [page, setPage] = useState<Page>(inn.project ? pageOf(inn.project.tech) : 'techniques');
  return (
    <>
      <h2>
        {say(PANEL_NAMES.tech)}
        <small>{say(CRAFTS.about)}</small>
        <Tabs
          label={say(PANEL_NAMES.tech)}
          value={page}
          options={PAGES}
          nameOf={(each) => say(CRAFTS[each])}
          onChange={setPage}
        />
      </h2>
      {page === 'greatWorks' ? <GreatWorks inn={inn} /> : <Tree inn={inn} page={page} />}
    </>
  );
}
