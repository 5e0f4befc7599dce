import { moveBullets } from '../bullets';
import { IDLE, type Command } from '../command';
import { checkLines } from '../enemies';
import { resolveHits } from '../hits';
import { movePlayer } from '../player';
import type { NightRun } from '../run';
import { cook } from '../synthesis';
import { fightBosses } from './bosses';
import { countSteps, dropSpentShots, pullNightTrigger, reloadByHand } from './cannon';
import { admitArrivals } from './formations';
import { feedFires } from './harm';
import { workHelpers } from './helpers';
import { crossAtNight, march } from './marching';
import { chargeMove, steerRings, makeMove } from './moves';
import { growFood } from './reactions';
import { strikeAtNight } from './strike';
import { spreadAuras } from './tricks';

/** Auras compare every enemy with every lid and drum, and need not follow each tick. */
const AURA_TICKS = 6;

/** One tick of Mask Night: Classic's order, with its own systems between. */
export function playNight(run: NightRun, given: Command): void {
  const command = run.night.stunnedUntilTick > run.tick ? IDLE : given;
  movePlayer(run, command);
  countSteps(run);
  chargeMove(run);
  if (command.dish) cook(run, command.dish);
  else if (command.act === 'reload') reloadByHand(run);
  else if (command.act === 'special') makeMove(run);
  pullNightTrigger(run, command.fire);
  growFood(run);

  if (run.tick % AURA_TICKS === 1) spreadAuras(run);
  fightBosses(run);
  march(run);
  admitArrivals(run);

  steerRings(run);
  moveBullets(run);
  dropSpentShots(run);
  resolveHits(run, strikeAtNight);
  workHelpers(run);
  feedFires(run);
  checkLines(run, crossAtNight);
}
