// One format, for the exported file and for what the browser keeps.
import * as z from 'zod/mini';
import { parseJson, readTextFile, SaveError, type SaveProblem } from '../../../platform/save/format';
import { isObject } from '../../../platform/save/paths';
import type { ModeId } from '../content/ids';
import { currentRules } from '../rulesStore';
import { fieldsOf, refusalOfNumber, refusalOfWords, tweakablesIn, type Field, type Refusal } from './fields';
import type { Tweak, Tweaks } from './tweaked';

const APP = 'night-market-workbench';
const VERSION = 1;
export const MAX_TWEAK_BYTES = 1_000_000;

export const MODES: readonly ModeId[] = ['classic', 'night'];

/** By mode, since nine upgrades are in both. */
export type AllTweaks = Readonly<Record<ModeId, Tweaks>>;
export const NO_TWEAKS: AllTweaks = { classic: {}, night: {} };

/** What is wrong with the whole text, or with the value at one path in it. */
export type Flaw = { problem: SaveProblem | 'unreadable' } | (Refusal & { path: string });

/** All that could be read, and why the rest could not. */
export interface TweakReading {
  tweaks: AllTweaks;
  flaws: Flaw[];
}

const Group = z.record(z.string(), z.unknown());

function readTweaks(document: Record<string, unknown>): TweakReading {
  const flaws: Flaw[] = [];
  /** Reads each known member of a group. Those that come to nothing are left out. */
  function readGroup<Known, Read>(
    group: unknown,
    path: string,
    find: (name: string) => Known | undefined,
    read: (known: Known, value: unknown, path: string) => Read | undefined,
  ): Record<string, Read> | undefined {
    const members = Group.safeParse(group).data;
    if (!members) flaws.push({ path, why: 'notGroup' });
    const entries = Object.entries(members ?? {}).flatMap(([name, value]) => {
      const [known, inner] = [find(name), `${path} › ${name.slice(0, 40)}`];
      if (known === undefined) flaws.push({ path: inner, why: 'unknown' });
      const result = known === undefined ? undefined : read(known, value, inner);
      return result === undefined ? [] : [[name, result] as const];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  const readValue = (field: Field, value: unknown, path: string): Tweak[string] => {
    const refusal =
      'range' in field ? refusalOfNumber(value, field.range) : refusalOfWords(value, field.limits);
    if (refusal) flaws.push({ path, ...refusal });
    return refusal || value === field.value ? undefined : (value as string | number);
  };
  const readPart = (fields: Field[], tweak: unknown, path: string): Tweak | undefined =>
    readGroup(tweak, path, (name) => fields.find(({ key }) => key === name), readValue);
  const readMode = (mode: ModeId, tweaks: unknown, path: string): Tweaks | undefined => {
    const rules = currentRules(mode);
    const parts = new Map(tweakablesIn(rules).map((part) => [part.id, part]));
    return readGroup(
      tweaks,
      path,
      (id) => (parts.has(id) ? fieldsOf(parts.get(id)!, rules) : undefined),
      readPart,
    );
  };
  const tweaks = readGroup(
    document.tweaks,
    'tweaks',
    (name) => MODES.find((mode) => mode === name),
    readMode,
  );
  return { tweaks: { ...NO_TWEAKS, ...tweaks }, flaws };
}

function refused(error: unknown): TweakReading {
  return {
    tweaks: NO_TWEAKS,
    flaws: [{ problem: error instanceof SaveError ? error.problem : 'unreadable' }],
  };
}

export function parseTweaks(text: string): TweakReading {
  try {
    const document = parseJson(text, APP);
    if (!isObject(document) || document.app !== APP) throw new SaveError('notOurs');
    const version = Number(document.version);
    if (version !== VERSION) throw new SaveError(version > VERSION ? 'newer' : 'notOurs');
    return readTweaks(document);
  } catch (error) {
    return refused(error);
  }
}

export function readTweakFile(file: Blob): Promise<TweakReading> {
  return readTextFile(file, MAX_TWEAK_BYTES).then(parseTweaks, refused);
}

export function writeTweaks(tweaks: AllTweaks): string {
  return `${JSON.stringify({ app: APP, version: VERSION, tweaks }, null, 2)}\n`;
}

/** How many cards and charms are tweaked. */
export function countOf(tweaks: AllTweaks): number {
  return MODES.flatMap((mode) => Object.keys(tweaks[mode])).length;
}
