import { FOODS, tableOf, type FoodId } from '../../../content/ids';
import { CRATES } from '../../../content/streetLayout';
import { boothThatPays } from '../../../rules/box';
import type { Ghost } from '../../../rules/night/Ghost';
import type { ServiceRun } from '../../../rules/night/service/run';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { drawnX, drawnY, type Frame } from '../../frame';
import { paintNumber } from '../../numbers';

const NEAR = 190;
const SIGN = { above: 92, lowest: 40, foodAside: 34, numberAside: 38 };
const ITEMS = tableOf(FOODS, (food) => `stock/${food}`);

/** Of those that are about to reach the crates, the first for each crate that would pay. */
function raidersOf(run: ServiceRun): Map<FoodId, Ghost> | undefined {
  let raiders: Map<FoodId, Ghost> | undefined;
  for (const ghost of run.enemies.items) {
    const gap = ghost.x - ghost.half - run.rules.street.boxFront;
    if (gap > NEAR || gap < 0 || ghost.retreating) continue;
    const food = boothThatPays(run, ghost.y);
    raiders ??= new Map();
    if (ghost.x < (raiders.get(food)?.x ?? Infinity)) raiders.set(food, ghost);
  }
  return raiders;
}

/** Shows which food a ghost is about to cost, while there is still time to stop it. */
export function paintRaids(frame: Frame, run: ServiceRun): void {
  if (run.boxDurability === 0) return;
  const { layers, looks, time } = frame;
  raidersOf(run)?.forEach((ghost, food) => {
    const pulse = looks.motion ? Math.sin(time * 9) : 0;
    const x = drawnX(ghost, frame) - ghost.half;
    const y = Math.max(run.rules.street.top + SIGN.lowest, drawnY(ghost, frame) - SIGN.above) + 3 * pulse;
    const mouthful = ghost.isBoss ? Math.min(run.boxDurability, run.rules.bossFight.bite) : 1;
    layers.ground.put(looped('glow'), ...CRATES[food], 3, 3.6, 0, 0.7 + 0.15 * pulse, COLOURS.danger);
    layers.front.put(looped('fx/bubble'), x + SIGN.foodAside, y, 0.85, 0.85, 0, 1, COLOURS.danger);
    layers.front.put(looped(ITEMS[food]), x + SIGN.foodAside, y);
    paintNumber(layers.front, `-${mouthful}`, x - SIGN.numberAside, y, 1.05);
  });
}
