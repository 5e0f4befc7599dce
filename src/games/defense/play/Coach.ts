import { ticksIn } from '../../../kernel/FixedClock';
import { HINTS, type HintId } from '../content/controls';
import { DISHES } from '../content/ids';
import type { Command } from '../rules/command';
import type { Run } from '../rules/run';
import { dishState } from '../rules/synthesis';

interface Lesson<R extends Run> {
  /** Whether this is the moment for it. */
  matters(run: R): boolean;
  /** Whether the player has just done it. */
  done(run: R, command: Command): boolean;
  /** How long it stays if they do not. */
  longestMs: number;
}

export type Lessons<R extends Run = Run> = Readonly<Partial<Record<HintId, Lesson<R>>>>;

const LESSONS: Lessons = {
  move: { matters: () => true, done: (_, { moveX, moveY }) => moveX !== 0 || moveY !== 0, longestMs: 3500 },
  fire: { matters: (run) => run.enemies.items.length > 0, done: (_, { fire }) => fire, longestMs: 20_000 },
  shield: { matters: (run) => run.boxDurability > 0, done: () => false, longestMs: 5000 },
  dish: {
    matters: (run) => run.enemies.items.length > 0 && DISHES.some((dish) => dishState(run, dish) === 'ready'),
    done: (run) => DISHES.some((dish) => run.dishesUsed[dish] > 0),
    longestMs: 9000,
  },
};

/** A hint stays this long even when it is obeyed at once, so that it does not just blink. */
const SHORTEST_MS = 1200;

/** Shows each hint once, one at a time. */
export class Coach {
  private showing: { hint: HintId; since: number } | null = null;
  private readonly obeyed = new Set<HintId>();

  private readonly lessons: Lessons;

  /** `more` are a mode's own. */
  constructor(
    private readonly markSeen: (hint: HintId) => void,
    more: Lessons = {},
  ) {
    this.lessons = { ...LESSONS, ...more };
  }

  hintAfter(run: Run, command: Command, seen: readonly HintId[]): HintId | null {
    const unseen = HINTS.filter((hint) => !seen.includes(hint));
    for (const hint of unseen) if (this.lessons[hint]?.done(run, command)) this.obeyed.add(hint);

    if (!this.showing) {
      const hint = unseen.find((candidate) => this.lessons[candidate]?.matters(run));
      this.showing = hint ? { hint, since: run.tick } : null;
    } else {
      const { hint, since } = this.showing;
      if (run.tick - since >= ticksIn(this.obeyed.has(hint) ? SHORTEST_MS : this.lessons[hint]!.longestMs)) {
        this.markSeen(hint);
        this.showing = null;
      }
    }
    return this.showing?.hint ?? null;
  }
}
