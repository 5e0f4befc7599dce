import { AFFECTION, GIFT_RANGES, REQUEST } from '../../content/friends';
import type { EmployeeId, GiftId, ItemId } from '../../content/ids';
import { ITEMS } from '../../content/items';
import type { Request } from '../../content/stories/script';
import type { Refusal } from '../../content/text/refusals';
import type { Inn } from '../../state';
import {
  changeAffection,
  closeRequest,
  hasReached,
  isEmployee,
  requestOf,
  tasteOf,
  type Employee,
} from '../affection';
import { dayOf } from '../calendar';
import { roll } from '../dice';
import { addItem } from '../effects';
import { book } from '../ledger';
import type { Draft } from '../news';
import { isCastAway } from '../passages';
import { begin } from '../reading';
import { nextTalk } from '../triggers';
import { isBusy, lacks, order, type Rule } from './rule';
import { addOnce } from '../numbers';

/** A command that concerns one employee, who must be at home. */
function visit<Details>(parts: {
  refuse: (inn: Inn, worker: Employee, details: Details) => Refusal | false | undefined;
  run: (inn: Draft, worker: Employee, details: Details) => void;
}): Rule<Details & { who: EmployeeId }> {
  return order<Details>({
    refuse: (inn, worker, details) =>
      !isEmployee(worker) ? 'notHired' : worker.away ? 'away' : parts.refuse(inn, worker, details),
    run(inn, worker, details) {
      worker.seenOn = dayOf(inn);
      parts.run(inn, worker as Employee, details);
    },
  });
}

/** Nothing, if there is one in the bag. */
export const priceToGive = (inn: Inn, item: ItemId): number =>
  inn.items[item] ? 0 : (ITEMS[item].price ?? Infinity);

function handOver(inn: Inn, item: ItemId): void {
  if (inn.items[item]) addItem(inn, item, -1);
  else book(inn, 'sundries', -priceToGive(inn, item));
}

export function costOfTask(inn: Inn, task: Request['task']): number {
  return 'gold' in task ? task.gold : 'item' in task ? priceToGive(inn, task.item) : 0;
}

function isDone(inn: Inn, worker: Employee, task: Request['task']): boolean {
  if ('dish' in task) return inn.menu.includes(task.dish);
  if ('gear' in task) return Object.values(worker.gear).includes(task.gear);
  return !('quest' in task) || worker.request?.travelled === true;
}

export function daysUntilTalk(inn: Inn, { talkedOn }: Employee): number {
  return Math.max(0, (talkedOn ?? -Infinity) + AFFECTION.talkEvery - dayOf(inn));
}

export const FRIEND_COMMANDS = {
  talk: visit<object>({
    refuse: (inn, worker) =>
      daysUntilTalk(inn, worker) > 0
        ? 'talked'
        : isBusy(inn) || (isCastAway(inn, nextTalk(inn, worker)) && 'castAway'),
    run(inn, worker) {
      worker.talkedOn = dayOf(inn);
      begin(inn, nextTalk(inn, worker));
    },
  }),
  /** From the bag, or bought on the spot. */
  giveGift: visit<{ gift: GiftId }>({
    refuse(inn, worker, { gift }) {
      if (!hasReached(worker, 'friend')) return 'notFriends';
      return worker.giftOn === dayOf(inn) ? 'giftGiven' : lacks(inn, priceToGive(inn, gift));
    },
    run(inn, worker, { gift }) {
      const taste = tasteOf(worker.id, gift);
      const [least, most] = GIFT_RANGES[taste];
      const change = least + Math.floor(roll(inn) * (most - least + 1));
      handOver(inn, gift);
      worker.giftOn = dayOf(inn);
      addOnce(worker.tried, gift);
      inn.tally.gifts++;
      inn.news.push({ what: 'gifted', who: worker.id, taste, change });
      changeAffection(inn, worker, change, { cause: 'gift', gift });
    },
  }),
  hearRequest: visit<object>({
    refuse: (_, { request }) => request?.due !== null && 'noRequest',
    run: (inn, { request }) => (request!.due = dayOf(inn) + REQUEST.days),
  }),
  grantRequest: visit<object>({
    refuse(inn, worker) {
      const request = requestOf(worker);
      if (!request) return 'noRequest';
      return isDone(inn, worker, request.task) ? lacks(inn, costOfTask(inn, request.task)) : 'notDone';
    },
    run(inn, worker) {
      const { task } = requestOf(worker)!;
      if ('item' in task) handOver(inn, task.item);
      if ('gold' in task) book(inn, 'sundries', -task.gold);
      inn.tally.requests++;
      inn.news.push({ what: 'thanked', who: worker.id });
      closeRequest(inn, worker, 'granted');
    },
  }),
  refuseRequest: visit<object>({
    refuse: (_, { request }) => !request && 'noRequest',
    run: (inn, worker) => closeRequest(inn, worker, 'refused'),
  }),
};
