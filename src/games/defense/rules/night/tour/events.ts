import type { Vector } from '../../../../../kernel/Vector';
import type { Order } from '../../../content/night/service';
import type { MarketId } from '../../../content/night/tour';
import type { AboutEnemy, Nothing } from '../../events';
import type { Ghost } from '../Ghost';
import type { BossMove } from '../hooks';

/** What a market's rule is doing to the street just now. */
export interface Weather {
  /** The heights of the rows that are under water, and of those that are about to be. */
  flooded?: number[];
  rising?: number[];
  /** It stands across the street at `x`, from `top` to `bottom`. */
  procession?: { x: number; top: number; bottom: number };
  /** 1 while it blows down the screen, and -1 up. */
  wind?: number;
}

declare module '../../events' {
  interface GameEvents {
    MarketChosen: { market: MarketId };
    /** The tide has turned, a procession has set out, or a gust has begun. */
    StreetStirred: { market: MarketId };
    ShotStopped: { position: Vector };
    GhostLanded: AboutEnemy;
    /** It has dashed, dived, wailed or made doubles, as its kind does. */
    TrickPlayed: AboutEnemy;
    /** To a boss, or to the banquet. */
    CourseServed: { order: Order; position: Vector; tip: number };
    BossSnubbed: AboutEnemy;
    BanquetOpened: Nothing;
    BanquetServed: Nothing;
  }
}

declare module '../../parts' {
  interface Hooks {
    weather?(): Weather;
  }
}

declare module '../hooks' {
  // oxlint-disable-next-line no-unused-vars -- a merged declaration repeats the parameter
  interface Trick<Own> {
    /** For each of a boss's phases, the moves that it makes in turn. */
    phases?: readonly (readonly BossMove[])[];
    /** Whether it is falling asleep, and should be left alone. */
    isNodding?(boss: Ghost): boolean;
  }
}
