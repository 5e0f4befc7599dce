import type { Rank } from '../content/ruleSet';
import type { Field } from './auras';
import { battleOf, piecesIn, slotFor } from './battle';
import { cardOf, idOf, type Loadout, type Piece, type Slot } from './game';

export interface Attack {
  rank: Rank;
  loadout: Loadout;
}

/** Worth more than any other kills together. */
const CARRIER_WORTH = 1000;

/** Every way to fill the slots, with copies of a card counted once. */
export function loadoutsOf(field: Field): Loadout[] {
  const kinds = [...new Map(field.hand.map((piece) => [idOf(piece), piece])).values()];
  const fitting = (slot: Slot): Piece[] => kinds.filter((piece) => slotFor(field, piece) === slot);
  return fitting('hero').flatMap((hero) =>
    [undefined, ...fitting('arms')].flatMap((arms) =>
      [undefined, ...fitting('support')].map((support) => ({ hero, arms, support })),
    ),
  );
}

function winsAgainst(field: Field, rank: Rank): Loadout[] {
  return field.hall[rank - 1]
    ? loadoutsOf(field).filter((loadout) => battleOf(field, rank, loadout).wins)
    : [];
}

export function canBeat(field: Field, rank: Rank): boolean {
  return winsAgainst(field, rank).length > 0;
}

export function canWin(field: Field): boolean {
  return field.rules.ranks.some((rank) => canBeat(field, rank));
}

/** The first fight of the run of wins that is worth most. It uses only what the player can see. */
export function bestWin(
  field: Field,
  ranks: readonly Rank[] = field.rules.ranks,
): (Attack & { worth: number }) | null {
  let best: (Attack & { worth: number }) | null = null;
  for (const rank of ranks) {
    for (const loadout of winsAgainst(field, rank)) {
      const [monster, spent] = [field.hall[rank - 1]!, piecesIn(loadout)];
      const rest = {
        ...field,
        hand: field.hand.filter((piece) => !spent.includes(piece)),
        hall: field.hall.with(rank - 1, null),
      };
      const prize =
        monster === field.carrier
          ? CARRIER_WORTH
          : cardOf(field, monster).vp + cardOf(field, monster).monster!.xpGain + (bestWin(rest)?.worth ?? 0);
      // Among equals: rewards for winning, then the fewest cards, then the nearest monster.
      const worth =
        prize +
        spent.filter((piece) => cardOf(field, piece).abilities.onWin).length / 5 -
        spent.length / 100 -
        rank / 1000;
      if (!best || worth > best.worth) best = { rank, loadout, worth };
    }
  }
  return best;
}

/** A win against `rank`, or else any win, or else the strongest attack on `rank`. Null without a hero. */
export function suggestion(field: Field, rank: Rank, anyRank: boolean): Attack | null {
  const win = (anyRank ? null : bestWin(field, [rank])) ?? bestWin(field);
  if (win || !field.hall[rank - 1]) return win;
  const attackOf = (loadout: Loadout): number => battleOf(field, rank, loadout).attack;
  const [loadout] = loadoutsOf(field).toSorted((a, b) => attackOf(b) - attackOf(a));
  return loadout ? { rank, loadout } : null;
}
