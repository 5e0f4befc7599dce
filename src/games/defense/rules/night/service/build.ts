import type { Rank } from '../../../content/ids';
import { small } from '../ghosts/build';

/** What multiplies a ghost's HP with each wave. */
const GROWTH = 1.17;

export function build(rank: Rank, speed: number, base: number): ReturnType<typeof small> {
  return small(rank, speed, base, GROWTH);
}

/** A ghost of an earlier rule set, which toughens at this one's rate. */
export function regrown<Kind extends ReturnType<typeof small>>(kind: Kind, base = kind.hp.base): Kind {
  return { ...kind, hp: { ...kind.hp, base, growth: GROWTH } };
}
