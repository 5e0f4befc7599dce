import { clsx } from 'clsx';
import { memo, type ReactElement } from 'react';
import { useSettings } from '../../../../platform/settings';
import type { DishId } from '../../content/ids';
import type { Act } from '../../rules/command';
import { useControlName } from '../keyNames';
import { SCREENS } from '../modes';
import { useText } from '../text';
import { Ammo, Buff, NoBuff, Stock } from './bottomParts';
import { useChosenDish } from './chosenDish';
import { DishCard } from './DishCard';
import { useHud } from './slice';
import './hud.css';
import './kitchen.css';
import './dishCard.css';
import './touchHud.css';
import './touchCards.css';
import '../orders.css';
import './orderedDish.css';

interface BottomHudProps {
  onCook?: (dish: DishId) => void;
  onAct?: (act: Act) => void;
}

function LiveStock(): ReactElement {
  return <Stock {...useHud((hud) => hud.stock)} slots={useHud((hud) => hud.boothSlots)} />;
}

function LiveDishes({ onCook }: BottomHudProps): ReactElement[] {
  const nameOf = useControlName();
  const dishes = useHud((hud) => hud.dishes);
  const chosen = useChosenDish();
  return dishes.map((view) => (
    <DishCard
      key={view.dish}
      {...view}
      keyName={nameOf(view.dish)}
      chosen={view.dish === chosen}
      onCook={onCook}
    />
  ));
}

function LiveBuff(): ReactElement {
  const buff = useHud((hud) => hud.buff);
  return buff ? <Buff {...buff} /> : <NoBuff />;
}

function LiveAmmo({ onAct }: BottomHudProps): ReactElement {
  const nameOf = useControlName();
  const { reloadsByHand } = SCREENS[useHud((hud) => hud.mode)];
  const byHand = reloadsByHand && { keyName: nameOf('reload'), onReload: () => onAct?.('reload') };
  return <Ammo {...useHud((hud) => hud.ammo)} {...byHand} />;
}

export const BottomHud = memo(function BottomHud({ onCook, onAct }: BottomHudProps): ReactElement {
  const t = useText();
  const leftHanded = useSettings((settings) => settings.leftHanded);
  const { Corner } = SCREENS[useHud((hud) => hud.mode)];
  return (
    <section className={clsx('hud bottom-hud', leftHanded && 'left-handed')} aria-label={t('hud.bottom')}>
      <LiveStock />
      <LiveDishes onCook={onCook} />
      <LiveBuff />
      <Corner onAct={onAct} />
      <LiveAmmo onAct={onAct} />
    </section>
  );
});
