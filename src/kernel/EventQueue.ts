type Handler<Data> = (data: Data) => void;

interface Delayed<Events> {
  dueAt: number;
  type: keyof Events;
  data: Events[keyof Events];
}

/** A tick is not a whole number of milliseconds, so equal times can differ in their last bits. */
const SAME_TIME_MS = 1e-6;

let rethrows = true;

/**
 * From now on a handler's exception is logged, and the other handlers still run. Only the game as it is played asks for
 * this: anywhere else, half a tick must not pass for a whole one.
 */
export function logHandlerErrors(logged = true): void {
  rethrows = !logged;
}

/** Publish and subscribe, with delays that run on the time given to `advanceTo`. */
export class EventQueue<Events extends object> {
  // Lists are replaced, never changed, so a handler may subscribe or leave during delivery.
  private readonly handlers: { [Type in keyof Events]?: readonly Handler<Events[Type]>[] } = {};
  private delayed: Delayed<Events>[] = [];
  private now = 0;
  private observer: ((type: keyof Events, data: unknown) => void) | null = null;

  /** Returns a function that unsubscribes. */
  subscribe<Type extends keyof Events>(type: Type, handler: Handler<Events[Type]>): () => void {
    const handlers = this.handlers[type] ?? [];
    if (!handlers.includes(handler)) this.handlers[type] = [...handlers, handler];
    return () => this.unsubscribe(type, handler);
  }

  unsubscribe<Type extends keyof Events>(type: Type, handler: Handler<Events[Type]>): void {
    this.handlers[type] = this.handlers[type]?.filter((other) => other !== handler);
  }

  /** Shows every event to one onlooker, such as a log, before its handlers run. Returns a function that stops it. */
  observe(observer: (type: keyof Events, data: unknown) => void): () => void {
    this.observer = observer;
    return () => {
      this.observer = null;
    };
  }

  publish<Type extends keyof Events>(type: Type, data: Events[Type], delayMs = 0): void {
    if (delayMs > 0) {
      const dueAt = this.now + delayMs;
      const place = this.delayed.findLastIndex((event) => event.dueAt <= dueAt + SAME_TIME_MS) + 1;
      this.delayed.splice(place, 0, { dueAt, type, data });
      return;
    }
    this.observer?.(type, data);
    for (const handler of this.handlers[type] ?? []) {
      try {
        handler(data);
      } catch (error) {
        if (rethrows) throw error;
        console.error(`A handler of ${String(type)} failed.`, error);
      }
    }
  }

  /** Delivers the delayed events that are due by `timeMs`, earliest first. */
  advanceTo(timeMs: number): void {
    for (let next = this.delayed[0]; next && next.dueAt <= timeMs + SAME_TIME_MS; next = this.delayed[0]) {
      this.delayed.shift();
      this.now = next.dueAt;
      this.publish(next.type, next.data);
    }
    this.now = timeMs;
  }

  /** Milliseconds until the next delayed event of this type, or 0 when none is waiting. */
  timeUntil(type: keyof Events): number {
    for (const event of this.delayed) if (event.type === type) return event.dueAt - this.now;
    return 0;
  }

  cancel(type: keyof Events): void {
    this.delayed = this.delayed.filter((event) => event.type !== type);
  }
}
