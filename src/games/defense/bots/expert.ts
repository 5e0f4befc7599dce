import { ticksIn } from '../../../kernel/FixedClock';
import { clamp } from '../../../kernel/numbers';
import { DISHES, type DishId, type UpgradeId } from '../content/ids';
import { IDLE, pickCommand, type Command } from '../rules/command';
import { inLineFrom, muzzleOf, survivors, touchingIn } from './aiming';
import { toward, type Bot, type Sight } from './bot';
import { bestDish } from './cooking';

const REACTION_TICKS = ticksIn(100);
/** It keeps this far inside a row's edge, since it moves on between looks. */
const AIM_MARGIN = 35;
const KEEPS_AWAY = 520;
const FARTHEST_X = 1000;

/** Most wanted first. */
export const EXPERT_WISHES: readonly UpgradeId[] = [
  'bigEater',
  'soHungry',
  'buffet',
  'longFast',
  'discount',
  'fastEater',
  'coconut',
  'chili',
  'cilantro',
];

export interface ExpertStyle {
  /** The dishes it may cook. */
  menu?: readonly DishId[];
  wishes?: readonly UpgradeId[];
}

function decide(sight: Sight, menu: readonly DishId[]): Command {
  const { player } = sight;
  const targets = survivors(sight);
  const muzzle = muzzleOf(sight);
  const { reach } = sight.rules.street;
  const touching = touchingIn(sight.rules.street);
  const [target, following] = targets.filter(({ x }) => x > muzzle.x - touching);
  if (!target) return { ...IDLE, moveY: toward(player.y, (reach.top + reach.bottom) / 2, 20) };

  // It stands in the target's row, at the edge nearest the enemy after it.
  const slack = touching - 2 * AIM_MARGIN;
  const standY = clamp((following ?? player).y, target.y - slack, target.y + slack);
  const inHomingReach =
    target.x - muzzle.x < sight.rules.dishes.bloodCake.lockOnRange * sight.stats.homingRange;
  const [inLine] = inLineFrom(sight, muzzle, targets, AIM_MARGIN / 2);
  return {
    ...IDLE,
    moveX: toward(player.x, clamp(target.x - KEEPS_AWAY, reach.left, FARTHEST_X), 40),
    moveY: toward(player.y, standY, 12),
    fire: inLine !== undefined || (sight.buff === 'bloodCake' && inHomingReach),
    dish: inLine ? bestDish(sight, menu, targets, inLine) : null,
  };
}

/** Looks every 0.1 s, counts the bullets in flight, and cooks when a dish is worth more than its shield. */
export function expertBot({ menu = DISHES, wishes = EXPERT_WISHES }: ExpertStyle = {}): Bot {
  let plan: Command = IDLE;
  let sinceLook = REACTION_TICKS;
  let firedLastLook = false;

  return (look) => {
    if (++sinceLook < REACTION_TICKS) return plan;
    sinceLook = 0;
    const sight = look();
    const wish = wishes.find((id) => sight.offers.includes(id));
    if (sight.offers.length > 0) return pickCommand(wish ? sight.offers.indexOf(wish) : 0);

    // One tap at every other look: five shots a second, the same as a held trigger.
    const command = decide(sight, menu);
    firedLastLook = command.fire && !firedLastLook;
    plan = { ...command, fire: firedLastLook, dish: null };
    return { ...plan, dish: command.dish };
  };
}
