import * as z from 'zod/mini';
import { migrate, type Migration } from '../../kernel/migrate';
import { mend, type Mendable } from './mend';
import { isObject, withValueAt, type Path } from './paths';

// Compiled validators need `eval`, which the content security policy forbids.
z.config({ jitless: true });

export const APP = 'night-market-defense';
export const MAX_SAVE_BYTES = 25_000_000;

/** One part of the save, owned by one game or by the app. */
export interface Section<Data> extends Mendable<Data> {
  readonly name: string;
  /** Fields that list things with an `id`. Each such thing is stored as a record of its own. */
  readonly lists?: readonly string[];
  /** Finds damage that takes too long to look for at every start. It is asked when a save arrives from outside. */
  inspect?(data: Data): Path[];
  /** Whether it holds something that a player would miss. */
  hasProgress?(data: Data): boolean;
}

/** The current version is one more than the number of migrations. */
export interface SaveFormat {
  readonly sections: readonly Section<unknown>[];
  readonly migrations: readonly Migration[];
}

/** Validated data, by section name. */
export type Save = Readonly<Record<string, unknown>>;

export interface Reading {
  save: Save;
  /** The dotted paths of the values that could not be read. */
  damaged: string[];
}

/** A reading, with the text that it was made from. */
export interface Arrival extends Reading {
  text: string;
}

export type SaveProblem = 'empty' | 'tooLarge' | 'cutShort' | 'pastedTwice' | 'notOurs' | 'newer';

export class SaveError extends Error {
  constructor(readonly problem: SaveProblem) {
    super(`The save cannot be read: ${problem}.`);
  }
}

export function versionOf({ migrations }: SaveFormat): number {
  return migrations.length + 1;
}

export function sectionOf<Data>(save: Save, section: Section<Data>): Data {
  return (save[section.name] as Data | undefined) ?? section.fresh;
}

/** `spare` is another copy of the same save, whose values stand in for damaged ones. */
export function readSections(sections: SaveFormat['sections'], document: Save, spare: Save = {}): Reading {
  const mended = sections.map((section) => ({
    name: section.name,
    ...mend(section, document[section.name], spare[section.name]),
  }));
  return {
    save: Object.fromEntries(mended.map(({ name, data }) => [name, data])),
    damaged: mended.flatMap(({ name, damaged }) => damaged.map((path) => [name, ...path].join('.'))),
  };
}

/** Brings a document of any version up to date. */
export function readDocument(document: Save, format: SaveFormat, spare: Save = {}): Reading {
  const version = z.int().check(z.minimum(1)).safeParse(document.version).data;
  if (version && version > versionOf(format)) throw new SaveError('newer');
  const readAs = (assumed: number): Reading =>
    readSections(format.sections, migrate(document, assumed, format.migrations), spare);
  if (version) return readAs(version);
  // It is taken for the newest version of those that read it best.
  const { save, damaged } = Array.from({ length: versionOf(format) }, (_, index) => readAs(index + 1)).reduce(
    (best, other) => (other.damaged.length <= best.damaged.length ? other : best),
  );
  return { save, damaged: ['version', ...damaged] };
}

function inspected(reading: Reading, { sections }: SaveFormat): Reading {
  const paths = sections.flatMap((section) =>
    (section.inspect?.(reading.save[section.name]) ?? []).map((path) => [section.name, ...path]),
  );
  if (paths.length === 0) return reading;
  // No schema takes NaN, so these values are mended like any other.
  const marked = paths.reduce((all, path) => withValueAt(all, path, NaN) as Save, reading.save);
  const { save, damaged } = readSections(sections, marked);
  return { save, damaged: [...reading.damaged, ...damaged] };
}

/** For a file that is marked as this `app`'s. Throws a `SaveError` that says why it is not JSON. */
export function parseJson(whole: string, app: string): unknown {
  const text = whole.trim();
  if (text === '') throw new SaveError('empty');
  try {
    return JSON.parse(text);
  } catch {
    const marks = text.match(new RegExp(`"app"\\s*:\\s*"${app}"`, 'g'))?.length ?? 0;
    throw new SaveError(
      marks > 1 ? 'pastedTwice' : marks === 1 || text.startsWith('{') ? 'cutShort' : 'notOurs',
    );
  }
}

/** Throws a `SaveError` if the text is no save at all. Damage inside a save is mended, and listed. */
export function parseSave(text: string, format: SaveFormat, spare?: Save): Arrival {
  const document = parseJson(text, APP);
  if (!isObject(document)) throw new SaveError('notOurs');
  const marked = document.app === APP;
  // Without its mark a save is still known by the sections that every version has.
  if (!marked && !format.sections.slice(0, 2).every(({ name }) => isObject(document[name])))
    throw new SaveError('notOurs');
  const { save, damaged } = inspected(readDocument(document, format, spare), format);
  return { save, damaged: marked ? damaged : ['app', ...damaged], text };
}

/** Strict, or a file in another encoding would import with its name garbled. */
function decodeUtf8(bytes: ArrayBuffer): string {
  try {
    // As a stream, so that a file that ends in mid-character counts as cut short.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new SaveError('notOurs');
  }
}

export async function readTextFile(file: Blob, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) throw new SaveError('tooLarge');
  return decodeUtf8(await file.arrayBuffer());
}

export async function readSaveFile(file: Blob, format: SaveFormat): Promise<Arrival> {
  return parseSave(await readTextFile(file, MAX_SAVE_BYTES), format);
}

export function writeSave(save: Save, format: SaveFormat): string {
  const data = Object.fromEntries(format.sections.map((section) => [section.name, sectionOf(save, section)]));
  return JSON.stringify({ app: APP, version: versionOf(format), ...data });
}
