import type { Vector } from '../../../kernel/Vector';
import { FOODS, tableOf, type FoodId } from '../content/ids';
import { COUNTER_SLOTS, CRATE_COUNT, CRATE_SLOTS, CRATES } from '../content/streetLayout';
import { stockOf } from '../rules/booths';
import { looped } from './atlas';
import { FOOD_COLOURS } from './colours';
import type { Frame } from './frame';
import { paintNumber } from './numbers';

const FLIGHT_SECONDS = 0.7;
const TRAIL_DOTS = 7;
const MOST_FLIGHTS = 8;
const BUMP_SECONDS = 0.35;

const NAMES = tableOf(FOODS, (food) => ({
  whole: `crate/${food}/whole`,
  broken: `crate/${food}/broken`,
  item: `stock/${food}`,
}));

interface Flight {
  food: FoodId;
  from: Vector;
  startedAt: number;
  /** False when the booth was full. */
  kept: boolean;
}

/** The three crates, the stock on the stalls, and food on its way to them. */
export class Booths {
  private flights: Flight[] = [];
  private readonly bumpedAt = tableOf(FOODS, () => -Infinity);
  private hasStood = false;
  private builtAt = -Infinity;
  private now = 0;

  constructor(private readonly onLanding: (food: FoodId, kept: boolean) => void) {}

  throwFood(food: FoodId, from: Vector, kept: boolean): void {
    if (this.flights.length < MOST_FLIGHTS) this.flights.push({ food, from, kept, startedAt: this.now });
  }

  bump(food: FoodId): void {
    this.bumpedAt[food] = this.now;
  }

  rebuild(): void {
    this.builtAt = this.now;
  }

  paintFlights(frame: Frame): void {
    this.now = frame.time;
    while (this.flights[0] && frame.time - this.flights[0].startedAt >= FLIGHT_SECONDS) {
      const { food, kept } = this.flights.shift()!;
      this.bump(food);
      this.onLanding(food, kept);
    }
    for (const flight of this.flights) paintFlight(frame, flight);
  }

  paintCrates(frame: Frame): void {
    for (const food of FOODS) this.paintBooth(frame, food);
  }

  private paintBooth({ run, scenery, layers: { booths }, time }: Frame, food: FoodId): void {
    const [x, y] = CRATES[food];
    const names = NAMES[food];
    if (run.boxDurability === 0) {
      // Until it has stood once, the box is a faint promise and not a ruin.
      if (this.hasStood) booths.put(looped(names.broken), x, y);
      else booths.put(looped(names.whole), x, y, 1, 1, 0, 0.3);
      return;
    }
    this.hasStood = true;
    const bump = Math.max(0, 1 - (time - this.bumpedAt[food]) / BUMP_SECONDS);
    const risen = Math.min(1, (time - this.builtAt) / BUMP_SECONDS + 0.2);
    const tall = (1 - 0.12 * bump * Math.cos((1 - bump) * 9)) * (1 - (1 - risen) ** 2);
    const wide = 1 + (1 - tall) * 0.4;
    // It squashes toward its foot.
    const top = y + 110 * (1 - tall);
    const stock = stockOf(run, food);
    const item = looped(names.item);
    booths.put(looped(names.whole), x, top, wide, tall);
    for (let slot = 0; slot < stock; slot++) {
      booths.put(item, x + CRATE_SLOTS[slot]![0] * wide, top + CRATE_SLOTS[slot]![1] * tall);
      booths.put(item, ...COUNTER_SLOTS[food][slot]!);
    }
    paintNumber(
      booths,
      String(scenery.crateCount(run, food)),
      x + CRATE_COUNT[0],
      top + CRATE_COUNT[1] * tall,
      0.8 + bump * 0.3,
    );
  }
}

function paintFlight(
  { layers: { foodDrops }, time, looks, throng }: Frame,
  { food, from, startedAt }: Flight,
): void {
  const [toX, toY] = CRATES[food];
  const height = Math.min(220, Math.min(from.y, toY) - 90);
  const progress = (time - startedAt) / FLIGHT_SECONDS;
  for (let dot = looks.rich && !throng ? TRAIL_DOTS : 0; dot >= 0; dot--) {
    const share = progress - dot * 0.04;
    if (share < 0) continue;
    const x = from.x + (toX - from.x) * share;
    const y = from.y + (toY - 40 - from.y) * share - 4 * height * share * (1 - share);
    const size = dot > 0 ? 1.3 - dot * 0.13 : 0.8 + 0.35 * Math.sin(share * Math.PI);
    foodDrops.put(looped(dot > 0 ? 'fx/dot' : 'fx/bubble'), x, y, size, size, 0, 1, FOOD_COLOURS[food]);
    if (dot === 0) foodDrops.put(looped(NAMES[food].item), x, y, size * 1.2, size * 1.2, share * -4);
  }
}
