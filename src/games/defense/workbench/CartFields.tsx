import type { ReactElement } from 'react';
import type { PlacedCart, ServiceRuleSet } from '../rules/night/service/run';
import { idsOf } from '../rules/ruleSet';
import { useText as useGameText } from '../screens/text';
import { FormRow } from './FormRow';
import { useText } from './text';

type Carts = readonly (PlacedCart | null)[];

interface CartFieldsProps {
  rules: ServiceRuleSet;
  carts: Carts;
  onChange: (carts: Carts) => void;
}

/** What stands on each spot. Choosing the same cart again changes its level, and no cart stands on two. */
export function CartFields({ rules, carts, onChange }: CartFieldsProps): ReactElement[] {
  const [t, gameText] = [useText(), useGameText()];
  const standing = rules.service.counter.spots.map((_, spot) => carts[spot] ?? null);
  return standing.map((there, spot) => {
    const label = gameText('counter.spot', { spot: spot + 1 });
    const place = (id: string): void => {
      const level = there?.id === id && there.level === 1 ? 2 : 1;
      const others = standing.map((cart) => (cart?.id === id ? null : cart));
      onChange(others.with(spot, id === 'noCart' ? null : { id, level }));
    };
    const nameOf = (id: string): string =>
      id === 'noCart'
        ? t('noCart')
        : gameText(`cart.${id}.name`) + (there?.id === id && there.level === 2 ? ' +' : '');
    return (
      <FormRow
        key={spot}
        label={label}
        options={['noCart', ...idsOf(rules.carts)]}
        value={there?.id ?? 'noCart'}
        onChange={place}
        nameOf={nameOf}
      />
    );
  });
}
