import type { ReactElement } from 'react';
import type { Phrase } from '../../../kernel/text';
import { DISHES } from '../content/dishes';
import { FOODS } from '../content/foods';
import { GEAR } from '../content/gear';
import { ITEMS } from '../content/items';
import { PEOPLE } from '../content/staff';
import type { Effects } from '../content/stories/script';
import { HOUSE } from '../content/text/house';
import { STAFF, TODAY } from '../content/text/panels';
import { AXIS_ENDS, GAINS } from '../content/text/stories';
import { entriesOf } from '../rules/numbers';
import { workerOf } from '../rules/workers';
import type { Inn } from '../state';
import { useInn } from '../store';
import { Pixels } from './parts';
import { perkText, useSay, type Say } from './text';

type Gauge = 'gold' | 'reputation' | 'satisfaction' | 'cleanliness' | 'repair' | 'mood' | 'fatigue' | 'exp';
type Chip = [icon: string, text: string];

const GAUGES: Record<Gauge, [icon: string, name: Phrase]> = {
  gold: ['gold', HOUSE.gold],
  reputation: ['reputation', HOUSE.reputation],
  satisfaction: ['satisfaction', HOUSE.satisfaction],
  cleanliness: ['broom', TODAY.cleanliness],
  repair: ['mallet', TODAY.repair],
  mood: ['mood', STAFF.mood],
  fatigue: ['fatigue', STAFF.fatigue],
  exp: ['star', GAINS.exp],
};

function chipsOf(say: Say, inn: Inn, effects: Effects): Chip[] {
  const {
    affection = {},
    personality = {},
    food = {},
    items = [],
    gear,
    recipe,
    boon,
    unlockEmployee,
  } = effects;
  const moved = (icon: string, name: Phrase, change = 0): Chip[] =>
    change ? [[icon, `${say(name)} ${change < 0 ? '−' : '+'}${Math.abs(change).toLocaleString('en')}`]] : [];
  const chips = [
    ...entriesOf(GAUGES).flatMap(([key, [icon, name]]) => moved(`icon/${icon}`, name, effects[key])),
    ...entriesOf(affection).flatMap(([who, change]) =>
      workerOf(inn, who) ? moved('icon/heart', PEOPLE[who].name, change) : [],
    ),
    ...entriesOf(personality).flatMap(([axis, change]) => moved('icon/charisma', AXIS_ENDS[axis][1], change)),
    ...entriesOf(food).flatMap(([id, baskets]) => moved(`food/${id}`, FOODS[id].name, baskets)),
    ...[...new Set(items)].flatMap((id) =>
      moved(`item/${id}`, ITEMS[id].name, items.filter((other) => other === id).length),
    ),
  ];
  if (gear) chips.push([`gear/${gear}`, say(GEAR[gear].name)]);
  if (recipe) chips.push([`dish/${recipe}`, say(GAINS.recipe, { dish: DISHES[recipe].name })]);
  if (boon)
    chips.push([
      'icon/time',
      say(GAINS.boon, { perk: perkText(say, [boon.kind, boon.times - 1]), count: boon.days }),
    ]);
  if (unlockEmployee && !workerOf(inn, unlockEmployee))
    chips.push(['icon/staff', say(GAINS.candidate, { who: PEOPLE[unlockEmployee].name })]);
  return chips;
}

/** What a story, a fight or a journey changed. */
export function Gains({ effects }: { effects: Effects }): ReactElement | null {
  const chips = chipsOf(useSay(), useInn(), effects);
  if (chips.length === 0) return null;
  return (
    <span className="inn-chips">
      {chips.map(([icon, text]) => (
        <span key={text}>
          <Pixels name={icon} zoom={1.5} />
          {text}
        </span>
      ))}
    </span>
  );
}
