import type { ReactElement, ReactNode } from 'react';
import { DISHES, SPECIAL, TIERS } from '../../content/dishes';
import { FOODS } from '../../content/foods';
import { DISH_IDS, type DishId } from '../../content/ids';
import { HOUSE } from '../../content/text/house';
import { COURSE_NAMES, QUALITY_NAMES } from '../../content/text/names';
import { MENU } from '../../content/text/panels';
import { menuPlacesOf } from '../../rules/facilities';
import { researchADay } from '../../rules/menu';
import { sumOf } from '../../rules/numbers';
import { bandOf, canCook, qualityOf } from '../../rules/quality';
import { refusalOf } from '../../rules/reducer';
import { isInStock, needsOf } from '../../rules/stock';
import { costOf, expectedOrders } from '../../rules/supplies';
import { crewAtHome } from '../../rules/workers';
import type { Inn, Worker } from '../../state';
import { useInn } from '../../store';
import { Act, Bar, Entry, Pixels } from '../parts';
import { nameOf, useSay } from '../text';

interface DishProps {
  inn: Inn;
  dish: DishId;
}

/** How the cooks at the stove would do with the grades that are being bought. */
function Forecast({ inn, dish }: DishProps): ReactElement {
  const say = useSay();
  const needs = needsOf(dish);
  const bought =
    sumOf(needs, ([food, portions]) => inn.standing[food].grade * portions) /
    sumOf(needs, ([, portions]) => portions);
  const grade = dish === SPECIAL ? 2 : bought;
  const cooks = crewAtHome(inn, 'stove').filter((cook) => canCook(cook, dish));
  if (cooks.length === 0)
    return (
      <span className="inn-tag failed">
        {say(MENU.needsSkill, { skill: TIERS[DISHES[dish].difficulty].skill })}
      </span>
    );
  const bandBy = (cook: Worker): ReturnType<typeof bandOf> =>
    bandOf(qualityOf(inn, { cook, dish, grade, luck: 0.5 }));
  return (
    <>
      {[...new Set(cooks.map(bandBy))].map((band) => (
        <span
          key={band.id}
          className={`inn-tag ${band.id}`}
          title={cooks
            .filter((cook) => bandBy(cook) === band)
            .map(({ id }) => nameOf(say, inn, id))
            .join(say(HOUSE.comma))}
        >
          {`${say(QUALITY_NAMES[band.id])} ${Number((DISHES[dish].price * band.price).toFixed(1))}`}
        </span>
      ))}
    </>
  );
}

function DishEntry({
  inn,
  dish,
  note,
  action,
}: DishProps & { note?: string; action?: ReactNode }): ReactElement {
  const say = useSay();
  const { name, course, price } = DISHES[dish];
  const cost = dish === SPECIAL ? 0 : costOf(inn, dish).toFixed(1);
  return (
    <Entry
      picture={<Pixels name={`dish/${dish}`} zoom={4} />}
      name={say(name)}
      aside={say(COURSE_NAMES[course])}
    >
      <p className="inn-line">
        <small>{say(MENU.figures, { price, cost })}</small>
        {needsOf(dish).map(([food, portions]) => (
          <Pixels
            key={food}
            name={`food/${food}`}
            zoom={1.5}
            label={`${say(FOODS[food].name)} ×${portions}`}
          />
        ))}
      </p>
      <p className="inn-line">
        <Forecast inn={inn} dish={dish} />
        <small>{note}</small>
        {action}
      </p>
    </Entry>
  );
}

function Unknown({ inn, dish }: DishProps): ReactElement {
  const say = useSay();
  const { name, difficulty, fame } = DISHES[dish];
  const { fee, kitchen, study } = TIERS[difficulty];
  const command = { type: 'research', dish } as const;
  const refusal = refusalOf(inn, command);
  if (refusal === 'fame' || refusal === 'kitchen') {
    const needs =
      refusal === 'fame' ? say(HOUSE.needsFame, { fame }) : say(MENU.needsKitchen, { level: kitchen });
    return (
      <Entry
        className="locked"
        picture={<Pixels name={`dish/${dish}`} zoom={3} />}
        name={say(name)}
        aside={needs}
      />
    );
  }
  const daily = researchADay(inn);
  const action = (
    <Act command={command} price={fee}>
      {say(MENU.toResearch)}
    </Act>
  );
  return (
    <DishEntry
      inn={inn}
      dish={dish}
      action={action}
      note={daily > 0 ? say(HOUSE.days, { count: Math.ceil(study / daily) }) : undefined}
    />
  );
}

export function MenuPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const { menu, recipes, research } = inn;
  const orders = expectedOrders(inn);
  const spare = recipes.filter((dish) => !menu.includes(dish));
  const unknown = DISH_IDS.filter(
    (dish) => !recipes.includes(dish) && dish !== SPECIAL && dish !== research?.dish,
  );
  const toggle = (dish: DishId, on: boolean): ReactElement => (
    <Act command={{ type: 'setMenu', dish, on }} className={on ? 'go' : undefined}>
      {say(on ? MENU.add : MENU.remove)}
    </Act>
  );
  return (
    <>
      <h2>{say(MENU.onMenu, { used: menu.length, places: menuPlacesOf(inn) })}</h2>
      <ul>
        {isInStock(inn, SPECIAL) && <DishEntry inn={inn} dish={SPECIAL} note={say(MENU.special)} />}
        {menu.map((dish) => {
          const count = Math.round(orders.get(dish) ?? 0);
          const note = isInStock(inn, dish) ? say(MENU.orders, { count }) : say(MENU.soldOut);
          return <DishEntry key={dish} inn={inn} dish={dish} note={note} action={toggle(dish, false)} />;
        })}
      </ul>
      {spare.length > 0 && <h3>{say(MENU.known)}</h3>}
      <ul>
        {spare.map((dish) => (
          <DishEntry key={dish} inn={inn} dish={dish} action={toggle(dish, true)} />
        ))}
      </ul>
      <p className="inn-note">{say(MENU.qualityAbout)}</p>
      {(research ?? unknown[0]) && <h3>{say(MENU.toResearch)}</h3>}
      <ul>
        {research && (
          <Entry
            picture={<Pixels name="icon/research" zoom={3} />}
            name={say(MENU.researching, { dish: DISHES[research.dish].name })}
          >
            <Bar
              label={say(MENU.toResearch)}
              value={research.done}
              most={TIERS[DISHES[research.dish].difficulty].study}
              tone="cool"
            />
          </Entry>
        )}
        {unknown
          .toSorted((a, b) => DISHES[a].fame - DISHES[b].fame)
          .map((dish) => (
            <Unknown key={dish} inn={inn} dish={dish} />
          ))}
      </ul>
    </>
  );
}
