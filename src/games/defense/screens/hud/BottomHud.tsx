import { memo, type ReactElement } from 'react';
import type { DishId } from '../../content/ids';
import type { Act } from '../../rules/command';
import { useControlName } from '../keyNames';
import { SCREENS } from '../modes';
import { useText } from '../text';
import { Ammo, Buff, NoBuff, Stock } from './bottomParts';
import { DishCard } from './DishCard';
import { useHud } from './slice';
import './hud.css';
import './kitchen.css';

interface BottomHudProps {
  onCook?: (dish: DishId) => void;
  onAct?: (act: Act) => void;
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
  const nameOf = useControlName();
  const { showsReloadKey } = SCREENS[useHud((hud) => hud.mode)];
  return <Ammo {...useHud((hud) => hud.ammo)} keyName={showsReloadKey ? nameOf('reload') : undefined} />;
}

export const BottomHud = memo(function BottomHud({ onCook, onAct }: BottomHudProps): ReactElement {
  const t = useText();
  const { Corner } = SCREENS[useHud((hud) => hud.mode)];
  return (
    <section className="hud bottom-hud" aria-label={t('hud.bottom')}>
      <LiveStock />
      <LiveDishes onCook={onCook} />
      <LiveBuff />
      <Corner onAct={onAct} />
      <LiveAmmo />
    </section>
  );
});
