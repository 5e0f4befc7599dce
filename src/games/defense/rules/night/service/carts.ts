import { clamp } from '../../../../../kernel/numbers';
import type { CartId } from '../../../content/night/service';
import { scarcestFood, storeFood } from '../../booths';
import { plainGhostHp } from '../../enemies';
import type { Spot } from '../../entities';
import type { Ghost } from '../Ghost';
import { freeze, ignite, isFairGame, push } from '../harm';
import { tickAfter } from '../time';
import { cart, type Reach } from './definitions';
import { credit } from './deeds';
import type { ServiceRun } from './run';
import { isLoose } from './tips';

/** A cart as it stands: the numbers of its level, and its spot. */
function standing<Level>({ service, rules }: ServiceRun, id: CartId, levels: readonly Level[]): Level & Spot {
  const spot = service.carts.findIndex((placed) => placed?.id === id);
  return { ...levels[service.carts[spot]!.level - 1]!, ...rules.service.counter.spots[spot]! };
}

/** Keeps `standing` from one change of the carts to the next, since it is asked of every ghost in every tick. */
function keeperOf<Level extends Reach>(
  run: ServiceRun,
  id: CartId,
  levels: readonly Level[],
): { now(): Level & Spot; reaches(spot: Spot): boolean; did(count?: number): void } {
  let seen: unknown;
  let kept: Level & Spot;
  const now = (): Level & Spot => {
    if (seen !== run.service.carts) [seen, kept] = [run.service.carts, standing(run, id, levels)];
    return kept;
  };
  return {
    now,
    reaches({ x, y }) {
      const at: Reach = now();
      const [across, down] = [x - now().x, y - now().y];
      return 'radius' in at
        ? across * across + down * down <= at.radius * at.radius
        : across >= 0 && across <= at.length && Math.abs(down) < (at.rows + 0.5) * run.rules.street.rowHeight;
    },
    did: (count) => credit(run, id, count),
  };
}

export const grill = cart({
  id: 'grill',
  name: { en: 'Sausage Grill', zh: '烤香腸攤' },
  about: {
    en: 'Sets fire to gatecrashers in front of it. Rows covered: {{across}}.',
    zh: '讓前方 {{across}} 排來鬧場的鬼著火。',
  },
  deed: { en: '{{count}} set alight', zh: '點燃 {{count}} 隻' },
  prices: [60, 300],
  // `might` is the burn a second, in ghosts' worth of HP.
  numbers: {
    levels: [
      { rows: 0, across: 1, length: 420, might: 0.55 },
      { rows: 1, across: 3, length: 420, might: 0.35 },
    ],
  },
  hooks(run, { levels }) {
    const own = keeperOf(run, 'grill', levels);
    return {
      marched(ghost) {
        if (!own.reaches(ghost) || !isFairGame(ghost)) return;
        if (ghost.status.burn === 0) own.did();
        ignite(run, ghost, own.now().might * plainGhostHp(run));
      },
    };
  },
});

export const iceCart = cart({
  id: 'iceCart',
  name: { en: 'Ice Cart', zh: '叭噗車' },
  about: {
    en: 'Ghosts near it walk {{slow}}% slower. Gatecrashers freeze for {{seconds}}\u00a0s.',
    zh: '附近的鬼走路慢 {{slow}}%，鬧場的還會凍住 {{seconds}} 秒。',
  },
  deed: { en: '{{count}} slowed', zh: '拖慢 {{count}} 隻' },
  prices: [50, 260],
  numbers: {
    levels: [
      { radius: 280, slow: 40, seconds: 1 },
      { radius: 480, slow: 40, seconds: 4 },
    ],
  },
  hooks(run, { levels }) {
    const own = keeperOf(run, 'iceCart', levels);
    // One that is pushed back past it is not frozen again.
    const passed = new WeakSet<object>();
    return {
      footing: (ghost) => (own.reaches(ghost) ? 1 - own.now().slow / 100 : 1),
      marched(ghost) {
        if (passed.has(ghost.status) || ghost.x > own.now().x + ghost.half || !own.reaches(ghost)) return;
        passed.add(ghost.status);
        own.did();
        if (isFairGame(ghost) && !ghost.covers) freeze(run, ghost, own.now().seconds);
      },
    };
  },
});

export const bench = cart({
  id: 'bench',
  name: { en: 'Red Stools', zh: '紅板凳' },
  about: {
    en: 'Passing customers sit for {{seconds}}\u00a0s, and tip {{bonus}}% more.',
    zh: '經過的那桌客人會坐下來等 {{seconds}} 秒，小費多給 {{bonus}}%。',
  },
  deed: { en: '{{count}} tables seated', enOne: '{{count}} table seated', zh: '留住 {{count}} 桌' },
  prices: [40, 200],
  numbers: {
    levels: [
      { rows: 1, length: 60, seconds: 3, bonus: 10 },
      { rows: 2, length: 60, seconds: 3.5, bonus: 40 },
    ],
  },
  hooks(run, { levels }) {
    const own = keeperOf(run, 'bench', levels);
    return {
      tipFactor: ({ table, isBoss }) => (table?.rested && !isBoss ? 1 + own.now().bonus / 100 : 1),
      marched(ghost) {
        const { table } = ghost;
        if (!table || table.rested || !own.reaches(ghost)) return;
        table.rested = true;
        own.did();
        // Not by `hold`, which would leave out those who are still near the gate.
        const until = tickAfter(run, own.now().seconds);
        for (const other of run.enemies.items)
          if (other.table === table || other.covers === table)
            other.status.heldUntilTick = Math.max(other.status.heldUntilTick, until);
        run.events.publish('TableRested', { position: ghost.position });
      },
    };
  },
});

