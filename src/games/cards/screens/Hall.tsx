import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import type { Rank } from '../content/ruleSet';
import { wayToBeat } from '../rules/advice';
import { hpOf, lightNeeded } from '../rules/auras';
import { cardOf, sumOf, type Entry, type Game, type Piece } from '../rules/game';
import { CardFace } from './CardFace';
import { CardHelp } from './CardHelp';
import { GATE, MONSTER_DECK, rankSpot, TROPHIES } from './layout';
import { Icon, pictureUrl } from './pictures';
import { TableCard } from './TableCard';
import { useText, type Say } from './text';
import type { Table } from './useTable';

function Chamber({ game, rank }: { game: Game; rank: Rank }): ReactElement {
  const t = useText();
  const [has, needs] = [sumOf(game, game.hand, 'light'), lightNeeded(game, rank)];
  const short = Math.max(0, needs - has);
  return (
    <div className="chamber" style={{ left: rankSpot(rank).x, '--short': short } as CSSProperties}>
      <p>
        <b>{t('hall.rank', { count: rank })}</b>
        <span className={short ? 'unlit' : undefined}>
          <Icon of="light" />
          {`${has}/${needs} `}
          {short ? t('hall.dark', { count: game.rules.darknessPerLight * short }) : t('hall.lit')}
        </span>
      </p>
    </div>
  );
}

/** That the monster can be beaten, and a line for each thing to do first. Empty if it cannot. */
function adviceOn(game: Game, monster: Piece, t: Say): string[] {
  const steps = wayToBeat(game, monster)?.map((piece) => {
    const card = cardOf(game, piece);
    return t(card.monster ? 'hall.slayFirst' : 'hall.useFirst', { name: t(card.name) });
  });
  return steps ? [t(steps.length > 0 ? 'hall.beatableIf' : 'hall.beatable'), ...steps] : [];
}

/** The three ranks. A monster that has just left is still drawn, on its way out. */
export function Hall({ table, news }: { table: Table; news: readonly Entry[] }): ReactElement {
  const t = useText();
  const { game } = table;
  const leaving = news.flatMap((entry) =>
    entry.what === 'slew' || entry.what === 'escaped' ? [entry.piece] : [],
  );

  const noteOn = (piece: Piece, rank: Rank): string =>
    [
      t('hall.rank', { count: rank }),
      `${t('stat.light')} ${sumOf(game, game.hand, 'light')}/${lightNeeded(game, rank)}`,
      piece === game.carrier && t('hall.carrier'),
      adviceOn(game, piece, t).join(' '),
    ]
      .filter(Boolean)
      .join(' · ');

  const monster = (piece: Piece): ReactElement => {
    const rank = game.rules.ranks.find((each) => game.hall[each - 1] === piece);
    const advice = adviceOn(game, piece, t);
    const slain = game.trophies.includes(piece);
    const target = game.phase === 'dungeon' && rank !== undefined && rank === table.rank;
    return (
      <TableCard
        key={piece}
        spot={rank ? rankSpot(rank) : slain ? TROPHIES : GATE}
        from={MONSTER_DECK}
        className={clsx(
          'monster',
          !rank && (slain ? 'slain' : 'escaping'),
          piece === game.carrier && 'carrier',
          target && 'target',
        )}
        pressed={game.phase === 'dungeon' ? target : undefined}
        extra={<CardHelp card={cardOf(game, piece)} />}
        closeUp={
          rank && {
            card: cardOf(game, piece),
            hp: hpOf(game, piece),
            note: noteOn(piece, rank),
            deeds: game.phase === 'dungeon' ? [{ label: t('deed.aim'), run: () => table.aim(rank) }] : [],
          }
        }
        onPress={rank && (() => table.aim(rank))}
      >
        <CardFace card={cardOf(game, piece)} hp={hpOf(game, piece)} />
        {piece === game.carrier && (
          <img className="stone" src={pictureUrl('stone')} alt={t('hall.carrier')} />
        )}
        {advice.length > 0 && <span className="card-tag ready">{advice.join('\n')}</span>}
        {target && <span className="target-mark">{t('hall.target')}</span>}
      </TableCard>
    );
  };

  return (
    <div role="group" aria-label={t('area.hall')}>
      {game.rules.ranks.map((rank) => (
        <Chamber key={rank} game={game} rank={rank} />
      ))}
      {[...game.hall.filter((piece) => piece !== null), ...leaving].toSorted().map(monster)}
    </div>
  );
}
