// Two ways of not playing, which must not win.
import { ticksIn } from '../../../../kernel/FixedClock';
import { Random } from '../../../../kernel/Random';
import { DISHES } from '../../content/ids';
import { IDLE, type Command, type Direction } from '../../rules/command';
import { answer, toward, type Bot, type Sight } from '../bot';

const PRESS_TICKS = ticksIn(100);
const STANDS_AT_X = 620;

/** Holds the trigger, presses a dish or the move ten times a second, and takes the first choice. */
function mashing(seed: number, steer: (sight: Sight) => Direction): Bot {
  const random = new Random(~seed);
  let held: Command = IDLE;
  let sincePress = PRESS_TICKS;
  return (look) => {
    if (++sincePress < PRESS_TICKS) return held;
    const sight = look();
    if (sight.phase !== 'playing') return answer(sight, sight.choices[0]!);
    sincePress = 0;
    held = { ...IDLE, fire: true, moveX: toward(sight.player.x, STANDS_AT_X, 50), moveY: steer(sight) };
    const dish = random.pick([...DISHES, null]);
    return dish ? { ...held, dish } : { ...held, act: 'special' };
  };
}

/** Sweeps up and down. */
export function blindBot(seed: number): Bot {
  let way: Direction = 1;
  return mashing(seed, ({ player, rules: { street } }) => {
    way = player.y >= street.reach.bottom ? -1 : player.y <= street.reach.top ? 1 : way;
    return way;
  });
}

/** Follows the row of the front ghost. */
export function masherBot(seed: number): Bot {
  return mashing(seed, ({ player, enemies }) => {
    const [front] = enemies.filter(({ x }) => x > player.x).toSorted((a, b) => a.x - b.x);
    return toward(player.y, front?.y ?? player.y, 35);
  });
}
