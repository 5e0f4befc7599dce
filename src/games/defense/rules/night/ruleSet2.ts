// Released, and frozen: a test pins it. A change that alters any outcome goes in a new rule set.
import { MASK_NIGHT_2 } from '../../content/ruleSets/maskNight2';
import { booths } from '../booths';
import { box } from '../box';
import { moveBullets } from '../bullets';
import { combat } from '../combat';
import { checkLines } from '../enemies';
import { resolveHits } from '../hits';
import { killCounter } from '../killCounter';
import { lives, movePlayer } from '../player';
import { ruleSet } from '../ruleSet';
import { cookOrder } from '../synthesis';
import { picker } from '../upgrades';
import { waves } from '../waves';
import { fightBosses } from './bosses';
import { cannon, dropSpentShots, pullSteadyTrigger, reloadByHand } from './cannon';
import * as cannonCards from './cards/cannon';
import * as crates from './cards/crates';
import * as evolutions from './cards/evolutions';
import * as fire from './cards/fire';
import * as helpers from './cards/helpers';
import * as ice from './cards/ice';
import * as kitchen from './cards/kitchen';
import { dealing } from './dealing';
import { tallies } from './feats';
import { admitArrivals, formations } from './formations';
import { baby, frenzied, starved } from './ghosts/bosses';
import { blue, green, hungryGhost, imp, red } from './ghosts/plain';
import { dodger, drummer, paperFace, potLid, stack, thief } from './ghosts/tricksters';
import { feedFires } from './harm';
import { moment } from './hooks';
import { crossAtNight, march } from './marching';
import { earthGod } from './masks/earthGod';
import { farSight } from './masks/farSight';
import { granny } from './masks/granny';
import { prince } from './masks/prince';
import { tiger } from './masks/tiger';
import { zhongKui } from './masks/zhongKui';
import { NIGHT_MODE } from './mode';
import { chargeMove, makeMove } from './moves';
import { reactions } from './reactions';
import type { NightSpec } from './run';
import { strikeAtNight } from './strike';
import { castAuras, tricks } from './tricks';
import { blackout, rain, rush, twisting } from './twists';
import { heedStun, noteWalking, stun } from './vendor';
import { wounds } from './wounds';

export const NIGHT_RULES_2 = ruleSet<NightSpec>({
  ...MASK_NIGHT_2,
  mode: NIGHT_MODE,
  masks: [prince, tiger, earthGod, granny, farSight, zhongKui],
  twists: [rain, blackout, rush],
  enemies: [
    hungryGhost,
    red,
    green,
    blue,
    starved,
    frenzied,
    baby,
    paperFace,
    stack,
    imp,
    thief,
    potLid,
    dodger,
    drummer,
  ],
  upgrades: [
    fire.chili,
    kitchen.coconut,
    ice.cilantro,
    kitchen.discount,
    cannonCards.bigEater,
    fire.fastEater,
    kitchen.longFast,
    kitchen.buffet,
    cannonCards.soHungry,
    cannonCards.jumbo,
    cannonCards.firecrackers,
    cannonCards.skewer,
    cannonCards.lastBite,
    cannonCards.freshBatch,
    cannonCards.oldHand,
    cannonCards.moonBlocks,
    cannonCards.pinball,
    cannonCards.twinSteamer,
    fire.charcoal,
    fire.palmFan,
    fire.popRice,
    fire.beehive,
    ice.shavedIce,
    ice.aiyu,
    ice.mallet,
    ice.icePick,
    crates.doggyBag,
    crates.leftovers,
    crates.restock,
    crates.hotOil,
    crates.fullPantry,
    crates.skyLantern,
    kitchen.madeToOrder,
    kitchen.luckyCat,
    kitchen.wokHei,
    kitchen.secondHelping,
    kitchen.soldOut,
    kitchen.encore,
    kitchen.banquet,
    helpers.racket,
    helpers.slippers,
    helpers.templeDrum,
    helpers.apprentice,
    helpers.marketDog,
    helpers.lanternRing,
    helpers.megaphone,
    evolutions.thunderFeast,
    evolutions.hellTofu,
    evolutions.pearlStorm,
    evolutions.snowRoll,
    evolutions.goldenOmelette,
  ],
  steps: [
    heedStun,
    movePlayer,
    noteWalking,
    moment('afterWalking'),
    chargeMove,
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
    admitArrivals,
    moment('steerMissiles'),
    moveBullets,
    dropSpentShots,
    // All harm comes before the lines, so that a last-moment kill counts.
    resolveHits(strikeAtNight),
    moment('help'),
    feedFires,
    checkLines(crossAtNight),
  ],
  order: [
    booths,
    box,
    killCounter,
    combat,
    lives,
    stun,
    cannon,
    wounds,
    twisting,
    // A ghost's own trick is played before the cards answer its death.
    tricks,
    reactions,
    'enemies',
    // A change of dish is counted before the wok's blast, which gains from it.
    kitchen.banquet,
    // The apprentice picks his target before the others can take it.
    helpers.apprentice,
    helpers.racket,
    helpers.lanternRing,
    helpers.marketDog,
    'upgrades',
    'masks',
    'twists',
    evolutions.evolvedDishes,
    tallies,
    formations,
    dealing,
    picker,
    // Last, because it retires a ghost: the others act only on a live one, so a repeated event does nothing.
    waves,
  ],
});
