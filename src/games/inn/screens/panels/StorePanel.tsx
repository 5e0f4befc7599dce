import type { ReactElement } from 'react';
import { Switch } from '../../../../ui/fields';
import { BASKET, FOODS } from '../../content/foods';
import { FOOD_IDS, type FoodId } from '../../content/ids';
import { PANEL_NAMES } from '../../content/text/house';
import { GRADE_NAMES } from '../../content/text/names';
import { LOSSES, STAFF, STORE } from '../../content/text/panels';
import { dayOf } from '../../rules/calendar';
import { slotsOf } from '../../rules/facilities';
import { freeSlots, isStale, needsOf, portionsOf, shelfLife } from '../../rules/stock';
import { basketPrice, isSold, resaleOf, seasonFactor } from '../../rules/supplies';
import type { Inn } from '../../state';
import { useInn } from '../../store';
import { Act, attempt, Entry, Gauge, Pixels, Stepper } from '../parts';
import { useSay } from '../text';

const GRADES = [0, 1, 2] as const;

function FoodEntry({ inn, food }: { inn: Inn; food: FoodId }): ReactElement {
  const say = useSay();
  const { name } = FOODS[food];
  const { baskets, grade } = inn.standing[food];
  const count = portionsOf(inn, food);
  const days = shelfLife(inn, food);
  const season = seasonFactor(food, dayOf(inn));
  const stale = inn.stock[food].some((batch) => isStale(inn, food, batch));
  const facts = [STORE.portions, stale ? STORE.stale : days === Infinity ? STORE.forEver : STORE.keeps];
  if (season !== 1) facts.push(season < 1 ? STORE.cheap : STORE.dear);
  return (
    <Entry
      picture={<Pixels name={`food/${food}`} zoom={3} />}
      name={say(name)}
      aside={facts.map((fact) => say(fact, { count, days })).join(' · ')}
    >
      {isSold(food) && (
        <div className="inn-food">
          <Stepper
            what={say(STORE.standingOf, { food: name })}
            step={(by) => ({ type: 'setStanding', food, baskets: baskets + by })}
          >
            <small>{say(STORE.standing)}</small> {baskets}
          </Stepper>
          <Act repeats command={{ type: 'setGrade', food, grade: GRADES[(grade + 1) % GRADES.length]! }}>
            {say(GRADE_NAMES[grade]!)}
          </Act>
          <Act command={{ type: 'buyFood', food }} price={basketPrice(inn, food, grade)}>
            {say(STAFF.buy)}
          </Act>
          <Act
            command={{ type: 'sellFood', food }}
            price={resaleOf(inn, food, Math.min(BASKET, count || BASKET))}
          >
            {say(STAFF.sell)}
          </Act>
        </div>
      )}
    </Entry>
  );
}

export function StorePanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const used = new Set(inn.menu.flatMap((dish) => needsOf(dish).map(([food]) => food)));
  const list = (inUse: boolean): ReactElement => (
    <ul>
      {FOOD_IDS.filter((food) => used.has(food) === inUse).map((food) => (
        <FoodEntry key={food} inn={inn} food={food} />
      ))}
    </ul>
  );
  return (
    <>
      <h2>
        {say(PANEL_NAMES.store)}
        <Act command={{ type: 'restock' }}>{say(STORE.restock)}</Act>
      </h2>
      <Gauge
        icon="icon/basket"
        label={say(STORE.slots)}
        value={slotsOf(inn) - freeSlots(inn)}
        most={slotsOf(inn)}
        tone="cool"
      />
      <div className="inn-line" role="group" aria-label={say(STORE.grade)}>
        <small>{say(STORE.grade)}</small>
        {GRADES.map((grade) => (
          <Act
            key={grade}
            command={{ type: 'setGrade', grade }}
            aria-pressed={FOOD_IDS.every((food) => inn.standing[food].grade === grade)}
          >
            {say(GRADE_NAMES[grade]!)}
          </Act>
        ))}
      </div>
      <Switch
        label={say(STORE.managed)}
        value={inn.managedOrders}
        onChange={(on) => attempt({ type: 'manageOrders', on })}
      />
      {!inn.managedOrders && <p className="inn-warning">{say(LOSSES.orders)}</p>}
      <p className="inn-note">{say(STORE.about, { portions: BASKET })}</p>
      {list(true)}
      <h3>{say(STORE.unused)}</h3>
      {list(false)}
    </>
  );
}
