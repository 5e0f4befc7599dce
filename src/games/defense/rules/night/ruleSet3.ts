import { MASK_NIGHT_3 } from '../../content/ruleSets/maskNight3';
import { moveBullets } from '../bullets';
import { checkLines } from '../enemies';
import { resolveHits } from '../hits';
import type { Part } from '../parts';
import { movePlayer } from '../player';
import { ruleSet } from '../ruleSet';
import { cookOrder } from '../synthesis';
import { fightBosses } from './bosses';
import { dropSpentShots, pullSteadyTrigger, reloadByHand } from './cannon';
import * as cards from './cards/forCustomers';
import { CHALLENGES } from './challenges';
import { dealing } from './dealing';
import { formations } from './formations';
import { baby, frenzied, starved } from './ghosts/bosses';
import { blue, green, hungryGhost, imp, red } from './ghosts/plain';
import { feedFires } from './harm';
import { moment } from './hooks';
import { ledger } from './ledger';
import { crossAtNight, march } from './marching';
import { chargeMove, makeMove } from './moves';
import { NIGHT_RULES_2 } from './ruleSet2';
import { regrown } from './service/build';
import { barker, bench, grill, grocer, iceCart, neonSign, till } from './service/carts';
import { counter } from './service/counter';
import { dangers } from './service/dangers';
import { diner, dodger, drummer, paperFace, potLid, stack, thief } from './service/guests';
import { longTongue, tosser } from './service/hecklers';
import * as masks from './service/masks';
import { mist } from './service/mist';
import { SERVICE_MODE } from './service/mode';
import { restless } from './service/restless';
import type { ServiceSpec } from './service/run';
import { canTouch, clearWok, serving } from './service/serving';
import { admitGuests, announceTables, tables } from './service/tables';
import { moveCoins, tips } from './service/tips';
import { strikeAtNight } from './strike';
import { castAuras } from './tricks';
import { heedStun, noteWalking } from './vendor';

/** The earlier list, with each of `changed` in the place of its namesake. */
function revised<Each extends Part>(earlier: readonly Each[], changed: readonly Part[]): Each[] {
  return earlier.map((part) => (changed.find(({ id }) => id === part.id) as Each | undefined) ?? part);
}

/** What comes in each place of the earlier order. */
const IN_PLACE_OF = new Map<Part | string, (Part | string)[]>([
  // After the ghosts' own tricks, so that imps have sat down before their table is counted.
  [formations, [mist, serving, tables, cards.toppings, tips, dangers, 'carts', restless]],
  [dealing, ['challenges', ledger, dealing, counter]],
]);

export const NIGHT_RULES_3 = ruleSet<ServiceSpec>({
  ...MASK_NIGHT_3,
  mode: SERVICE_MODE,
  masks: revised(NIGHT_RULES_2.masks, Object.values(masks)),
  twists: NIGHT_RULES_2.twists,
  challenges: CHALLENGES,
  upgrades: revised(NIGHT_RULES_2.upgrades, Object.values(cards)),
  carts: [grill, iceCart, bench, barker, till, grocer, neonSign],
  enemies: [
    ...[hungryGhost, red, green, blue].map((kind) => regrown(kind)),
    regrown(starved, 36),
    regrown(frenzied, 40),
    regrown(baby, 34),
    diner,
    tosser,
    longTongue,
    paperFace,
    stack,
    regrown(imp),
    thief,
    potLid,
    dodger,
    drummer,
  ],
  steps: [
    heedStun,
    movePlayer,
    noteWalking,
    moment('afterWalking'),
    chargeMove,
    clearWok,
    // Cooking comes before firing, so that a shot in the same tick carries the dish.
    cookOrder,
    reloadByHand,
    makeMove,
    pullSteadyTrigger,
    moment('afterFiring'),
    castAuras,
    fightBosses,
    moment('afterBosses'),
    march,
    announceTables,
    admitGuests,
    moment('steerMissiles'),
    moveBullets,
    dropSpentShots,
    // All harm comes before the lines, so that a last-moment dish counts.
    resolveHits(strikeAtNight, canTouch),
    moment('help'),
    feedFires,
    checkLines(crossAtNight),
    moveCoins,
  ],
  order: NIGHT_RULES_2.order.flatMap((entry) => IN_PLACE_OF.get(entry) ?? [entry]),
});
