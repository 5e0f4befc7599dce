import type { Spot } from '../../../rules/entities';
import type { ServiceRun } from '../../../rules/night/service/run';
import { banquetOf, menuOfBanquet } from '../../../rules/night/tour/banquet';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import type { Frame } from '../../frame';
import type { Layer } from '../../layers';

const GOD = { x: 1735, y: 450 };
/** No shot has this colour. */
const WAY_COLOUR = 0x5fffd0;
const ARROW_GAP = 110;
const PLATES = { gap: 62, lift: 38 };

/** Arrows from the vendor to the table, while he has the dish in hand. */
function paintWay(layer: Layer, from: Spot, to: Spot, time: number): void {
  const [length, heading] = [
    Math.hypot(to.x - from.x, to.y - from.y),
    Math.atan2(to.y - from.y, to.x - from.x),
  ];
  for (let along = ARROW_GAP * (1 + ((2 * time) % 1)); along < length - ARROW_GAP; along += ARROW_GAP) {
    const [x, y] = [from.x + along * Math.cos(heading), from.y + along * Math.sin(heading)];
    layer.put(looped('fx/chevron'), x, y, 0.95, 0.95, heading + Math.PI, 1, WAY_COLOUR);
  }
}

/** He stands behind the rush, so that no ghost is hidden. */
export function paintBanquet(
  { layers: { ground, effects, front }, time, looks }: Frame,
  run: ServiceRun,
): void {
  const banquet = banquetOf(run);
  if (!banquet) return;
  const { x, y, reach, order, served, courses } = banquet;
  const [glow, ring] = [looped('glow'), looped('fx/ring')];
  const beat = looks.motion ? time : 0;
  ground.put(glow, GOD.x, GOD.y, 900 / glow.width, 1100 / glow.height, 0, 0.6, COLOURS.gold);
  ground.put(looped(served > 0 && !order ? 'dashiye/pleased' : 'dashiye/stand', 2 * beat), GOD.x, GOD.y);
  if (order) {
    const size = (2 * reach) / ring.width;
    ground.put(glow, x, y, (2.6 * reach) / glow.width, undefined, 0, 0.35, COLOURS.gold);
    effects.put(ring, x, y, size, size, 0, 0.7 + 0.25 * Math.sin(5 * beat), COLOURS.gold);
    if (run.buff === order) paintWay(front, run.player, banquet, beat);
  }
  ground.put(looped('dashiye/table'), x, y);
  menuOfBanquet(run)
    .slice(0, served)
    .forEach((dish, place) =>
      ground.put(looped(`badge/${dish}`), x + (place - (courses - 1) / 2) * PLATES.gap, y - PLATES.lift),
    );
}
