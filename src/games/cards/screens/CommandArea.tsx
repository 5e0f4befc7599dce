import type { ReactElement, ReactNode } from 'react';
import { battleOf, type Battle, type Reason, type Term } from '../rules/battle';
import { cardOf, SLOTS, type Game, type Ruled } from '../rules/game';
import { readyCard } from '../rules/plans';
import type { Stat } from './describe';
import { slotSpot, styleAt } from './layout';
import { Icon } from './pictures';
import { useText, type Say } from './text';
import type { Table } from './useTable';

function noteOn({ reason, needs = 0, has = 0 }: Term, t: Say): string {
  if (reason === 'physicalImmune' || reason === 'magicImmune') return t('term.immune');
  const explained = [
    'tooHeavy',
    'tooJunior',
    'withWeapon',
    'withSpell',
    'withFood',
    'perHero',
    'perRank',
    'perLight',
    'vsBeast',
    'vsUndead',
    'armour',
    'weaken',
  ] as const satisfies Reason[];
  const key = explained.find((each) => each === reason);
  return key ? t(`term.${key}`, { needs, has }) : '';
}

function TermRow({
  icon,
  name,
  note,
  amount,
}: {
  icon: Stat;
  name: string;
  note?: string;
  amount: number;
}): ReactElement {
  return (
    <li className={amount > 0 ? undefined : 'against'}>
      <Icon of={icon} />
      <span>
        {name} <small>{note}</small>
      </span>
      <b>{amount < 0 ? `−${-amount}` : `+${amount}`}</b>
    </li>
  );
}

export function Sum({ game, battle }: { game: Ruled; battle: Battle }): ReactElement {
  const t = useText();
  const { physical, magic, light, halvedBy, attack, hp, heroesShort, wins } = battle;
  const darkness = game.rules.darknessPerLight * (light.needs - light.has);
  const lines = (terms: Term[], icon: Stat): ReactElement[] =>
    terms.map((term, index) => (
      <TermRow
        key={icon + index}
        icon={icon}
        name={t(cardOf(game, term.piece).name)}
        note={noteOn(term, t)}
        amount={term.amount}
      />
    ));
  return (
    <>
      <ul>
        {lines(physical, 'attack')}
        {darkness > 0 && <TermRow icon="dark" name={t('term.dark', light)} amount={-darkness} />}
        {darkness > light.lost && (
          <TermRow icon="attack" name={t('term.floor')} amount={darkness - light.lost} />
        )}
        {lines(magic, 'magic')}
        {halvedBy > 0 && <TermRow icon="shield" name={t('term.halve')} amount={-halvedBy} />}
      </ul>
      <p className={wins ? 'verdict wins' : 'verdict'}>
        {heroesShort > 0
          ? t('why.heroes', { count: heroesShort })
          : t(wins ? 'fight.wins' : 'fight.loses', { attack, hp })}
      </p>
    </>
  );
}

function hintFor(game: Game, t: Say): string {
  if (game.phase === 'over') return '';
  if (game.hand.some((piece) => cardOf(game, piece).hero)) return t('fight.empty');
  const drawer = readyCard(game, 'draw');
  return drawer ? t('fight.drawHero', { name: t(cardOf(game, drawer).name) }) : t('fight.noHeroes');
}

/** The three empty slots, and the live sum of whatever lies on them. */
export function CommandArea({
  table: { game, rank, loadout },
  magnifier,
}: {
  table: Table;
  magnifier?: ReactNode;
}): ReactElement {
  const t = useText();
  return (
    <section className="command" aria-label={t('area.command')}>
      <h2>{t('area.command')}</h2>
      {SLOTS.map((slot) => (
        <p key={slot} className={`slot for-${slot}`} style={styleAt(slotSpot(slot))}>
          {!loadout[slot] && t(`slot.${slot}`)}
        </p>
      ))}
      <div className="sum" role="status">
        <h3>
          {rank
            ? t('fight.against', { name: t(cardOf(game, game.hall[rank - 1]!).name) })
            : t('fight.cleared')}
        </h3>
        {rank &&
          (loadout.hero ? (
            <Sum game={game} battle={battleOf(game, rank, loadout)} />
          ) : (
            <p>{hintFor(game, t)}</p>
          ))}
        {magnifier}
      </div>
    </section>
  );
}
