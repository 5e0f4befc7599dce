import { ticksIn } from '../../../kernel/FixedClock';
import { HINTS, type HintId } from '../content/controls';
import { DISHES } from '../content/ids';
import type { Command } from '../rules/command';
import type { Run } from '../rules/run';
import { dishState } from '../rules/synthesis';

interface Lesson {
  /** Whether this is the moment for it. */
  matters: (run: Run) => boolean;
  /** Whether the player has just done it. */
  done: (run: Run, command: Command) => boolean;
  /** How long it stays if they do not. */
  longestMs: number;
}

const LESSONS: Record<HintId, Lesson> = {
  move: { matters: () => true, done: (_, { moveX, moveY }) => moveX !== 0 || moveY !== 0, longestMs: 3500 },
  fire: { matters: (run) => run.enemies.items.length > 0, done: (_, { fire }) => fire, longestMs: 20_000 },
  shield: { matters: (run) => run.boxDurability > 0, done: () => false, longestMs: 5000 },
  dish: {
    matters: (run) => run.enemies.items.length > 0 && DISHES.some((dish) => dishState(run, dish) === 'ready'),
    done: (run) => DISHES.some((dish) => run.dishesUsed[dish] > 0),
    longestMs: 9000,
  },
  special: {
    matters: ({ night, enemies }) => night?.charge === 1 && enemies.items.length >= 4,
    done: (_, { act }) => act === 'special',
    longestMs: 7000,
  },
  reload: {
    matters: ({ night, wave, ammo, stats }) =>
      night !== null && wave > 1 && ammo > 0 && ammo <= stats.magazine / 2,
    done: (_, { act }) => act === 'reload',
    longestMs: 5000,
  },
};

/** A hint stays this long even when it is obeyed at once, so that it does not just blink. */
const SHORTEST_MS = 1200;

/** Shows each hint once, one at a time. */
export class Coach {
  private showing: { hint: HintId; since: number } | null = null;
  private readonly obeyed = new Set<HintId>();

  constructor(private readonly markSeen: (hint: HintId) => void) {}

  hintAfter(run: Run, command: Command, seen: readonly HintId[]): HintId | null {
    const unseen = HINTS.filter((hint) => !seen.includes(hint));
    for (const hint of unseen) if (LESSONS[hint].done(run, command)) this.obeyed.add(hint);

    if (!this.showing) {
      const hint = unseen.find((candidate) => LESSONS[candidate].matters(run));
      this.showing = hint ? { hint, since: run.tick } : null;
    } else {
      const { hint, since } = this.showing;
      if (run.tick - since >= ticksIn(this.obeyed.has(hint) ? SHORTEST_MS : LESSONS[hint].longestMs)) {
        this.markSeen(hint);
        this.showing = null;
      }
    }
    return this.showing?.hint ?? null;
  }
}
