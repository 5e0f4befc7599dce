import { FOODS } from '../../content/foods';
import type { Choice } from '../../content/stories/script';
import { HOUSE } from '../../content/text/house';
import { NEEDS } from '../../content/text/stories';
import { holds } from '../../rules/conditions';
import { foodSpentBy, isOpenTo, wholeBasketsOf } from '../../rules/passages';
import type { Inn } from '../../state';
import { needsText } from '../needs';
import type { Say } from '../text';

/** What a closed choice lacks, or the food that an open one uses. */
export function choiceNote(say: Say, inn: Inn, choice: Choice): string {
  const { needs = {}, lacking, effects } = choice;
  const comma = say(HOUSE.comma);
  const spent = foodSpentBy(choice).map(([id, baskets]) => ({
    food: FOODS[id].name,
    baskets,
    held: wholeBasketsOf(inn, id),
  }));
  if (isOpenTo(inn, choice))
    return spent.length > 0
      ? say(NEEDS.uses, { what: spent.map((each) => say(NEEDS.food, each)).join(comma) })
      : '';
  const short = spent.filter(({ baskets, held }) => held < baskets).map((each) => say(NEEDS.foodShort, each));
  const rest = { ...needs, gold: Math.max(-(effects.gold ?? 0), needs.gold ?? 0) };
  if (holds(inn, rest)) return say(NEEDS.needs, { what: short.join(comma) });
  return [lacking ? say(NEEDS.needs, { what: lacking }) : needsText(say, inn, rest), ...short].join(comma);
}
