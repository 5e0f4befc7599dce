// A battle, one turn at a time. Nothing here touches the inn, so a fight can also be played out to forecast it.
import { clamp } from '../../../kernel/numbers';
import { COMBAT, FOE_MOVE, FOES, MOVES, type Move, type MoveId } from '../content/combat';
import type { SupplyId } from '../content/ids';
import type { Battle, Fighter, Inn } from '../state';
import { hasReached, isEmployee } from './affection';
import { heal, strike, type Dice } from './blows';
import type { Blow } from './news';

export type Action =
  | { kind: 'attack'; target: number }
  | { kind: 'skill'; move: MoveId; target: number }
  | { kind: 'defend' | 'flee' }
  | { kind: 'item'; item: SupplyId };

export interface Bout {
  inn: Readonly<Inn>;
  battle: Battle;
  dice: Dice;
  blows: Blow[];
}

export const isFoe = ({ who }: Fighter): boolean => who in FOES;
export const actorOf = (battle: Battle): Fighter => battle.fighters[battle.turn]!;
export const isWoundUp = (fighter: Fighter): boolean => isFoe(fighter) && fighter.energy >= FOE_MOVE.cost;

export function standing({ fighters }: Battle, foes: boolean): Fighter[] {
  return fighters.filter((fighter) => fighter.life > 0 && isFoe(fighter) === foes);
}

export function movesOf(inn: Readonly<Inn>, { who }: Fighter): MoveId[] {
  const worker = inn.staff.find(({ id }) => id === who);
  if (!worker) return [];
  const own = isEmployee(worker) && hasReached(worker, 'trusted') ? [worker.id] : [];
  return ['heavyBlow', ...own, ...(worker.masters.filter((master) => master in MOVES) as MoveId[])];
}

/** The move as this fighter does it: skill in combat adds to its force. */
export function moveBy(inn: Readonly<Inn>, { who }: Fighter, id: MoveId): Move {
  const level = inn.staff.find((worker) => worker.id === who)?.skills.combat.level ?? 0;
  const move = MOVES[id];
  return { ...move, times: move.times && move.times * (1 + COMBAT.eachSkillLevel * level) };
}

export function fleeChance(battle: Battle): number {
  const fastest = Math.max(...standing(battle, true).map(({ dexterity }) => dexterity));
  return clamp(COMBAT.flee + (actorOf(battle).dexterity - fastest) / 2, 10, 90);
}

function note({ battle, blows }: Bout, on: Fighter, blow: Pick<Blow, 'result'> & Partial<Blow>): void {
  blows.push({ by: battle.turn, on: battle.fighters.indexOf(on), amount: 0, was: on.life, ...blow });
}

function gainEnergy(fighter: Fighter, energy: number): void {
  fighter.energy = Math.min(COMBAT.energy.most, fighter.energy + energy);
}

function makeMove(bout: Bout, move: Move, target: Fighter): void {
  const { battle, dice } = bout;
  const actor = actorOf(battle);
  actor.energy -= move.cost;
  if (move.times)
    for (const on of move.sweeps ? standing(battle, !isFoe(actor)) : [target])
      note(bout, on, { ...strike(dice, actor, on, move), move: move.name });
  for (const ally of move.heals ? standing(battle, false) : []) {
    ally.guarding ||= move.shields ?? false;
    note(bout, ally, { ...heal(ally, move.heals!), move: move.name });
  }
}

const worstHurt = (battle: Battle): Fighter =>
  standing(battle, false).reduce((worst, ally) =>
    ally.life / ally.fullLife < worst.life / worst.fullLife ? ally : worst,
  );

function spendItem(bout: Bout, item: SupplyId): void {
  const { battle } = bout;
  const actor = actorOf(battle);
  if (item === 'salve') {
    const patient = worstHurt(battle);
    note(bout, patient, heal(patient, COMBAT.salve));
  } else if (item === 'elixir') {
    gainEnergy(actor, COMBAT.energy.most);
    note(bout, actor, { result: 'windsUp' });
  } else {
    for (const foe of standing(battle, true)) {
      foe.dazed = true;
      note(bout, foe, { result: 'dazed' });
    }
  }
}

function act(bout: Bout, action: Action): void {
  const { inn, battle, dice } = bout;
  const actor = actorOf(battle);
  if (action.kind === 'attack') {
    const target = battle.fighters[action.target]!;
    note(bout, target, strike(dice, actor, target));
  } else if (action.kind === 'skill') {
    makeMove(bout, moveBy(inn, actor, action.move), battle.fighters[action.target]!);
  } else if (action.kind === 'item') {
    spendItem(bout, action.item);
  } else if (action.kind === 'defend') {
    actor.guarding = true;
    gainEnergy(actor, COMBAT.energy.guarding);
    note(bout, actor, { result: 'guarded' });
  } else {
    if (dice() * 100 < fleeChance(battle)) battle.outcome = 'fled';
    note(bout, actor, { result: battle.outcome ? 'fled' : 'cornered' });
  }
}

/** A foe attacks until it is one energy short of its blow, and then spends a turn winding up. */
function actAsFoe(bout: Bout): void {
  const { battle, dice } = bout;
  const actor = actorOf(battle);
  const allies = standing(battle, false);
  const target = allies[Math.floor(dice() * allies.length)]!;
  if (isWoundUp(actor)) return makeMove(bout, FOE_MOVE, target);
  gainEnergy(actor, 1);
  if (isWoundUp(actor)) note(bout, actor, { result: 'windsUp' });
  else note(bout, target, strike(dice, actor, target));
}

/** Plays on from the present turn until it is an ally's, or the battle is over. */
export function playFoes(bout: Bout): void {
  const { battle } = bout;
  for (; ; battle.turn = (battle.turn + 1) % battle.fighters.length) {
    battle.outcome ??=
      standing(battle, false).length === 0 ? 'lost' : standing(battle, true).length === 0 ? 'won' : null;
    const actor = actorOf(battle);
    if (battle.outcome) return;
    if (actor.life === 0) continue;
    actor.guarding = false;
    if (actor.dazed) {
      actor.dazed = false;
      note(bout, actor, { result: 'dazed' });
    } else if (isFoe(actor)) {
      actAsFoe(bout);
    } else {
      return gainEnergy(actor, COMBAT.energy.eachTurn);
    }
  }
}

export function takeTurn(bout: Bout, action: Action): void {
  const { battle } = bout;
  act(bout, action);
  battle.turn = (battle.turn + 1) % battle.fighters.length;
  playFoes(bout);
}

/** Heals when someone is low, and otherwise hits the weakest foe as hard as it can. It uses no items. */
export function soundAction({ inn, battle }: Bout): Action {
  const actor = actorOf(battle);
  const foes = standing(battle, true);
  const target = battle.fighters.indexOf(
    foes.reduce((weakest, foe) => (foe.life < weakest.life ? foe : weakest)),
  );
  const hurt = worstHurt(battle);
  const worthOf = (id: MoveId): number => {
    const { times = 0, sweeps, heals = 0, dazes } = MOVES[id];
    return (
      (times + (dazes ? 0.8 : 0)) * (sweeps ? foes.length : 1) +
      (hurt.life < hurt.fullLife / 2 ? heals * 10 : 0)
    );
  };
  const [move] = movesOf(inn, actor)
    .filter((id) => MOVES[id].cost <= actor.energy && worthOf(id) > 1)
    .toSorted((a, b) => worthOf(b) - worthOf(a));
  return move ? { kind: 'skill', move, target } : { kind: 'attack', target };
}

export function playOut(bout: Bout): void {
  while (!bout.battle.outcome) takeTurn(bout, soundAction(bout));
}
