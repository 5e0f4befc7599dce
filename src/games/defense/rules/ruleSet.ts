import { deepFreeze } from '../../../kernel/deepFreeze';
import type { IdCounter } from '../../../kernel/Entity';
import type { Effect } from '../content/effects';
import type { EnemyType } from '../content/enemies';
import type { EnemyKind, ModeId, UpgradeId } from '../content/ids';
import type { SharedNumbers } from '../content/numbers';
import type { Stats, StatType } from '../content/stats';
import type { Upgrade } from '../content/upgrades';
import type { Act, Command } from './command';
import type { Enemy } from './entities';
import type { Hud } from './hud';
import type { Part } from './parts';
import type { Run } from './run';
import type { Scenario } from './scenario';
import type { Score, Snapshot } from './snapshot';

/** One step of a tick. It may return a command for the later steps to get in place of the player's. */
export type Step<R extends Run = Run> = { step(run: R, command: Command): Command | void }['step'];

/** Something that a run is played under, such as a mask. */
export interface Condition {
  readonly id: string;
  readonly effects: readonly Effect[];
}

/** A run's setup, as a replay holds it. Masks, challenges and wares are places in the rule set's own frozen lists. */
export interface PackedSetup {
  mask: number;
  difficulty: number;
  day: number | null;
  challenge?: number;
  locked?: readonly number[];
}

/** An answer to whatever a run is waiting for. */
export interface Choice {
  readonly id: string;
  /** As a command gives it. */
  readonly pick: number;
}

/** What Classic and Mask Night each answer in their own way, so that the shared rules need not ask which is running. */
export interface Mode<R extends Run = Run, Setup = object> {
  readonly id: ModeId;
  /** What a player can do beside walking, firing and cooking. */
  readonly acts: readonly Act[];
  createEnemy(ids: IdCounter): Enemy;
  /** Gives a new run the mode's own state. */
  begin(run: R, setup: Setup | undefined): void;
  /** Gives a scenario, whose enemies are in place, what only the mode knows of. */
  stage?(run: R, scenario: Scenario): void;
  /** They apply after the upgrades. */
  conditions(run: R, wave: number): Condition[];
  /** The legal answers, with moving on last. There are none in mid-wave. */
  choices(run: R): Choice[];
  /** Answers whatever the run is waiting for. Returns false for a pick that is not on offer. */
  choose(run: R, pick: number): boolean;
  // Each of these adds what the mode has to tell.
  hud(run: R, hud: Hud): Hud;
  snapshot(run: R, snapshot: Snapshot): Snapshot;
  score(run: R, score: Score): Score;
  packSetup(run: R): PackedSetup | undefined;
  /** A string says why no run under these rules could have had it. */
  unpackSetup(rules: R['rules'], seed: number, packed?: PackedSetup): Setup | undefined | 'newer' | 'damaged';
}

export interface RuleSetSpec extends SharedNumbers {
  readonly mode: Mode;
  readonly enemies: readonly (EnemyType & Part)[];
  /** In the order in which they are dealt, applied and shown. */
  readonly upgrades: readonly (Upgrade & Part)[];
  /** One tick. */
  readonly steps: readonly Step[];
  /**
   * The order in which parts hear events and are asked their hooks. A name stands for that list of this rule set, less
   * any of its members that came earlier.
   */
  readonly order: readonly (Part | string)[];
}

interface Derived {
  readonly parts: readonly Part[];
  /** The ids of the parts that are in play throughout: the systems and the enemies. */
  readonly standing: readonly string[];
  readonly statTypes: Readonly<Record<string, StatType>>;
  /** As a run starts. */
  readonly stats: Stats;
}

/** Everything that decides a run, beside its seed, its setup and its commands. */
export type RuleSet<Spec extends RuleSetSpec = RuleSetSpec> = Spec & Derived;

/** Completes and freezes a rule set. Another is made by spreading one, with changes, into this again. */
export function ruleSet<Spec extends RuleSetSpec>(spec: Spec): RuleSet<Spec> {
  const listNamed = (name: string): Part[] => spec[name as keyof Spec] as Part[];
  const listed = spec.order.flatMap((entry) => (typeof entry === 'string' ? listNamed(entry) : []));
  const repeated = listed.find(({ id }, index) => listed.findIndex((part) => part.id === id) < index);
  if (repeated) throw new RangeError(`Rule set ${spec.id} lists "${repeated.id}" twice.`);

  const asListed = (part: Part): Part => listed.find(({ id }) => id === part.id) ?? part;
  const parts = [
    ...new Set(
      spec.order.flatMap((entry) => (typeof entry === 'string' ? listNamed(entry) : asListed(entry))),
    ),
  ];
  const standing = [...parts.filter((part) => !listed.includes(part)), ...spec.enemies].map(({ id }) => id);
  const statTypes: Derived['statTypes'] = Object.assign(
    {},
    spec.systemStats,
    ...parts.map(({ stats }) => stats),
  );
  const stats = Object.fromEntries(Object.entries(statTypes).map(([id, { start }]) => [id, start])) as Stats;
  return deepFreeze({ ...spec, parts, standing, statTypes, stats });
}

/** Searching a frozen list is slow enough to show in a frame. */
const indexes = new WeakMap<readonly { id: string }[], Map<string, unknown>>();

export function entryOf<Entry extends { id: string }>(list: readonly Entry[], id: string): Entry {
  let index = indexes.get(list);
  if (!index) indexes.set(list, (index = new Map(list.map((each) => [each.id, each]))));
  const entry = index.get(id) as Entry | undefined;
  if (!entry) throw new RangeError(`The rule set has no "${id}".`);
  return entry;
}

export function enemyOf<Rules extends RuleSetSpec>(rules: Rules, kind: EnemyKind): Rules['enemies'][number] {
  return entryOf(rules.enemies, kind);
}

export function upgradeOf<Rules extends RuleSetSpec>(rules: Rules, id: UpgradeId): Rules['upgrades'][number] {
  return entryOf(rules.upgrades, id);
}

export function idsOf(list: readonly { id: string }[]): string[] {
  return list.map(({ id }) => id);
}
