import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import { hasService } from '../../rules/night/service/run';
import { entryOf } from '../../rules/ruleSet';
import { ruleSetOf, useRules } from '../../rulesStore';
import type { SavedRun } from '../../saveSection';
import { cartPicture } from '../counter/carts';
import { Picture } from '../Picture';
import { useText } from '../text';

/** The carts that stood at the night's end, and what each had done. */
export function CartDeeds({ run }: { run: SavedRun }): ReactElement | null {
  const [t, say] = [useText(), useSay()];
  const rules = useRules(({ night }) => ruleSetOf(run.rules) ?? night);
  const carts = run.score.service?.carts ?? [];
  if (carts.length === 0 || !hasService(rules)) return null;
  return (
    <ul className="cart-deeds" aria-label={t('service.carts')}>
      {carts.map((cart) => (
        <li key={cart.id}>
          <Picture name={cartPicture(cart)} />
          <b>{t(`cart.${cart.id}.name`)}</b>
          <span>{say(entryOf(rules.carts, cart.id).deed, { count: cart.deeds })}</span>
        </li>
      ))}
    </ul>
  );
}
