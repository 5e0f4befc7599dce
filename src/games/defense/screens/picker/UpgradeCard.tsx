import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { pictureUrl } from '../../pictures';
import { everyOne } from '../../rules/names';
import { RULE_SETS } from '../../rules/ruleSets';
import { useText } from '../text';
import './picker.css';
import './touch.css';

/** Flat and plain on purpose: each of these can be edited in React DevTools. */
export interface UpgradeCardProps {
  name: string;
  blurb: string;
  /** The id of the upgrade whose illustration it shows. */
  picture: string;
  boss: boolean;
  stacks: number;
  /** 0 when it stacks without limit. */
  maxStacks: number;
  stat: string;
  now: string;
  next: string;
  /** A second line, for upgrades that change two numbers. Empty otherwise. */
  secondStat: string;
  secondNow: string;
  secondNext: string;
  /** Mask Night's cards: `common`, `rare`, `legendary` or `evolution`, which colours the frame. */
  rarity?: string;
  /** The rarity and school, in words. */
  tag?: string;
  recipe?: string;
  completesRecipe?: boolean;
  onPick?: () => void;
}

export function Change({ stat, now, next }: Pick<UpgradeCardProps, 'stat' | 'now' | 'next'>): ReactElement {
  return (
    <span className="change">
      <span>{stat}</span>
      <span className="change-numbers">
        <span>{`${now} → `}</span>
        <b>{next}</b>
      </span>
    </span>
  );
}

export function UpgradeCard(props: UpgradeCardProps): ReactElement {
  const { name, blurb, picture, boss, stacks, maxStacks, stat, now, next, secondStat, onPick } = props;
  const t = useText();
  // A half-typed id in DevTools must not crash the screen.
  const drawn = everyOne(RULE_SETS, 'upgrade').some(({ id }) => id === picture);
  return (
    <button
      type="button"
      className={clsx('card', boss && 'boss', props.rarity && ['night-card', props.rarity])}
      onClick={onPick}
      onMouseMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
    >
      <span className="card-picture">{drawn && <img src={pictureUrl(`upgrade-${picture}`)} alt="" />}</span>
      <strong className="card-name">{name}</strong>
      <span className="card-blurb">{blurb}</span>
      <span className="card-changes">
        <Change stat={stat} now={now} next={next} />
        {secondStat && <Change stat={secondStat} now={props.secondNow} next={props.secondNext} />}
      </span>
      {props.recipe && (
        <span className={clsx('card-recipe', props.completesRecipe && 'complete')}>{props.recipe}</span>
      )}
      {props.tag && <span className="offer-tag">{props.tag}</span>}
      <span className="card-stacks">
        {t(maxStacks > 0 ? 'card.ownedOf' : 'card.owned', { stacks, maxStacks })}
      </span>
    </button>
  );
}
