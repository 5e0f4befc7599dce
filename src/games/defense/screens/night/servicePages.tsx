import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { ServiceRuleSet } from '../../rules/night/service/run';
import { LockNote } from '../career/LockNote';
import { aboutCart, cartPicture } from '../counter/carts';
import { Price } from '../counter/parts';
import { Picture } from '../Picture';
import { useText } from '../text';
import { LongPage } from './LongPage';
import './servicePages.css';

interface PageProps {
  rules: ServiceRuleSet;
}

export function Serving({ rules }: PageProps): ReactElement {
  const t = useText();
  const { tables, tips } = rules.service;
  const lessons = [
    ['orders', 'portrait-diner', {}],
    ['mist', 'portrait-ghost', { seconds: tables.noticeSeconds }],
    ['bands', 'tips', { most: tips.bands.length, seconds: tips.fadeSeconds }],
    ['streak', 'streak', tips.streak],
    ['counter', 'counter', {}],
    ['takings', 'upgrade-luckyCat', {}],
  ] as const;
  return (
    <ul className="entries lesson-entries">
      {lessons.map(([lesson, picture, numbers]) => (
        <li key={lesson}>
          <Picture name={picture} />
          <h3>{t(`serving.${lesson}.title`)}</h3>
          <p>{t(`serving.${lesson}`, numbers)}</p>
        </li>
      ))}
    </ul>
  );
}

export function Carts({ rules }: PageProps): ReactElement {
  const [t, say] = [useText(), useSay()];
  const { spots, tradeIn } = rules.service.counter;
  return (
    <LongPage label={t('almanac.carts')}>
      <ul className="entries cart-entries">
        {rules.carts.map(({ id, prices }) => (
          <li key={id}>
            <h3>{t(`cart.${id}.name`)}</h3>
            <LockNote id={id} />
            {([1, 2] as const).map((level) => (
              <p key={level}>
                <Picture name={cartPicture({ id, level })} />
                <span>{aboutCart(rules, { id, level }, say)}</span>
                <Price price={prices[level - 1]!} />
              </p>
            ))}
          </li>
        ))}
        <li className="about-carts">
          {t('almanac.cartsHow', { spots: spots.length, percent: Math.round(tradeIn * 100) })}
        </li>
      </ul>
    </LongPage>
  );
}
