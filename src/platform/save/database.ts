import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

export const DATABASE = 'night-market';

/** How many of each kind are kept. */
export const MOST_KEPT = { earlier: 5, damaged: 20 } as const;

/** A save that another one replaced, or text that could not all be read. */
export interface Kept {
  kind: keyof typeof MOST_KEPT;
  at: number;
  text: string;
  /** The dotted paths of what could not be read. */
  damaged: string[];
}

/** The keys alone tell a tab which records have changed, and who changed them. */
type Key = [record: string, revision: number, tab: string];

interface Stores extends DBSchema {
  records: { key: Key; value: string };
  kept: { key: number; value: Kept };
}

type Transaction = IDBPTransaction<Stores, ['records', 'kept'], 'readwrite'>;

/** No text twice, no earlier save that is `inUse` again, and no more of a kind than are kept. */
export function tidied(kept: readonly Kept[], inUse?: string): Kept[] {
  return kept
    .filter(({ kind, text }, index) => kept.findIndex((a) => a.kind === kind && a.text === text) === index)
    .filter(({ kind, text }) => kind !== 'earlier' || text !== inUse)
    .filter(
      ({ kind }, index, all) => all.slice(0, index).filter((a) => a.kind === kind).length < MOST_KEPT[kind],
    );
}

/** A failed request fails its transaction, and is reported there. */
function send(request: Promise<unknown>): void {
  request.catch(() => undefined);
}

/** What is stored, for the length of one transaction. A record has two revisions, and the older is its spare. */
export class Shelf {
  private readonly keys = new Map<string, [spare: Key, newest: Key]>();
  private revision = 0;

  constructor(
    private readonly transaction: Transaction,
    keys: Key[],
    private readonly tab: string,
  ) {
    for (const key of keys) {
      this.keys.set(key[0], [this.keys.get(key[0])?.[1] ?? key, key]);
      this.revision = Math.max(this.revision, key[1]);
    }
  }

  get names(): string[] {
    return [...this.keys.keys()];
  }

  /** It differs after every write. */
  stampOf(record: string): string | undefined {
    return this.keys.get(record)?.[1].slice(1).join();
  }

  writerOf(record: string): string | undefined {
    return this.keys.get(record)?.[1][2];
  }

  async read(record: string, which: 'newest' | 'spare' = 'newest'): Promise<string | undefined> {
    const key = this.keys.get(record)?.[which === 'spare' ? 0 : 1];
    return key && this.transaction.objectStore('records').get(key);
  }

  /** Null removes the record. */
  write(record: string, text: string | null): void {
    const records = this.transaction.objectStore('records');
    const put = (value: string): Key => {
      const key: Key = [record, ++this.revision, this.tab];
      send(records.put(value, key));
      return key;
    };
    const [spare, newest] = this.keys.get(record) ?? [];
    if (spare && spare !== newest) send(records.delete(spare));
    if (text !== null) this.keys.set(record, [newest ?? put(text), put(text)]);
    else if (newest && this.keys.delete(record)) send(records.delete(newest));
  }

  /** Newest first. */
  kept(): Promise<Kept[]> {
    return this.transaction.objectStore('kept').getAll();
  }

  async keep(added: readonly Kept[], inUse?: string): Promise<void> {
    const store = this.transaction.objectStore('kept');
    const after = tidied([...added, ...(await this.kept())], inUse);
    send(store.clear());
    for (const [place, kept] of after.entries()) send(store.put(kept, place));
  }
}

export class Database {
  private connection: Promise<IDBPDatabase<Stores>> | null = null;

  constructor(private readonly tab: string) {}

  /** All of the work is stored or none of it, and no other tab comes between. It must await nothing but the shelf. */
  async transact<Result>(work: (shelf: Shelf) => Promise<Result>): Promise<Result> {
    const transaction = await this.begin();
    const done = transaction.done.then(
      () => null,
      (error: unknown) => ({ error }),
    );
    const keys = await transaction.objectStore('records').getAllKeys();
    const result = await work(new Shelf(transaction, keys, this.tab)).catch((error: unknown) => {
      transaction.abort();
      throw error;
    });
    const failure = await done;
    if (failure) throw failure.error;
    return result;
  }

  private async begin(): Promise<Transaction> {
    try {
      const database = await (this.connection ??= this.connect());
      return database.transaction(['records', 'kept'], 'readwrite');
    } catch (error) {
      // Safari drops connections, so the next try makes a new one.
      this.connection = null;
      throw error;
    }
  }

  private async connect(): Promise<IDBPDatabase<Stores>> {
    const database: IDBPDatabase<Stores> = await openDB<Stores>(DATABASE, 1, {
      upgrade: (created) => {
        created.createObjectStore('records');
        created.createObjectStore('kept');
      },
      blocking: () => {
        database.close();
        this.connection = null;
      },
      terminated: () => (this.connection = null),
    });
    return database;
  }
}
