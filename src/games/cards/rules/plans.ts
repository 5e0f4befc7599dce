import type { EffectName } from '../content/abilities';
import type { Rank } from '../content/ruleSet';
import type { Field } from './auras';
import { battleOf, piecesIn, slotFor, unusableIn } from './battle';
import { usableEffect } from './effects';
import { cardOf, idOf, SLOTS, type Game, type Loadout, type Piece, type Slot } from './game';
import { play } from './reducer';
import { refusalOf } from './refusals';

interface Fight {
  rank: Rank;
  loadout: Loadout;
  monster: Piece;
}

/** Cards to use from the hand, and then fights that are sure to be won. It counts on no draw. */
interface Plan {
  uses: Piece[];
  fights: Fight[];
  worth: number;
}

/** Worth more than any other kills together. */
const CARRIER_WORTH = 1000;
/** Among equal kills: rewards, then the fewest abilities, the fewest cards and the nearest monster. Sums are exact. */
const TIE_BREAKS = { reward: 1 / 8, use: -1 / 16, card: -1 / 128, rank: -1 / 1024 };
/** These turn no card over. Neither gains by waiting, nor by a second use. */
const FORESEEABLE = ['dispel', 'scare'] as const;

/** Every way to fill the slots. Of a card's copies it takes one, which has been used if any has. */
export function loadoutsOf(field: Field): Loadout[] {
  const used = field.hand.filter((piece) => field.now.used.includes(piece));
  const kinds = [...new Map([...field.hand, ...used].map((piece) => [idOf(piece), piece])).values()];
  const [heroes, allArms, supports] = SLOTS.map((slot) =>
    kinds.filter((piece) => slotFor(field, piece) === slot),
  ) as [Piece[], Piece[], Piece[]];
  return heroes.flatMap((hero) =>
    [undefined, ...allArms].flatMap((arms) =>
      [undefined, ...supports].map((support) => ({ hero, arms, support })),
    ),
  );
}

/** The carrier's fall ends the game before any Win ability. */
function pays(field: Field, monster: Piece, piece: Piece): boolean {
  return monster !== field.carrier && cardOf(field, piece).abilities.onWin !== undefined;
}

function worthOf(field: Field, { rank, loadout, monster }: Fight): number {
  const [card, spent] = [cardOf(field, monster), piecesIn(loadout)];
  return (
    (monster === field.carrier ? CARRIER_WORTH : card.vp + card.monster!.xpGain) +
    TIE_BREAKS.reward * spent.filter((piece) => pays(field, monster, piece)).length +
    TIE_BREAKS.card * spent.length +
    TIE_BREAKS.rank * rank
  );
}

/** The wins in which every card is needed or pays, best first. A card kept in hand never does harm. */
function leanWins(field: Field, rank: Rank): Fight[] {
  const monster = field.hall[rank - 1]!;
  const wins: Fight[] = [];
  // A loadout comes after those that are part of it.
  for (const loadout of loadoutsOf(field)) {
    const addsNothingTo = (win: Loadout, slot: Slot): boolean =>
      win[slot] ? win[slot] === loadout[slot] : !loadout[slot] || !pays(field, monster, loadout[slot]);
    if (wins.some((win) => SLOTS.every((slot) => addsNothingTo(win.loadout, slot)))) continue;
    const battle = battleOf(field, rank, loadout);
    if (battle.wins && !unusableIn(battle)) wins.push({ rank, loadout, monster });
  }
  return wins.toSorted((a, b) => worthOf(field, b) - worthOf(field, a));
}

/** Wins against the ranks in this order, each the best that leaves the rest possible. Null if there are none. */
function runThrough(field: Field, [rank, ...later]: Rank[], known: Map<string, Fight[]>): Fight[] | null {
  if (!rank) return [];
  const { rules, hand, carrier, now } = field;
  const after = (spent: Piece[]): Fight[] | null => {
    const left = hand.filter((piece) => !spent.includes(piece));
    return runThrough(
      { rules, carrier, now, hand: left, hall: field.hall.with(rank - 1, null) },
      later,
      known,
    );
  };
  // If the rest cannot be done with the whole hand, no way of winning here need be tried.
  if (!after([])) return null;
  const position = `${hand.join()} ${field.hall.join()} ${rank}`;
  if (!known.has(position)) known.set(position, leanWins(field, rank));
  for (const win of known.get(position)!) {
    const rest = after(piecesIn(win.loadout));
    if (rest) return [win, ...rest];
  }
  return null;
}

/** A run of wins for each order of kills that can be done and that goes on from `order`. */
function runsOf(field: Field, order: Rank[] = [], known = new Map<string, Fight[]>()): Fight[][] {
  return field.rules.ranks.flatMap((rank) => {
    const monster = field.hall[rank - 1];
    const run = monster && !order.includes(rank) ? runThrough(field, [...order, rank], known) : null;
    if (!run) return [];
    return monster === field.carrier ? [run] : [run, ...runsOf(field, [...order, rank], known)];
  });
}

/** A card in hand whose Dungeon ability is `name`, and would be allowed there. */
export function readyCard(game: Game, name: EffectName<'onDungeon'>): Piece | undefined {
  const inside: Game = { ...game, phase: 'dungeon' };
  return game.hand.find(
    (piece) => usableEffect(inside, piece)?.name === name && !refusalOf(inside, { do: 'use', piece }),
  );
}

function plansInside(game: Game, uses: Piece[], [name, ...others]: EffectName<'onDungeon'>[]): Plan[] {
  if (!name)
    return runsOf(game).map((fights) => ({
      uses,
      fights,
      worth: fights.reduce((sum, fight) => sum + worthOf(game, fight), TIE_BREAKS.use * uses.length),
    }));
  const piece = readyCard(game, name);
  return [
    ...plansInside(game, uses, others),
    ...(piece ? plansInside(play(game, { do: 'use', piece }), [...uses, piece], others) : []),
  ];
}

/** What may be left of a hand after so many discards. */
function handsLeft(hand: Piece[], discards: number): Piece[][] {
  if (discards === 0) return [hand];
  return hand.flatMap((_, index) =>
    handsLeft(hand.slice(index + 1), discards - 1).map((rest) => [...hand.slice(0, index), ...rest]),
  );
}

/** Several parts of the table ask at each render. */
const planned = new WeakMap<Game, Plan[]>();

/** Every order of kills that is still open this turn, best first. It uses only what the player can see. */
export function plansOf(game: Game): readonly Plan[] {
  if (!['discard', 'choose', 'dungeon'].includes(game.phase)) return [];
  if (!planned.has(game)) {
    const plans = handsLeft(game.hand, game.toDiscard).flatMap((hand) =>
      plansInside({ ...game, hand, phase: 'dungeon' }, [], [...FORESEEABLE]),
    );
    planned.set(
      game,
      plans.toSorted((a, b) => b.worth - a.worth),
    );
  }
  return planned.get(game)!;
}
