import type * as z from 'zod/mini';
import { isWithin, sharedStart, valueAt, withValueAt, type Path } from './paths';

type Issue = z.core.$ZodIssue;

export interface Mendable<Data> {
  readonly schema: z.ZodMiniType<Data>;
  readonly fresh: Data;
  /** Values for which a blank would not do, worked out from the rest. They are used only where one is damaged. */
  readonly guess?: (found: unknown) => unknown;
}

interface Mended<Data> {
  data: Data;
  /** Where values were replaced or dropped. */
  damaged: Path[];
}

/** More faults than this in one place are not mended one by one, which would take too long. */
const MOST_FAULTS = 200;
const MOST_STEPS = 1000;

const BLANKS = [undefined, null, 0, 1, false, '', '?', []];
/** These are filled in by the steps that follow. */
const FRAMES = [{}, [{}]];

/** What the schema itself says would do. */
function hintsOf(issue: Issue): unknown[] {
  if (issue.code === 'too_small' && issue.origin === 'number') return [issue.minimum];
  return issue.code === 'invalid_value' ? issue.values : [];
}

/** Outer faults come first. An id comes last, when all round it is sound enough to show which would fit. */
function turnOf({ path }: Issue): number {
  return path.at(-1) === 'id' ? Infinity : path.length;
}

class Mender {
  damaged: Path[] = [];
  private readonly framed = new Set<string>();

  constructor(
    private readonly schema: z.ZodMiniType,
    public value: unknown,
    private readonly donors: readonly unknown[],
  ) {}

  /** Mends one fault. Where nothing can stand in for a value, the thing that holds it goes. */
  step(issues: Issue[]): void {
    const issue = issues.reduce((first, other) => (turnOf(other) < turnOf(first) ? other : first));
    let path: Path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
    if (issues.length > MOST_FAULTS) path = sharedStart(issues[0]!.path, issues[MOST_FAULTS]!.path);
    else if (this.shorten(issue) || this.replace(path, issue)) return this.note(path);
    while (!this.discard(path)) path = path.slice(0, -1);
    this.note(path);
  }

  private note(path: Path): void {
    if (!this.damaged.some((outer) => isWithin(path, outer)))
      this.damaged = [...this.damaged.filter((inner) => !isWithin(inner, path)), path];
  }

  private issuesWith(path: Path, candidate: unknown): Issue[] {
    return this.schema.safeParse(withValueAt(this.value, path, candidate)).error?.issues ?? [];
  }

  private fits(path: Path, candidate: unknown): boolean {
    return !this.issuesWith(path, candidate).some((issue) => isWithin(path, issue.path));
  }

  private set(path: Path, value: unknown): true {
    this.value = withValueAt(this.value, path, value);
    return true;
  }

  private setFirstFit(path: Path, candidates: readonly unknown[]): boolean {
    const index = candidates.findIndex((candidate) => this.fits(path, candidate));
    return index >= 0 && this.set(path, candidates[index]);
  }

  private listAround(root: unknown, path: Path): unknown[] | null {
    const holder = path.length > 0 && valueAt(root, path.slice(0, -1));
    return Array.isArray(holder) ? holder : null;
  }

  /** A list of another length has other things at the same places. */
  private donated(path: Path): unknown[] {
    return this.donors
      .filter((donor) => this.listAround(donor, path)?.length === this.listAround(this.value, path)?.length)
      .map((donor) => valueAt(donor, path))
      .filter((value) => value !== undefined);
  }

  private shorten(issue: Issue): boolean {
    const list = valueAt(this.value, issue.path);
    return (
      issue.code === 'too_big' &&
      Array.isArray(list) &&
      this.set(issue.path, list.slice(0, Number(issue.maximum)))
    );
  }

  private replace(path: Path, issue: Issue): boolean {
    if (this.listAround(this.value, path)) {
      const isNeeded = this.issuesWith(path, undefined).some(
        (other) => other.path.join() === path.slice(0, -1).join(),
      );
      return isNeeded && this.donated(path).length === 0 && this.frame(path);
    }
    if (this.setFirstFit(path, [...this.donated(path), ...BLANKS])) return true;
    const issues = [issue, ...this.issuesWith(path, 0).filter((other) => isWithin(other.path, path))];
    const hints = [...new Set(issues.flatMap(hintsOf))].filter((hint) => this.fits(path, hint));
    // An id is not guessed, or one thing would pass for another.
    if (hints.length > 0) return (path.at(-1) !== 'id' || hints.length === 1) && this.set(path, hints[0]);
    return this.frame(path);
  }

  private frame(path: Path): boolean {
    const isNew = !this.framed.has(path.join());
    this.framed.add(path.join());
    return isNew && this.setFirstFit(path, FRAMES);
  }

  private discard(path: Path): boolean {
    const whole = this.donated(path).filter(
      (candidate) => !this.issuesWith(path, candidate).some((issue) => isWithin(issue.path, path)),
    );
    if (this.setFirstFit(path, whole)) return true;
    if (this.listAround(this.value, path)) return this.set(path, undefined);
    return this.setFirstFit(path, [undefined, null, []]) || path.length === 0;
  }
}

/**
 * Reads `found` by its schema, and loses no more than what is damaged. A bad value gives way to the `spare` copy's,
 * then to the `fresh` one, then to a blank. A bad item leaves its list.
 */
export function mend<Data>(
  { schema, fresh, guess }: Mendable<Data>,
  found: unknown,
  spare?: unknown,
): Mended<Data> {
  const mender = new Mender(schema, found, [spare, guess?.(found), fresh]);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const result = schema.safeParse(mender.value);
    if (result.success) return { data: result.data, damaged: mender.damaged };
    mender.step(result.error.issues);
  }
  return { data: fresh, damaged: [[]] };
}
