import type { Vector } from '../../../../../kernel/Vector';
import type { GameEvents } from '../../../rules/events';
import type { ServiceRun } from '../../../rules/night/service/run';
import { bandAt } from '../../../rules/night/service/tips';
import { frameAt, looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { SHAKE, type Effects } from '../../Effects';
import { DRAWN_HALF } from '../../enemies';
import { CHARACTER_FPS, EFFECT_FPS, type Frame } from '../../frame';
import { WHITE } from '../../layers';
import { moteStyle } from '../../Motes';
import { MOTES } from '../../moteStyles';
import { cue } from '../../sound';
import { enemyOf } from '../../../rules/ruleSet';
import { DANGER_LOOKS } from './dangers';
import { BAND_COLOURS } from './paving';

const LOSS = { layer: 'front', seconds: 1, gravity: 420, size: [2.2, 1.4], fadeFrom: 0.6 } as const;
const STYLES = {
  feast: moteStyle({ layer: 'marks', seconds: 0.7, size: [1.3, 2], fadeFrom: 0.7 }),
  smash: moteStyle({ layer: 'effects', seconds: 8 / EFFECT_FPS, size: [1.3, 1.5], fadeFrom: 0.7 }),
  tip: moteStyle({ layer: 'marks', seconds: 0.9, size: [1.7, 1.15], fadeFrom: 0.7, number: true }),
  streak: moteStyle({ layer: 'marks', seconds: 1.2, size: [4, 2.6], fadeFrom: 0.7, number: true }),
  loss: moteStyle(LOSS),
  lostNumber: moteStyle({ ...LOSS, number: true }),
};
const MEAL = { eatsSeconds: 0.85, risesSeconds: 1.7, lift: 190 };
const TIP_STAGGER = 55;
const LASH = { seconds: 0.3, mouthX: 53 };
/** The steps of a pentatonic scale, so that a table is served as a rising run. */
const RUN_RATES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

/** Something that is shown for a while, however crowded the street is. */
interface Sight {
  readonly seconds: number;
  paint(frame: Frame, age: number): void;
}

function meal({ x, y }: Vector, size: number, eating: string): Sight {
  return {
    seconds: MEAL.eatsSeconds + MEAL.risesSeconds,
    paint({ layers, time }, age) {
      const risen = Math.max(0, age - MEAL.eatsSeconds);
      const share = risen / MEAL.risesSeconds;
      const [atX, atY] = [x + 24 * Math.sin(3 * risen + y) * share, y - MEAL.lift * risen * risen];
      const alpha = Math.min(1, 3 * (1 - share));
      const cut = risen
        ? looped('served/lantern', time * CHARACTER_FPS)
        : frameAt(eating, age / MEAL.eatsSeconds);
      const scale = size * (1 - 0.4 * share);
      layers.ground.put(looped('glow'), atX, atY, 4 * scale, 4 * scale, 0, 0.8 * alpha, COLOURS.warm);
      layers.foodDrops.put(cut, atX, atY, scale, scale, 0, alpha);
    },
  };
}

function lash({ position, from }: GameEvents['DangerStruck']): Sight {
  return {
    seconds: LASH.seconds,
    paint({ layers }, age) {
      const tongue = looped('fx/tongue');
      const [right, y] = [from.x - LASH.mouthX, from.y];
      const length = 2 * (right - position.x) * Math.min(1, 2 * (1 - age / LASH.seconds));
      layers.effects.put(tongue, right - length / 2, y, length / tongue.width, 1);
      layers.effects.put(looped('fx/tongueTip'), right - length, y);
    },
  };
}

/** Pictures and sounds for tables, tips and hecklers. */
export function showServiceEvents(run: ServiceRun, effects: Effects): void {
  const { events, player, rules } = run;
  const { motes } = effects;
  let sights: (Sight & { since?: number })[] = [];
  effects.painters.push((frame) => {
    if (sights.length === 0) return;
    sights = sights.filter((sight) => frame.time - (sight.since ??= frame.time) < sight.seconds);
    for (const sight of sights) sight.paint(frame, frame.time - sight.since!);
  });

  events.subscribe('EnemyDeath', ({ kind, position, served }) => {
    const { half, rank } = enemyOf(rules, kind);
    if (served)
      sights.push(meal(position, half / DRAWN_HALF, rank === 'boss' ? `${kind}/eat` : 'served/eat'));
  });
  events.subscribe('CustomerServed', ({ position: { x, y }, tip, place }) => {
    // Neighbours' figures would run together as one number.
    const lift = 60 + TIP_STAGGER * (place % 2);
    motes.add(STYLES.tip, `+${tip}`, x + 20, y - lift, BAND_COLOURS[bandAt(run, x) - 1], 0, -70);
    cue('night-serve', RUN_RATES[Math.min(place, RUN_RATES.length) - 1]);
  });
  events.subscribe('TableServed', ({ position: { x, y }, streak }) => {
    motes.add(STYLES.feast, 'fx/feast', x, y);
    motes.add(
      STYLES.streak,
      `×${streak}`,
      x,
      Math.max(rules.street.top + 110, y - 130),
      COLOURS.gold,
      0,
      -50,
    );
    effects.quake(SHAKE.block);
    cue('night-table', 1);
  });
  events.subscribe('StreakLowered', ({ streak }) => {
    motes.add(STYLES.lostNumber, `×${streak}`, player.x - 110, player.y - 90, COLOURS.danger, -40, -120);
    cue('night-streak-down', 1);
  });
  events.subscribe('CoinGathered', ({ position: { x, y } }) => {
    motes.add(MOTES.smallPuff, 'fx/ring', x, y + 30, COLOURS.gold);
    cue('night-coin');
  });
  events.subscribe('DangerMarked', ({ kind }) =>
    cue(DANGER_LOOKS[kind]?.missile ? 'night-toss' : 'night-windup'),
  );
  events.subscribe('DangerStruck', (struck) => {
    const look = DANGER_LOOKS[struck.kind];
    if (look)
      motes.add(STYLES.smash, look.burst, struck.position.x, struck.position.y).scale *= look.size ?? 1;
    else sights.push(lash(struck));
    cue(look?.sound ?? 'night-tongue');
  });
  events.subscribe('TableAnnounced', () => cue('night-order', 1));
  events.subscribe('TableUncovered', () => cue('night-order', 1.5));
  events.subscribe('TableRested', () => cue('night-sit'));
  events.subscribe('CoinsSpilled', ({ value }) => {
    const [x, y] = [player.x + 60, Math.max(rules.street.top + 60, player.y - 150)];
    motes.add(STYLES.loss, 'coin/1', x, y, WHITE, 40, -120).scale *= 0.6;
    motes.add(STYLES.lostNumber, `-${value}`, x + 100, y, COLOURS.danger, 40, -120);
    cue('night-spill');
  });
  events.subscribe('Sold', ({ undone }) => cue(undone ? 'night-undo' : 'night-buy', 1));
}
