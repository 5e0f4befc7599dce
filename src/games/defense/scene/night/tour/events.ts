import type { MarketId } from '../../../content/night/tour';
import type { ServiceRun } from '../../../rules/night/service/run';
import { enemyOf } from '../../../rules/ruleSet';
import { COLOURS } from '../../colours';
import { SHAKE, type Effects } from '../../Effects';
import { EFFECT_FPS } from '../../frame';
import { moteStyle } from '../../Motes';
import { MOTES } from '../../moteStyles';
import { cue } from '../../sound';
import { ghostLook } from '../ghostLooks';
import { fetchMarketsAhead, loadFinale } from './marketArt';

const STIR_SOUNDS: Partial<Record<MarketId, string>> = {
  keelung: 'night-tide',
  raohe: 'night-procession',
  tainan: 'night-gust',
};
const STYLES = {
  trick: moteStyle({ layer: 'effects', seconds: 10 / EFFECT_FPS, size: [1.2, 1.6], fadeFrom: 0.7 }),
  feast: moteStyle({ layer: 'marks', seconds: 0.9, size: [1.8, 3], fadeFrom: 0.7 }),
  tip: moteStyle({ layer: 'front', seconds: 1.4, size: [4, 2.6], fadeFrom: 0.7, number: true }),
};

/** From a market's second wave, so that its own files have had the line first. */
function loadWhatMayComeNext({ rules, wave }: ServiceRun): void {
  const { bossEvery } = rules.waves;
  if (wave % bossEvery === 1) return;
  const next = rules.service.tour.legs[Math.ceil(wave / bossEvery)];
  if (next) fetchMarketsAhead(next);
  else if (wave <= rules.march.dawnWave) loadFinale();
}

/** Pictures and sounds for markets, bosses' courses and the banquet. */
export function showTourEvents(run: ServiceRun, effects: Effects): void {
  const { events, rules } = run;
  const { motes } = effects;
  loadWhatMayComeNext(run);
  events.subscribe('WaveStart', () => loadWhatMayComeNext(run));
  events.subscribe('MarketChosen', () => cue('night-travel', 1));
  events.subscribe('StreetStirred', ({ market }) => cue(STIR_SOUNDS[market]!, 1));
  events.subscribe('ShotStopped', ({ position: { x, y } }) => motes.add(MOTES.smallPuff, 'fx/puff', x, y));
  events.subscribe('GhostLanded', ({ position: { x, y } }) => {
    motes.add(MOTES.puff, 'fx/puff', x, y + 50);
    cue('night-land');
  });
  events.subscribe('TrickPlayed', ({ kind, position: { x, y } }) => {
    const { trickSound, trickClip } = ghostLook(kind);
    if (trickSound) cue(trickSound);
    if (trickClip) motes.add(STYLES.trick, trickClip, x, y);
    if (enemyOf(rules, kind).rank === 'boss') effects.quake(SHAKE.burst);
  });
  events.subscribe('CourseServed', ({ position: { x, y }, tip }) => {
    motes.add(STYLES.feast, 'fx/feast', x, y);
    motes.add(
      STYLES.tip,
      `+${tip}`,
      x - 120,
      Math.max(rules.street.top + 130, y - 120),
      COLOURS.gold,
      0,
      -50,
    );
    effects.quake(SHAKE.burst);
    cue('night-course', 1);
  });
  events.subscribe('BossSnubbed', ({ position: { x, y } }) => {
    motes.add(MOTES.shockwave, 'fx/ring', x, y, COLOURS.danger);
    effects.quake(SHAKE.boss);
    cue('night-rage', 0.8);
  });
  for (const type of ['BanquetOpened', 'BanquetServed'] as const) {
    events.subscribe(type, () => {
      motes.add(MOTES.shockwave, 'fx/ring', ...rules.service.tour.banquet.table, COLOURS.gold);
      effects.quake(SHAKE.boss);
      cue('night-banquet', 1);
    });
  }
}
