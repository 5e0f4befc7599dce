import { TICKS_PER_SECOND, ticksIn } from '../../../kernel/FixedClock';
import { Random } from '../../../kernel/Random';
import { IDLE, pickCommand, PICKS, type Command } from '../rules/command';
import { answer, isAtMap, toward, type Bot } from './bot';

const REACTION_TICKS = ticksIn(600);
/** It misjudges a ghost's height by up to this many pixels. */
const AIM_ERROR = 90;
/** It fires when it believes itself this near the ghost's row; a real hit needs 132. */
const FIRES_WITHIN = 150;
/** The chance, at each look, that it cooks some dish that is ready. */
const COOK_CHANCE = 0.02;
/** The chance, at each look, that it remembers its mask's move. */
const MOVE_CHANCE = 0.2;
const STANDS_AT_X = 620;

/** Looks every 0.6 s, goes for the nearest ghost, holds the trigger until it looks again, and picks at random. */
export function casualBot(seed: number): Bot {
  const random = new Random(~seed);
  let plan: Command = IDLE;
  let sinceLook = REACTION_TICKS;
  let walkTicks = 0;

  return (look) => {
    if (++sinceLook < REACTION_TICKS) return { ...plan, moveY: sinceLook < walkTicks ? plan.moveY : 0 };
    sinceLook = 0;
    const sight = look();
    const { offers, enemies, player, ready, rules, stats, phase, night } = sight;
    plan = IDLE;
    if (phase === 'dawn') return pickCommand(PICKS.closeUp);
    if (night?.counter) return answer(sight, 'leave');
    if (isAtMap(sight)) return answer(sight, random.pick(sight.choices));
    if (offers.length > 0) return pickCommand(random.between(0, offers.length - 1));
    const target = enemies.toSorted((a, b) => a.x - b.x)[0];
    if (!target) return plan;

    const aimY = target.y + random.between(-AIM_ERROR, AIM_ERROR);
    const gap = Math.abs(aimY - player.y);
    walkTicks = (gap / (rules.playerSpeed * stats.footSpeed)) * TICKS_PER_SECOND;
    plan = {
      ...IDLE,
      moveX: toward(player.x, Math.min(STANDS_AT_X, target.x - 200), 100),
      moveY: toward(player.y, aimY, 40),
      fire: gap < FIRES_WITHIN,
    };
    const cooks = ready.length > 0 && random.next() < COOK_CHANCE;
    if (cooks) return { ...plan, dish: random.pick(ready) };
    return night?.charge === 1 && random.next() < MOVE_CHANCE ? { ...plan, act: 'special' } : plan;
  };
}
