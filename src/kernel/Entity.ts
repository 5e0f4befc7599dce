/** Gives out "1", "2", "3"… One counter serves one run, so that runs can be simulated side by side. */
export class IdCounter {
  private last = 0;

  next(): string {
    return String(++this.last);
  }
}

export abstract class Entity {
  readonly id: string;
  active = true;

  constructor(ids: IdCounter) {
    this.id = ids.next();
  }

  activate(): void {
    this.active = true;
  }

  deactivate(): void {
    if (!this.active) return;
    this.active = false;
    this.clear();
  }

  /** Forgets whatever must not follow the entity into its next use. */
  protected clear(): void {}
}
