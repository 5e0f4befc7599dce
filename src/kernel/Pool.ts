import type { Entity } from './Entity';

/** Reuses entities. It keeps at most `capacity` spares, and makes more whenever it runs out. */
export class Pool<Item extends Entity> {
  /** Everything acquired since the last sweep. Skip the items that are no longer `active`. */
  readonly items: Item[] = [];
  private readonly spares: Item[] = [];
  /** The items and the spares. */
  private readonly byId = new Map<string, Item>();

  constructor(
    private readonly create: () => Item,
    private readonly capacity: number,
  ) {}

  acquire(): Item {
    const item = this.spares.pop() ?? this.make();
    item.activate();
    this.items.push(item);
    return item;
  }

  findActive(id: string): Item | undefined {
    const item = this.byId.get(id);
    return item?.active ? item : undefined;
  }

  /** Takes deactivated items back. It is a step of its own, so `items` is safe to walk while they die. */
  sweep(): void {
    let kept = 0;
    for (const item of this.items) {
      if (item.active) this.items[kept++] = item;
      else if (this.spares.length < this.capacity) this.spares.push(item);
      else this.byId.delete(item.id);
    }
    if (kept < this.items.length) this.items.length = kept;
  }

  private make(): Item {
    const item = this.create();
    this.byId.set(item.id, item);
    return item;
  }
}
