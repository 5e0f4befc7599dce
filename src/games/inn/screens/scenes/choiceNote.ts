import { FOODS } from '../../content/foods';
import type { Choice } from '../../content/stories/script';
import { HOUSE } from '../../content/text/house';
import { NEEDS } from '../../content/text/stories';
import { holds } from '../../rules/conditions';
import { foodSpentBy, isOpenTo, wholeBasketsOf } from '../../rules/passages';
import type { Inn } from '../../state';
import { needsText } from '../needs';
import type { Say } from '../text';

/** What a closed choice lacks, or what an open one uses or commits the player to. */
export function choiceNote(say: Say, inn: Inn, choice: Choice): string {
  const { needs = {}, lacking, note, effects } = choice;
  const comma = say(HOUSE.comma);
  const spent = foodSpentBy(choice).map(([id, count]) => ({
    what: say(NEEDS.food, { food: FOODS[id].name, count }),
    count,
    held: wholeBasketsOf(inn, id),
  }));
  if (isOpenTo(inn, choice)) {
    if (note) return say(note);
    return spent.length > 0 ? say(NEEDS.uses, { what: spent.map(({ what }) => what).join(comma) }) : '';
  }
  const short = spent
    .filter(({ count, held }) => held < count)
    .map(({ what, held }) => say(NEEDS.held, { what, held }));
  const rest = { ...needs, gold: Math.max(-(effects.gold ?? 0), needs.gold ?? 0) };
  if (holds(inn, rest)) return say(NEEDS.needs, { what: short.join(comma) });
  return [lacking ? say(NEEDS.needs, { what: lacking }) : needsText(say, inn, rest), ...short].join(comma);
}
