import type { Vector } from '../../../../../kernel/Vector';
import type { Order } from '../../../content/night/service';
import type { Nothing } from '../../events';
import type { Ghost } from '../Ghost';
import type { Table } from './run';

export type Mishap = 'wasted' | 'unfed' | 'hit';

declare module '../../events' {
  interface GameEvents {
    TableAnnounced: Nothing;
    TableUncovered: Nothing;
    TableRested: { position: Vector };
    /** `place` counts from 1 at each table. */
    CustomerServed: { position: Vector; tip: number; place: number };
    TableServed: { position: Vector; streak: number };
    StreakLowered: { mishap: Mishap; streak: number };
    CoinGathered: { position: Vector; value: number };
    CoinsSpilled: { value: number };
    DangerMarked: { kind: string };
    DangerStruck: { kind: string; position: Vector; from: Vector };
    Sold: { undone: boolean };
  }
}

declare module '../../parts' {
  interface Hooks {
    /** Added to the band in which this customer is being served. */
    bandBonus?(customer: Ghost): number;
    /** Multiplies its tip. */
    tipFactor?(customer: Ghost, order: Order): number;
    /** Whether this mishap leaves the streak as it is. */
    forgives?(mishap: Mishap): boolean;
    tableServed?(table: Table, position: Vector): void;
    /** Whether he can tell a covered order. */
    seesThrough?(): boolean;
    counterOpens?(): void;
  }
}
