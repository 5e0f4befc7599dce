import { dequal } from 'dequal/lite';
import { nanoid } from 'nanoid';
import { randomSeed } from '../../platform/seeds';
import { seedInAddress } from '../../platform/query';
import { saves, useSection } from '../../platform/save';
import type { Difficulty } from './content/difficulties';
import type { RuleSet } from './content/ruleSet';
import { NEWEST_RULES, ruleSetOf } from './content/ruleSets';
import { cardOutcomes } from './outcomes';
import { createGame } from './rules/createGame';
import { scoreOf, type Action, type Entry, type Game } from './rules/game';
import { canUndo, play } from './rules/reducer';
import { CARD_TABLE, type CardsSave, type SavedGame } from './saveSection';

/** A saved game, played out. The save is the only state, so every tab and reload sees the same. */
export interface Sitting {
  saved: SavedGame;
  /** As dealt, and then after each action. It stops short at an action that the rules refuse. */
  states: Game[];
  game: Game;
  /** What the last action added to the log. */
  news: Entry[];
  undoable: boolean;
}

let latest: Sitting | null = null;

function sittingOf(saved: SavedGame, rules: RuleSet): Sitting {
  if (latest?.saved === saved) return latest;
  const { seed, difficulty, actions } = saved;
  const sameDeal =
    latest?.game.rules === rules && latest.saved.seed === seed && latest.saved.difficulty === difficulty;
  const known = sameDeal ? latest : null;
  const states = [known?.states[0] ?? createGame(rules, seed, difficulty)];
  for (const [index, action] of actions.entries()) {
    const before = states[index]!;
    const same = known?.states[index] === before && dequal(known.saved.actions[index], action);
    const after = (same && known.states[index + 1]) || play(before, action as Action);
    if (after === before) break;
    states.push(after);
  }
  const [game, before] = [states.at(-1)!, states.at(-2)];
  const news = game.log.slice(before?.log.length);
  return (latest = { saved, states, game, news, undoable: before !== undefined && canUndo(before, game) });
}

/** Null when there is no game that this version can play. */
export function useSitting(): Sitting | null {
  const saved = useSection(CARD_TABLE, ({ game }) => game);
  const rules = saved && ruleSetOf(saved.rules);
  return rules ? sittingOf(saved, rules) : null;
}

export function useIsFromNewerVersion(): boolean {
  return useSection(CARD_TABLE, ({ game }) => game !== null && !ruleSetOf(game.rules));
}

export function deal(difficulty: Difficulty, guided = false): void {
  const seed = seedInAddress() ?? (guided ? NEWEST_RULES.guidedSeed : randomSeed());
  const game: SavedGame = {
    id: nanoid(10),
    rules: NEWEST_RULES.id,
    seed,
    difficulty,
    lessons: guided ? [] : null,
    actions: [],
  };
  // It takes the place of the game that the player saw, not of one that another tab has dealt or played since.
  const shown = saves.read(CARD_TABLE).game;
  saves.update(CARD_TABLE, 'deal', (save) => (dequal(save.game, shown) ? { ...save, game } : save));
}

/** Makes the change unless another tab has moved the game on since `sitting` was shown. Tells whether it did. */
function change(
  { saved }: Sitting,
  name: string,
  changed: (save: CardsSave, game: SavedGame) => CardsSave,
): boolean {
  let current = false;
  saves.update(CARD_TABLE, name, (save) => {
    current = save.game?.id === saved.id && dequal(save.game.actions, saved.actions);
    return current ? changed(save, save.game!) : save;
  });
  return current;
}

function recordsAfter({ records }: CardsSave, game: Game): CardsSave['records'] {
  if (game.phase !== 'over') return records;
  const { played = 0, won = 0, best = null } = records[game.difficulty] ?? {};
  const victory = game.ending === 'victory';
  const record = {
    played: played + 1,
    won: won + Number(victory),
    best: victory ? Math.max(best ?? -Infinity, scoreOf(game).total) : best,
  };
  return { ...records, [game.difficulty]: record };
}

/** Takes all the actions or, if the rules refuse one, none. */
export function act(sitting: Sitting, ...wanted: [Action, ...Action[]]): void {
  const { saved, states, game } = sitting;
  let after = game;
  for (const action of wanted) {
    const next = play(after, action);
    if (next === after) return;
    after = next;
  }
  // As they will be stored, with no empty slots, or they would differ from themselves once read back.
  const written = JSON.parse(JSON.stringify(wanted)) as SavedGame['actions'];
  const actions = [...saved.actions.slice(0, states.length - 1), ...written];
  const taken = change(sitting, wanted[0].do, (save, stored) => ({
    game: { ...stored, actions },
    records: recordsAfter(save, after),
  }));
  if (taken && after.phase === 'over')
    cardOutcomes.publish('finished', {
      id: saved.id,
      kills: after.trophies.length,
      won: after.ending === 'victory',
    });
}

export function undo(sitting: Sitting): void {
  const actions = sitting.saved.actions.slice(0, sitting.states.length - 2);
  if (sitting.undoable)
    change(sitting, 'undo', (save, stored) => ({ ...save, game: { ...stored, actions } }));
}

/** With null, the guide ends. */
export function learn(lesson: string | null): void {
  saves.update(CARD_TABLE, 'learn', (save) => {
    if (!save.game?.lessons) return save;
    return {
      ...save,
      game: { ...save.game, lessons: lesson === null ? null : [...new Set([...save.game.lessons, lesson])] },
    };
  });
}
