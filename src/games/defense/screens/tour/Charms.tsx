import { useState, type ReactElement } from 'react';
import { useSay, type Say } from '../../../../platform/language';
import type { CharmId } from '../../content/night/tour';
import type { Charm } from '../../rules/night/service/definitions';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import type { CounterView } from '../../rules/night/service/view';
import { entryOf } from '../../rules/ruleSet';
import { CounterButton, Price } from '../counter/parts';
import { Picture } from '../Picture';
import { useText } from '../text';
import './charms.css';

export function aboutCharm({ about, numbers }: Charm, say: Say): string {
  return say(about, { ...numbers });
}

interface CharmCardProps {
  charm: Charm;
  price: number;
  owned?: boolean;
  /** Left out while he cannot buy it. */
  onBuy?: () => void;
}

export function CharmCard({ charm, price, owned, onBuy }: CharmCardProps): ReactElement {
  const [t, say] = [useText(), useSay()];
  return (
    <CounterButton className="counter-ware cart-card charm-card" aria-disabled={!onBuy} onClick={onBuy}>
      <span className="cart-stand">
        <Picture name={`charm-${charm.id}`} />
      </span>
      <b className="ware-name">{say(charm.name)}</b>
      <span className="ware-about">{aboutCharm(charm, say)}</span>
      {owned ? (
        <span className="price-tag none">{t('charms.bought')}</span>
      ) : (
        <Price price={price} dear={!onBuy} />
      )}
    </CounterButton>
  );
}

interface CharmsProps {
  counter: CounterView;
  rules: ServiceRuleSet;
  onAnswer: (id: string) => void;
}

export function CharmShelf({ counter, rules, onAnswer }: CharmsProps): ReactElement {
  const t = useText();
  return (
    <div className="cart-shelf" role="group" aria-label={t('charms.title')}>
      {counter.charmsOnSale.map((id) => (
        <CharmCard
          key={id}
          charm={entryOf(rules.charms, id)}
          price={counter.asked[id]![0]!}
          owned={counter.charms.includes(id)}
          onBuy={counter.picks[`charm:${id}`] === undefined ? undefined : () => onAnswer(`charm:${id}`)}
        />
      ))}
    </div>
  );
}

/** His own. One press reads a charm, and a second sells it. */
export function CharmRack({ counter, rules, onAnswer }: CharmsProps): ReactElement {
  const [t, say] = [useText(), useSay()];
  const [held, setHeld] = useState<CharmId | null>(null);
  const { slots } = rules.service.charms;
  const { charms, prices } = counter;
  const advice = charms.length === 0 ? 'howTo' : charms.length < slots ? 'howToMore' : 'full';
  const press = (id: CharmId): void => (id === held ? onAnswer(`sell:${id}`) : setHeld(id));
  return (
    <div className="charm-rack" role="group" aria-label={t('charms.tab', { count: charms.length, slots })}>
      <p className="charm-caption" role="status">
        {held && charms.includes(held) ? aboutCharm(entryOf(rules.charms, held), say) : t(`charms.${advice}`)}
      </p>
      {Array.from({ length: slots }, (_, slot) => {
        const id = charms[slot];
        const price = id === held ? prices[`sell:${id}`] : undefined;
        // By its slot, so that the focus stays when a charm is sold.
        return id ? (
          <CounterButton
            key={slot}
            className="charm-slot"
            onClick={() => press(id)}
            onBlur={() => setHeld(null)}
          >
            <Picture key={id} name={`charm-${id}`} />
            {price === undefined ? (
              <b>{t(`charm.${id}.name`)}</b>
            ) : (
              <span>
                {t('charms.sell')} <Price price={price} />
              </span>
            )}
          </CounterButton>
        ) : (
          <CounterButton
            key={slot}
            className="charm-slot charm-free"
            aria-label={t('charms.free')}
            aria-disabled
          />
        );
      })}
    </div>
  );
}
