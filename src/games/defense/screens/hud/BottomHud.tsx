import { memo, type ReactElement } from 'react';
import type { DishId } from '../../content/ids';
import { useControlName } from '../keyNames';
import { useText } from '../text';
import { Ammo, Buff, NoBuff, Stock } from './bottomParts';
import { Count } from './Count';
import { DishCard } from './DishCard';
import { useHud } from './slice';
import './hud.css';
import './kitchen.css';

interface BottomHudProps {
  onCook?: (dish: DishId) => void;
}

function LiveStock(): ReactElement {
  return <Stock {...useHud((hud) => hud.stock)} />;
}

function LiveDishes({ onCook }: BottomHudProps): ReactElement[] {
  const nameOf = useControlName();
  const dishes = useHud((hud) => hud.dishes);
  return dishes.map((view) => (
    <DishCard key={view.dish} {...view} keyName={nameOf(view.dish)} onCook={onCook} />
  ));
}

function LiveBuff(): ReactElement {
  const buff = useHud((hud) => hud.buff);
  return buff ? <Buff {...buff} /> : <NoBuff />;
}

function LiveAmmo(): ReactElement {
  return <Ammo {...useHud((hud) => hud.ammo)} />;
}

export const BottomHud = memo(function BottomHud({ onCook }: BottomHudProps): ReactElement {
  const t = useText();
  return (
    <section className="hud bottom-hud" aria-label={t('hud.bottom')}>
      <LiveStock />
      <LiveDishes onCook={onCook} />
      <LiveBuff />
      <div className="well kills" role="group" aria-label={t('food.kills')}>
        <span>{t('food.kills')}</span>
        <Count of="kills" />
      </div>
      <LiveAmmo />
    </section>
  );
});
