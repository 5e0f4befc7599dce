import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import { hasService } from '../../rules/night/service/run';
import { entryOf } from '../../rules/ruleSet';
import { ruleSetOf, useRules } from '../../rulesStore';
import type { SavedRun } from '../../saveSection';
import { cartPicture } from '../counter/carts';
import { Picture } from '../Picture';
import { useText } from '../text';
import { useShownRules } from '../tweakedRules';

const IN_A_ROW = 4;

/** The carts and charms that he had at the night's end, and what each had done. */
export function CartDeeds({ run }: { run: SavedRun }): ReactElement | null {
  const [t, say] = [useText(), useSay()];
  const rules = useShownRules(useRules(({ night }) => ruleSetOf(run.rules) ?? night));
  const { carts = [], charms = [] } = run.score.service ?? {};
  if (carts.length + charms.length === 0 || !hasService(rules)) return null;
  const wares = [
    ...carts.map((cart) => ({
      ...entryOf(rules.carts, cart.id),
      picture: cartPicture(cart),
      count: cart.deeds,
    })),
    ...charms.map(({ id, deeds }) => ({
      ...entryOf(rules.charms, id),
      picture: `charm-${id}`,
      count: deeds,
    })),
  ];
  // With a verdict and a note as well, a second row can be more than the screen holds.
  const isLong = wares.length > IN_A_ROW;
  return (
    <ul
      className={clsx('cart-deeds', isLong && 'scrolls')}
      tabIndex={isLong ? 0 : undefined}
      aria-label={t(charms.length > 0 ? 'results.wares' : 'service.carts')}
    >
      {wares.map(({ id, name, deed, picture, count }) => (
        <li key={id}>
          <Picture name={picture} alt={say(name)} />
          <b aria-hidden>{say(name)}</b>
          <span>{say(deed, { count })}</span>
        </li>
      ))}
    </ul>
  );
}
