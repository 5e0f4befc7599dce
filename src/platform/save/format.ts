import * as z from 'zod/mini';
import { migrate, type Migration } from '../../kernel/migrate';

// Compiled validators need `eval`, which the content security policy forbids.
z.config({ jitless: true });

const APP = 'night-market-defense';
export const MAX_SAVE_BYTES = 5_000_000;

/** One part of the save, owned by one game or by the app. */
export interface Section<Data> {
  readonly name: string;
  readonly schema: z.ZodMiniType<Data>;
  readonly fresh: Data;
}

/** The current version is one more than the number of migrations. */
export interface SaveFormat {
  readonly sections: readonly Section<unknown>[];
  readonly migrations: readonly Migration[];
}

/** Validated data, by section name. */
export type Save = Readonly<Record<string, unknown>>;

export type SaveProblem = 'empty' | 'tooLarge' | 'cutShort' | 'pastedTwice' | 'notOurs' | 'invalid' | 'newer';

export class SaveError extends Error {
  constructor(
    readonly problem: SaveProblem,
    /** The path of the value at fault. */
    readonly where = '',
  ) {
    super(`The save cannot be read: ${problem} ${where}`.trim());
  }
}

export function sectionOf<Data>(save: Save, section: Section<Data>): Data {
  return (save[section.name] as Data | undefined) ?? section.fresh;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const marks = text.match(new RegExp(`"app"\\s*:\\s*"${APP}"`, 'g'))?.length ?? 0;
    throw new SaveError(
      marks > 1 ? 'pastedTwice' : marks === 1 || text.startsWith('{') ? 'cutShort' : 'notOurs',
    );
  }
}

const Envelope = z.looseObject({ app: z.literal(APP) });
const Version = z.int().check(z.minimum(1));

/** A migration meets data that nothing has validated, so it may throw on a damaged save. */
function upgrade(...steps: Parameters<typeof migrate>): Record<string, unknown> {
  try {
    return migrate(...steps);
  } catch {
    throw new SaveError('cutShort');
  }
}

export function parseSave(text: string, { sections, migrations }: SaveFormat): Save {
  if (text.length > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  const json = text.trim();
  if (json === '') throw new SaveError('empty');
  const document = Envelope.safeParse(parseJson(json)).data;
  if (!document) throw new SaveError('notOurs');
  const version = Version.safeParse(document.version).data;
  if (!version) throw new SaveError('invalid', 'version');
  if (version > migrations.length + 1) throw new SaveError('newer');

  const current = upgrade(document, version, migrations);
  return Object.fromEntries(
    sections.map(({ name, schema }) => {
      const { data, error } = schema.safeParse(current[name]);
      if (error) throw new SaveError('invalid', [name, ...(error.issues[0]?.path ?? [])].join('.'));
      return [name, data];
    }),
  );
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

export async function readSaveFile(file: Blob, format: SaveFormat): Promise<Save> {
  if (file.size > MAX_SAVE_BYTES) throw new SaveError('tooLarge');
  return parseSave(decodeUtf8(await file.arrayBuffer()), format);
}

export function writeSave(save: Save, { sections, migrations }: SaveFormat): string {
  const data = Object.fromEntries(sections.map((section) => [section.name, sectionOf(save, section)]));
  return JSON.stringify({ app: APP, version: migrations.length + 1, ...data });
}