export const barker = cart({
  id: 'barker',
  name: { en: 'Barker', zh: '叫賣哥' },
  about: {
    en: 'Pulls gatecrashers within {{rows}} rows into his own, where they take {{extra}}% more damage.',
    zh: '把上下 {{rows}} 排內鬧場的鬼叫到他那一排，在那排多受 {{extra}}% 傷害。',
  },
  deed: { en: '{{count}} called over', zh: '叫來 {{count}} 隻' },
  prices: [40, 200],
  // They fall back by `queueGap` for each row, or they would stand in one another.
  numbers: {
    levels: [
      { rows: 2, length: 120, extra: 40 },
      { rows: 3, length: 240, extra: 70 },
    ],
    queueGap: { fromAbove: 50, fromBelow: 100 },
  },
  hooks(run, { levels, queueGap }) {
    const own = keeperOf(run, 'barker', levels);
    const listens = ({ table, covers, isBoss }: Ghost): boolean => !table && !covers && !isBoss;
    return {
      weakness: (ghost) => (ghost.y === own.now().y && listens(ghost) ? 1 + own.now().extra / 100 : 1),
      marched(ghost) {
        if (!listens(ghost)) return;
        const { status } = ghost;
        const away = (ghost.y - own.now().y) / run.rules.street.rowHeight;
        if (away === 0 || status.goalY !== null || !own.reaches(ghost)) return;
        status.goalY = own.now().y;
        push(run, ghost, clamp(Math.abs(away), 1, 2) * (away < 0 ? queueGap.fromAbove : queueGap.fromBelow));
        own.did();
      },
    };
  },
});

export const till = cart({
  id: 'till',
  name: { en: 'Cash Box', zh: '錢箱' },
  about: {
    en: 'Gathers the coins round it, and adds {{bonus}}%.',
    zh: '自動收走附近的小費，還多算 {{bonus}}%。',
  },
  deed: { en: '{{count}} in tips gathered', zh: '收進 {{count}} 小費' },
  prices: [45, 260],
  numbers: {
    levels: [
      { radius: 380, bonus: 25 },
      { radius: 520, bonus: 45 },
    ],
  },
  hooks(run, { levels }) {
    const own = keeperOf(run, 'till', levels);
    return {
      help() {
        for (const coin of run.service.coins.items) {
          if (!isLoose(run, coin) || !own.reaches(coin)) continue;
          coin.drawnTo = own.now();
          if (!coin.spilledFrom) coin.value = Math.round(coin.value * (1 + own.now().bonus / 100));
          own.did(coin.value);
        }
      },
    };
  },
});

export const grocer = cart({
  id: 'grocer',
  name: { en: 'Grocer', zh: '菜攤' },
  about: {
    en: 'A free ingredient for every {{every}} gatecrashers beaten near it.',
    zh: '附近每打倒 {{every}} 隻鬧場的鬼，就送一份食材。',
  },
  deed: { en: '{{count}} food given', zh: '送了 {{count}} 份食材' },
  prices: [70, 320],
  numbers: {
    levels: [
      { radius: 360, every: 6 },
      { radius: 460, every: 4 },
    ],
  },
  state: () => ({ beaten: 0 }),
  hooks(run, { levels }, state) {
    const own = keeperOf(run, 'grocer', levels);
    return {
      killed(ghost, position) {
        if (ghost.table || !own.reaches(ghost) || ++state.beaten < own.now().every) return;
        state.beaten = 0;
        own.did();
        storeFood(run, scarcestFood(run), position);
      },
    };
  },
});

export const neonSign = cart({
  id: 'neonSign',
  name: { en: 'Neon Sign', zh: '霓虹招牌' },
  about: {
    en: 'Serve near it for +{{bands}} on the tip multiplier.',
    zh: '在附近上菜，小費倍率 +{{bands}}。',
  },
  deed: { en: '{{count}} paid extra', zh: '{{count}} 位多給小費' },
  prices: [60, 300],
  numbers: {
    levels: [
      { radius: 280, bands: 1 },
      { radius: 340, bands: 2 },
    ],
  },
  hooks(run, { levels }) {
    const own = keeperOf(run, 'neonSign', levels);
    return {
      bandBonus(customer) {
        if (!own.reaches(customer)) return 0;
        own.did();
        return own.now().bands;
      },
    };
  },
});
