import { dequal } from 'dequal/lite';
import type { Shelf } from './database';
import { APP, readDocument, readSections, sectionOf, versionOf } from './format';
import type { Arrival, Reading, Save, SaveFormat, Section } from './format';
import { join, sectionNameOf, split, VERSION_RECORD, type Pieces } from './records';

/** Stands for a record that must be written anew, with no spare of what it holds now. */
const SPOILT = Symbol('spoilt');

/** The text for each record that is to change. Null removes one. */
export type Writes = Map<string, string | null>;

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text!);
  } catch {
    return undefined;
  }
}

function documentOf(pieces: Pieces): Save {
  const names = new Set([...pieces.keys()].map(sectionNameOf));
  return Object.fromEntries([...names].map((name) => [name, join(name, pieces)]));
}

async function piecesOn(shelf: Shelf, records: string[], which: 'newest' | 'spare'): Promise<Pieces> {
  const texts = await Promise.all(records.map((record) => shelf.read(record, which)));
  return new Map(records.map((record, index) => [record, parsed(texts[index])]));
}

/** The save as this tab last saw it stored. It reads and writes only the records that differ. */
export class Mirror {
  save: Save = {};
  private stamps = new Map<string, string | undefined>();
  private pieces = new Map<string, unknown>();

  constructor(private readonly format: SaveFormat) {}

  /** It changes when the whole save is replaced, and is undefined while nothing is stored. */
  get edition(): string | undefined {
    return this.stamps.get(VERSION_RECORD);
  }

  stampOf(record: string): string | undefined {
    return this.stamps.get(record);
  }

  /** Reads what other tabs have stored. Returns what was damaged, if anything. Throws if the save is newer. */
  async takeIn(shelf: Shelf): Promise<Omit<Arrival, 'save'> | null> {
    const { names } = shelf;
    // If the site's data is cleared under an open page, this is the only copy, and is stored again.
    if (names.length === 0) return this.forget();
    const changed = [...new Set([...names, ...this.stamps.keys()])].filter(
      (record) => shelf.stampOf(record) !== this.stamps.get(record),
    );
    if (changed.length === 0) return null;

    const whole = changed.includes(VERSION_RECORD);
    const touched = new Set(changed.map(sectionNameOf));
    const records = names.filter((record) => whole || touched.has(sectionNameOf(record)));
    const unread = records.filter((record) => changed.includes(record) || this.pieces.get(record) === SPOILT);
    const known = records.map((record): [string, unknown] => [record, this.pieces.get(record)]);
    const found = new Map([...known, ...(await piecesOn(shelf, unread, 'newest'))]);
    const garbled = records.filter((record) => found.get(record) === undefined);

    let reading = this.read(found, whole);
    const isSound = garbled.length + reading.damaged.length === 0;
    if (!isSound) {
      const spares = await piecesOn(shelf, records, 'spare');
      for (const record of garbled) found.set(record, spares.get(record));
      reading = this.read(found, whole, spares);
    }
    const texts = isSound ? [] : await Promise.all(records.map((record) => shelf.read(record)));
    const isOld = whole && found.get(VERSION_RECORD) !== versionOf(this.format);
    this.adopt(shelf, { ...(!whole && this.save), ...reading.save });
    if (isOld) this.spoil(records);
    if (isSound) return null;

    const damaged = [...garbled.map((record) => record.replaceAll('/', '.')), ...reading.damaged];
    const harmed = new Set(damaged.map((path) => path.split('.', 1)[0]));
    const kept = records.flatMap((record, index) =>
      harmed.has(sectionNameOf(record)) ? [[record, texts[index]] as const] : [],
    );
    this.spoil(kept.map(([record]) => record));
    return { damaged, text: JSON.stringify({ app: APP, records: Object.fromEntries(kept) }) };
  }

  /** What would have to be written for `save` to be stored. */
  writesFor(save: Save): Writes {
    const pieces = this.piecesOf(save);
    const writes: Writes = new Map();
    for (const [record, piece] of pieces) {
      if (!dequal(piece, this.pieces.get(record))) writes.set(record, JSON.stringify(piece));
    }
    for (const record of this.stamps.keys()) if (!pieces.has(record)) writes.set(record, null);
    return writes;
  }

  /** Whether these would all be read back. Each section is tried with only what is to be written. */
  canReadBack(writes: Writes): boolean {
    const written = [...writes].filter(([, text]) => text !== null);
    const document = documentOf(new Map(written.map(([record, text]) => [record, parsed(text!)])));
    return this.format.sections.every(({ name, schema, fresh, lists }) => {
      const part = lists ? { ...(fresh as object), ...(document[name] as object) } : document[name];
      return !(name in document) || schema.safeParse(part).success;
    });
  }

  /** Writes to the shelf. Call the result once the transaction has succeeded. */
  store(shelf: Shelf, save: Save, writes: Writes): () => void {
    for (const [record, text] of writes) {
      if (this.pieces.get(record) === SPOILT) shelf.write(record, null);
      shelf.write(record, text);
    }
    return () => this.adopt(shelf, save);
  }

  /** As `store`, for another save altogether: this one's records are no spares for it. */
  replace(shelf: Shelf, save: Save): () => void {
    for (const record of shelf.names) shelf.write(record, null);
    for (const [record, piece] of this.piecesOf(save)) shelf.write(record, JSON.stringify(piece));
    return () => this.adopt(shelf, save);
  }

  private read(found: Pieces, whole: boolean, spares: Pieces = new Map()): Reading {
    const [document, spare] = [documentOf(found), documentOf(spares)];
    if (whole) return readDocument(document, this.format, spare);
    return readSections(
      this.format.sections.filter(({ name }) => name in document),
      document,
      spare,
    );
  }

  private piecesOf(save: Save): Map<string, unknown> {
    const ofSection = (section: Section<unknown>): Pieces => split(section, sectionOf(save, section));
    return new Map([
      [VERSION_RECORD, versionOf(this.format)],
      ...this.format.sections.flatMap((section) => [...ofSection(section)]),
    ]);
  }

  private adopt(shelf: Shelf, save: Save): void {
    const spoilt = [...this.pieces.keys()].filter(
      (record) => this.pieces.get(record) === SPOILT && shelf.stampOf(record) === this.stamps.get(record),
    );
    this.save = save;
    this.stamps = new Map(shelf.names.map((record) => [record, shelf.stampOf(record)]));
    this.pieces = new Map([...this.piecesOf(save)].filter(([record]) => this.stamps.has(record)));
    this.spoil(spoilt);
  }

  private spoil(records: readonly string[]): void {
    for (const record of records) if (this.stamps.has(record)) this.pieces.set(record, SPOILT);
  }

  private forget(): null {
    this.stamps = new Map();
    this.pieces = new Map();
    return null;
  }
}
