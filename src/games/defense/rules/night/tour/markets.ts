import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { clamp } from '../../../../../kernel/numbers';
import { announce } from '../../enemies';
import type { Spot } from '../../entities';
import { market } from '../service/definitions';
import type { ServiceRun } from '../service/run';
import { isLoose } from '../service/tips';
import { tickAfter, ticksOf } from '../time';
import type { Weather } from './events';

/** A rule that comes round: which turn of it this is in the wave, and how many seconds into that. */
function turnOf({ tick, service }: ServiceRun, everySeconds: number): { turn: number; seconds: number } {
  const [since, length] = [tick - service.waveFromTick, ticksOf(everySeconds)];
  return { turn: Math.floor(since / length), seconds: (since % length) / TICKS_PER_SECOND };
}

function stir(run: ServiceRun, id: string): void {
  run.events.publish('StreetStirred', { market: id });
}

export const shilin = market({
  id: 'shilin',
  name: { en: 'Shilin', zh: '士林夜市' },
  rule: { en: 'Home ground: the street as it is.', zh: '自家地盤，一切照舊。' },
  local: 'queueJumper',
  boss: 'starved',
});

export const keelung = market({
  id: 'keelung',
  name: { en: 'Keelung Miaokou', zh: '基隆廟口' },
  rule: {
    en: 'The tide floods rows in turn. Ghosts ride it and you wade, but coins float to you.',
    zh: '潮水輪流淹過各排：鬼順水變快，你涉水變慢，小費會自己漂過來。',
  },
  local: 'crab',
  boss: 'captain',
  numbers: {
    everySeconds: 8,
    warningSeconds: 2,
    tides: [[], [0, 1], [3, 4], [1, 2], [0, 4], [2, 3]],
    ghostPace: 1.25,
    wading: 0.7,
  },
  state: () => ({ flooded: [] as number[] }),
  hooks(run, { everySeconds, warningSeconds, tides, ghostPace, wading }, state) {
    const { player, service } = run;
    const { rows, rowHeight } = run.rules.street;
    const rowsOf = (turn: number): number[] => tides[turn % tides.length]!.map((row) => rows[row]!);
    const isWet = (spot: Spot): boolean => state.flooded.some((y) => Math.abs(spot.y - y) <= rowHeight / 2);
    return {
      waveOpens: () => void (state.flooded = []),
      afterWalking() {
        const { turn, seconds } = turnOf(run, everySeconds);
        if (seconds === 0) {
          state.flooded = rowsOf(turn);
          stir(run, 'keelung');
        }
        for (const coin of service.coins.items) if (isLoose(run, coin) && isWet(coin)) coin.drawnTo = player;
        if (!isWet(player)) return;
        player.x = player.lastX + (player.x - player.lastX) * wading;
        player.y = player.lastY + (player.y - player.lastY) * wading;
      },
      footing: (ghost) => (isWet(ghost) ? ghostPace : 1),
      weather() {
        const { turn, seconds } = turnOf(run, everySeconds);
        return {
          flooded: state.flooded,
          rising: everySeconds - seconds <= warningSeconds ? rowsOf(turn + 1) : [],
        };
      },
    };
  },
});

export const raohe = market({
  id: 'raohe',
  name: { en: 'Raohe Street', zh: '饒河街' },
  rule: {
    en: 'A temple procession crosses the street. Ghosts wait for it, and no shot passes.',
    zh: '遶境隊伍橫過街道：鬼會停下來讓路，子彈也過不去。',
  },
  local: 'pepperBun',
  boss: 'frenzied',
  // Ghosts stand back by `berth`, and those within `queue` of that wait in line.
  numbers: {
    everySeconds: 17,
    fromSecond: 8,
    x: 1075,
    half: 55,
    length: 640,
    speed: 190,
    berth: 20,
    queue: 480,
  },
  state: (): Weather => ({ procession: undefined }),
  hooks(run, { everySeconds, fromSecond, x, half, length, speed, berth, queue }, state) {
    const { street } = run.rules;
    const isAcross = ({ y }: Spot): boolean =>
      state.procession !== undefined && y > state.procession.top && y < state.procession.bottom;
    return {
      waveOpens: () => void (state.procession = undefined),
      afterWalking() {
        const { seconds } = turnOf(run, everySeconds);
        if (seconds === fromSecond) stir(run, 'raohe');
        const bottom = street.top + (seconds - fromSecond) * speed;
        const isOut = seconds >= fromSecond && bottom - length < street.bottom;
        state.procession = isOut ? { x, top: bottom - length, bottom } : undefined;
      },
      footing(ghost) {
        const gap = ghost.x - ghost.half - x - half + berth;
        return gap > 0 && gap < queue && isAcross(ghost) ? 0 : 1;
      },
      steerMissiles() {
        for (const bullet of run.bullets.items) {
          if (!bullet.active || Math.abs(bullet.x - x) > half || !isAcross(bullet)) continue;
          bullet.deactivate();
          run.events.publish('ShotStopped', { position: bullet.position });
        }
      },
      weather: () => state,
    };
  },
});

export const tainan = market({
  id: 'tainan',
  name: { en: 'Tainan Garden', zh: '台南花園夜市' },
  rule: {
    en: 'Wind in the banners bends your shots and rolls the coins. Stand close, or aim upwind.',
    zh: '大風吹動旗海，子彈會偏、小費會滾，靠近一點或朝上風打。',
  },
  local: 'sugarPuff',
  boss: 'baby',
  // `bend` is in pixels a second, each second.
  numbers: { everySeconds: 9, calmSeconds: 3, bend: 620, coinSpeed: 70 },
  hooks(run, { everySeconds, calmSeconds, bend, coinSpeed }) {
    const { reach } = run.rules.street;
    const windNow = (): number => {
      const { turn, seconds } = turnOf(run, everySeconds);
      return seconds < calmSeconds ? 0 : turn % 2 === 0 ? 1 : -1;
    };
    return {
      steerMissiles() {
        if (turnOf(run, everySeconds).seconds === calmSeconds) stir(run, 'tainan');
        const perTick = windNow() / TICKS_PER_SECOND;
        for (const bullet of run.bullets.items) bullet.velocityY += (perTick * bend) / TICKS_PER_SECOND;
        for (const coin of run.service.coins.items)
          if (isLoose(run, coin))
            coin.moveTo(coin.x, clamp(coin.y + perTick * coinSpeed, reach.top, reach.bottom));
      },
      weather: () => ({ wind: windNow() }),
    };
  },
});

export const pingxi = market({
  id: 'pingxi',
  name: { en: 'Pingxi', zh: '平溪老街' },
  rule: {
    en: 'Some gatecrashers drift in on sky lanterns, and land in the middle of the street.',
    zh: '有些鬧場的鬼會搭天燈飄過來，直接降落在街道中間。',
  },
  local: 'miner',
  boss: 'mosina',
  numbers: { every: 3, flightSeconds: 5, landsAtX: 1200 },
  waveState: () => ({ come: 0 }),
  hooks: (run, { every, flightSeconds, landsAtX }, state) => ({
    admitted({ table, covers, isBoss, status }) {
      if (table || covers || isBoss || ++state.come % every > 0) return;
      status.awayUntilTick = tickAfter(run, flightSeconds);
    },
    marched(ghost) {
      const ticksLeft = ghost.status.awayUntilTick - run.tick;
      if (ticksLeft < 0 || ghost.isBoss) return;
      ghost.x = ghost.lastX + (landsAtX - ghost.lastX) / (ticksLeft + 1);
      if (ticksLeft === 0) announce(run, 'GhostLanded', ghost);
    },
  }),
});
