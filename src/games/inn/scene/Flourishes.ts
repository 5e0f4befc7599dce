import { project, type RoomId } from '../content/floorPlan';
import { SPOT_BY_ID, type SpotId } from '../content/spots';
import type { News } from '../rules/news';
import { bandOf } from '../rules/quality';
import { earnersOf } from '../rules/takings';
import { workerOf } from '../rules/workers';
import type { Inn, Worker } from '../state';
import type { Brush } from './Brush';
import { placeAt } from './figures';

const SECONDS = 1.6;
const MOST = 24;

interface Flourish {
  room: RoomId | null;
  born: number;
  paint: (brush: Brush, age: number) => void;
}

function sparkles(brush: Brush, x: number, y: number, age: number, spread: number, count = 5): void {
  for (let index = 0; index < count; index++) {
    const reach = spread * (0.3 + ((index * 0.37) % 0.7)) * Math.sqrt(age / SECONDS);
    const frame = Math.floor(age * 8 + index) % 4;
    brush.draw(
      `fx/sparkle/${frame}`,
      x + reach * Math.cos(index * 2.4),
      y + 0.6 * reach * Math.sin(index * 2.4),
    );
  }
}

const SIGNS: Partial<Record<string, string>> = { '+': 'plus', '×': 'times', '.': 'point' };

function write(brush: Brush, text: string, x: number, y: number): void {
  text.split('').forEach((sign, index) => brush.draw(`fx/digit/${SIGNS[sign] ?? sign}`, x + index * 4, y));
}

/** On a jade plate, so that it is not taken for gold. */
function tag(brush: Brush, text: string, x: number, y: number): void {
  const width = 4 * text.length + 1;
  const left = x - width / 2;
  brush.fill(left - 2, y - 2, width + 4, 11, { tint: 0x2a1626 });
  brush.fill(left - 1, y - 1, width + 2, 9, { tint: 0x389a7a });
  write(brush, text, left, y);
}

/** The coins, stars and sparkles that rise from what has just happened. */
export class Flourishes {
  private live: Flourish[] = [];

  hear(news: News, inn: Inn, seconds: number): void {
    const over = (
      where: SpotId | Worker,
      paint: (brush: Brush, x: number, y: number, age: number) => void,
    ): void => {
      const { room, x, y } =
        typeof where === 'string' ? SPOT_BY_ID.get(where)! : placeAt(where.walk, inn.minute);
      const [left, top] = project(x + 0.5, y + 0.5);
      const rise = (age: number): number => top - 34 - 14 * Math.min(1, age * 2) ** 0.5;
      this.live.push({ room, born: seconds, paint: (brush, age) => paint(brush, left, rise(age), age) });
    };
    if (news.what === 'paid') {
      over(news.spot, (brush, x, y, age) => {
        brush.draw(`fx/coin/${Math.floor(age * 10) % 4}`, x - 10, y);
        write(brush, `+${news.gold}`, x - 2, y);
      });
      // Those who have earned a bonus each show their part of it.
      for (const { worker, times } of earnersOf(inn).filter((earner) => earner.times > 1))
        over(worker, (brush, x, y) => tag(brush, `×${times.toFixed(2)}`, x, y + 8));
    } else if (news.what === 'rated') {
      over(news.spot, (brush, x, y, age) => {
        for (let star = 0; star < Math.min(news.stars, age * 12); star++)
          brush.draw('fx/star', x + (star - (news.stars - 1) / 2) * 7, y + 8);
      });
    } else if (news.what === 'cooked') {
      const band = bandOf(news.quality);
      over(news.spot, (brush, x, y, age) => {
        brush.draw(band.id === 'failed' ? 'dish/burnt' : `dish/${news.dish}`, x + 16, y + 10);
        if (band.price > 1) sparkles(brush, x + 16, y + 10, age, 20, Math.round(band.price * 10 - 10));
      });
    } else if (news.what === 'hired' || news.what === 'skilled' || news.what === 'levelled') {
      const worker = workerOf(inn, news.who);
      if (worker) over(worker.walk.to, (brush, x, y, age) => sparkles(brush, x, y + 26, age, 26));
    } else if (news.what === 'built') {
      this.live.push({
        room: null,
        born: seconds,
        paint: (brush, age) => sparkles(brush, 225, 150, age, 210, 40),
      });
    }
    this.live = this.live.slice(-MOST);
  }

  paint(brush: Brush, room: RoomId, seconds: number): void {
    this.live = this.live.filter(({ born }) => seconds - born < SECONDS);
    for (const flourish of this.live)
      if ((flourish.room ?? room) === room) flourish.paint(brush, Math.max(0, seconds - flourish.born));
  }
}
