import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { piecesIn, slotFor } from '../rules/battle';
import { usableEffect } from '../rules/effects';
import { cardOf, idOf, type Entry, type Piece } from '../rules/game';
import { canPromote, nextLevels } from '../rules/refusals';
import { CardFace } from './CardFace';
import { CardHelp } from './CardHelp';
import type { Inspected } from './CloseUp';
import {
  DECK,
  DISCARDS,
  handSpot,
  marketSpot,
  rankSpot,
  slotSpot,
  sorted,
  TABLE_EDGE,
  type HandSpot,
  type Spot,
} from './layout';
import { TableCard } from './TableCard';
import { useText, type Say } from './text';
import type { Table } from './useTable';

/** Enough of the discards stay on the table for a whole hand to be seen flying there. */
const DISCARDS_SHOWN = 12;

const LOOKS: Record<HandSpot['lies'], string> = {
  fan: 'fanned',
  row: 'crowded',
  upper: 'crowded tile upper',
  lower: 'crowded tile lower',
};

/** The cards in the hand that are not slotted, left to right. */
export function fanOf({ game, loadout }: Table): Piece[] {
  return sorted(game, game.hand).filter((piece) => !piecesIn(loadout).includes(piece));
}

/** What pressing the card will do, where that is not plain, and the tag's colour. */
function tagOf(
  { game, selling }: Table,
  piece: Piece,
  t: Say,
): [text: string, look?: 'ready' | 'costly'] | null {
  if (game.phase === 'discard') return [t('tag.discard'), 'costly'];
  if ((game.phase === 'rest' && !game.now.destroyed) || (selling && selling !== piece))
    return [t('tag.destroy'), 'costly'];
  if (game.phase !== 'village' || nextLevels(game, piece).length === 0) return null;
  return [
    t('tag.level', { count: cardOf(game, piece).hero!.xpToUpgrade }),
    canPromote(game, piece) ? 'ready' : undefined,
  ];
}

/** What the card's close-up offers: all that a click on it, or on its Use button, would do. */
function deedsOf(table: Table, piece: Piece, t: Say): Inspected['deeds'] {
  const { game, loadout } = table;
  const press = (): void => table.press(piece);
  const tag = tagOf(table, piece, t);
  if (tag) return [{ label: tag[0], run: press }];
  const deeds: Inspected['deeds'] = [];
  if (game.phase === 'dungeon' && slotFor(game, piece))
    deeds.push({ label: t(piecesIn(loadout).includes(piece) ? 'deed.unslot' : 'deed.slot'), run: press });
  if (usableEffect(game, piece) && !game.now.used.includes(piece))
    deeds.push({
      label: t(table.selling === piece ? 'common.cancel' : 'tag.use'),
      run: () => table.activate(piece),
    });
  return deeds;
}

function UseButton({ table, piece }: { table: Table; piece: Piece }): ReactElement {
  const t = useText();
  const { game } = table;
  const used = game.now.used.includes(piece);
  return (
    <button
      type="button"
      className={clsx('card-tag use focusable', !used && 'ready')}
      aria-label={used ? undefined : t('tag.useOf', { name: t(cardOf(game, piece).name) })}
      onClick={() => table.activate(piece)}
    >
      {t(used ? 'tag.used' : 'tag.use')}
    </button>
  );
}

/** The player's cards, wherever they lie. Each keeps its element, so it glides from hand to slot to discards. */
export function Hand({ table, news }: { table: Table; news: readonly Entry[] }): ReactElement {
  const t = useText();
  const { game } = table;
  const fan = fanOf(table);
  const discards = game.discards.slice(-DISCARDS_SHOWN);
  const burnt = news.flatMap((entry) =>
    entry.what === 'destroyed' ? [entry.piece] : entry.what === 'levelled' ? [entry.from] : [],
  );
  const fight = news.find((entry) => 'loadout' in entry);
  const arrived = (what: 'bought' | 'levelled', piece: Piece): boolean =>
    news.some((entry) => entry.what === what && entry.piece === piece);

  const inHand = (piece: Piece): ReactElement => {
    const index = fan.indexOf(piece);
    const slot = slotFor(game, piece);
    const held = index < 0 ? null : handSpot(index, fan.length, game.hand.length);
    const spot = held ?? slotSpot(slot!);
    const tag = tagOf(table, piece, t);
    const drop = (x: number, y: number): void => {
      const over = game.rules.ranks.find(
        (rank) => Math.abs(rankSpot(rank).x - x) < 135 && game.hall[rank - 1],
      );
      if (y < TABLE_EDGE === index >= 0) table.press(piece, over);
    };
    return (
      <TableCard
        key={piece}
        spot={spot}
        from={arrived('levelled', piece) ? { ...spot, y: spot.y - 200, scale: 1.6 } : DECK}
        className={clsx(held ? ['held', LOOKS[held.lies]] : 'slotted', slot && `fits-${slot}`)}
        style={{ '--order': Math.max(0, index) } as CSSProperties}
        pressed={game.phase === 'dungeon' ? index < 0 : undefined}
        first={index === 0 && game.phase === 'discard'}
        onPress={() => table.press(piece)}
        closeUp={{ card: cardOf(game, piece), deeds: deedsOf(table, piece, t) }}
        onDrop={drop}
        extra={
          <>
            {!tag && usableEffect(game, piece) && <UseButton table={table} piece={piece} />}
            <CardHelp card={cardOf(game, piece)} />
          </>
        }
      >
        <CardFace card={cardOf(game, piece)} />
        {tag && <span className={clsx('card-tag', tag[1])}>{tag[0]}</span>}
      </TableCard>
    );
  };

  const outOfHand = (piece: Piece): ReactElement => {
    const depth = discards.indexOf(piece);
    const struck = fight && piecesIn(fight.loadout).includes(piece) ? rankSpot(fight.rank) : null;
    const spot: Spot =
      depth < 0
        ? { x: 960, y: 640, scale: 1.2, turn: 12 }
        : { ...DISCARDS, turn: ((game.discards.indexOf(piece) * 5) % 9) - 4 };
    const from = struck
      ? slotSpot(slotFor(game, piece)!)
      : arrived('bought', piece)
        ? marketSpot(game.market.indexOf(idOf(piece)))
        : spot;
    return (
      <TableCard
        key={piece}
        spot={spot}
        from={from}
        className={depth < 0 ? 'burnt' : struck ? 'spent striking' : 'spent'}
        style={
          {
            '--order': 0,
            '--depth': depth,
            ...(struck && { '--hit': `${struck.x - 60}px ${struck.y}px` }),
          } as CSSProperties
        }
      >
        <CardFace card={cardOf(game, piece)} />
      </TableCard>
    );
  };

  return (
    <div role="group" aria-label={t('area.hand')}>
      {sorted(game, [...game.hand, ...discards, ...burnt]).map((piece) =>
        game.hand.includes(piece) ? inHand(piece) : outOfHand(piece),
      )}
    </div>
  );
}
