import type { Refusal } from '../../content/text/refusals';
import type { WorkerId } from '../../content/ids';
import type { Inn, Worker } from '../../state';
import type { Draft } from '../news';
import { openPage } from '../passages';
import { workerOf } from '../workers';

/** A command: why it cannot be done now, if it cannot, and what it does. */
export interface Rule<Details> {
  refuse?: (inn: Inn, details: Details) => Refusal | false | undefined;
  run: (inn: Draft, details: Details) => void;
}

export function rule<Details>(parts: Rule<Details>): Rule<Details> {
  return parts;
}

/** A command to one of the staff. */
export function order<Details>(parts: {
  refuse?: (inn: Inn, worker: Worker, details: Details) => Refusal | false | undefined;
  run: (inn: Draft, worker: Worker, details: Details) => void;
}): Rule<Details & { who: WorkerId }> {
  return {
    refuse(inn, details) {
      const worker = workerOf(inn, details.who);
      return worker ? parts.refuse?.(inn, worker, details) : 'notHired';
    },
    run: (inn, details) => parts.run(inn, workerOf(inn, details.who)!, details),
  };
}

export const isBusy = (inn: Inn): Refusal | false => (inn.battle ?? openPage(inn)) !== null && 'busy';
export const lacks = (inn: Inn, gold: number): Refusal | false => inn.gold < gold && 'gold';
