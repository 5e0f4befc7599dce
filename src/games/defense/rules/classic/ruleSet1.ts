// Released, and frozen: a test pins it. A change that alters any outcome goes in a new rule set.
import { CLASSIC_1 } from '../../content/ruleSets/classic1';
import { booths } from '../booths';
import { box } from '../box';
import { moveBullets } from '../bullets';
import { combat, pullTrigger } from '../combat';
import { checkLines, moveEnemies } from '../enemies';
import { resolveHits } from '../hits';
import { killCounter } from '../killCounter';
import { lives, movePlayer } from '../player';
import { ruleSet } from '../ruleSet';
import { strike } from '../strikes';
import { cookOrder } from '../synthesis';
import { picker } from '../upgrades';
import { waves } from '../waves';
import { CLASSIC_MODE } from './mode';
import { offers } from './offers';
import { spawning, spawnWhenDue } from './spawning';

export const CLASSIC_RULES_1 = ruleSet({
  ...CLASSIC_1,
  mode: CLASSIC_MODE,
  steps: [
    movePlayer,
    // Cooking comes before firing, so that a shot in the same tick carries the dish.
    cookOrder,
    pullTrigger,
    moveEnemies,
    spawnWhenDue,
    moveBullets,
    // Hits come before the lines, so that a last-moment kill counts.
    resolveHits(strike),
    checkLines(),
  ],
  order: [
    booths,
    box,
    killCounter,
    combat,
    lives,
    'enemies',
    'upgrades',
    spawning,
    offers,
    picker,
    // Last, because it retires an enemy: the others act only on a live one, so a repeated event does nothing.
    waves,
  ],
});
