import { memo, type ReactElement } from 'react';
import type { DishId } from '../../content/ids';
import type { Act } from '../../rules/command';
import { useControlName } from '../keyNames';
import { MoveButton } from '../night/MoveButton';
import { useText } from '../text';
import { Ammo, Buff, NoBuff, Stock } from './bottomParts';
import { Count } from './Count';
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
  const atNight = useHud((hud) => hud.night !== null);
  return <Ammo {...useHud((hud) => hud.ammo)} keyName={atNight ? nameOf('reload') : undefined} />;
}

/** In Mask Night the omelette's card counts the kills, and the mask's move takes this place. */
function KillsOrMove({ onAct }: BottomHudProps): ReactElement {
  const t = useText();
  const night = useHud((hud) => hud.night);
  if (night) return <MoveButton mask={night.mask} charge={night.charge} onUse={() => onAct?.('special')} />;
  return (
    <div className="well kills" role="group" aria-label={t('food.kills')}>
      <span>{t('food.kills')}</span>
      <Count of="kills" />
    </div>
  );
}

export const BottomHud = memo(function BottomHud({ onCook, onAct }: BottomHudProps): ReactElement {
  const t = useText();
  return (
    <section className="hud bottom-hud" aria-label={t('hud.bottom')}>
      <LiveStock />
      <LiveDishes onCook={onCook} />
      <LiveBuff />
      <KillsOrMove onAct={onAct} />
      <LiveAmmo />
    </section>
  );
});
