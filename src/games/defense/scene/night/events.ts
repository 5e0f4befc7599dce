import type { Vector } from '../../../../kernel/Vector';
import { FOODS } from '../../content/ids';
import { CRATES } from '../../content/streetLayout';
import type { GameEvents } from '../../rules/events';
import type { NightRun } from '../../rules/night/run';
import { COLOURS } from '../colours';
import { SHAKE, type Effects } from '../Effects';
import { EFFECT_FPS } from '../frame';
import { WHITE } from '../layers';
import { moteStyle } from '../Motes';
import { MOTES } from '../moteStyles';
import { cue } from '../sound';
import { ghostLook } from './ghostLooks';
import { MASK_LOOKS } from './maskLooks';

const STYLES = {
  flash: moteStyle({ layer: 'effects', seconds: 6 / EFFECT_FPS }),
  burst: moteStyle({ layer: 'effects', seconds: 8 / EFFECT_FPS, size: [0.9, 1.15], fadeFrom: 0.7 }),
  shard: moteStyle({ layer: 'marks', seconds: 0.6, gravity: 1300, spin: 8, fadeFrom: 0.6 }),
  lostDisguise: moteStyle({
    layer: 'marks',
    seconds: 1.2,
    gravity: 1200,
    size: [1.3, 1.8],
    spin: 5,
    fadeFrom: 0.7,
  }),
};
const HARM_COLOURS: Partial<Record<string, number>> = {
  burn: COLOURS.warm,
  blast: COLOURS.warm,
  zap: COLOURS.cold,
};

function showMove(run: NightRun, effects: Effects, { mask, targets }: GameEvents['MoveUsed']): void {
  cue(`night-move-${mask}`, 1);
  effects.motes.add(MOTES.ripple, 'fx/ring', run.player.x, run.player.y, COLOURS.gold);
  MASK_LOOKS[mask]?.showMove?.(run, effects.motes, targets);
  if (targets.length > 0) effects.quake(SHAKE.burst);
}

function showBlast(effects: Effects, { kind, position: { x, y }, radius }: GameEvents['Blast']): void {
  const { motes } = effects;
  cue(kind === 'pop' ? 'night-pop' : 'night-sizzle');
  if (kind !== 'pop') motes.add(MOTES.shockwave, 'fx/ring', x, y, COLOURS.warm).scale = radius / 650;
  if (kind !== 'wok') motes.add(STYLES.burst, `fx/${kind}`, x, y).scale = kind === 'pop' ? 1 : 1.5;
}

/** Pictures and sounds for what happens only in Mask Night. */
export function showNightEvents(run: NightRun, effects: Effects): void {
  const { events, player } = run;
  const { motes } = effects;
  const puff = ({ x, y }: Vector): unknown => motes.add(MOTES.puff, 'fx/puff', x, y);
  const sound = (type: keyof GameEvents, name: string, rate?: number): unknown =>
    events.subscribe(type, () => cue(name, rate));

  events.subscribe('EnemyHarmed', ({ cause, damage, position }) => {
    // Fire and lanterns tick too often for numbers.
    if (cause === 'burn') return;
    if (cause !== 'lantern') effects.numbers.show(damage, position, HARM_COLOURS[cause] ?? COLOURS.gold);
    if (cause !== 'blast') motes.add(MOTES.zap, 'impact/normal', position.x - 40, position.y);
    cue(cause === 'bite' ? 'night-bark' : cause === 'zap' ? 'night-zap' : 'hit-normal');
  });
  events.subscribe('Blast', (blast) => showBlast(effects, blast));
  events.subscribe('MoveUsed', (move) => showMove(run, effects, move));
  events.subscribe('MoveReady', () =>
    motes.add(MOTES.ripple, 'fx/ring', player.x, player.y - 30, COLOURS.cold),
  );
  events.subscribe('Zapped', ({ from, to }) => effects.bolt(from, to));
  events.subscribe('ShotGlanced', ({ position: { x, y } }) => motes.add(STYLES.flash, 'fx/clang', x, y));
  events.subscribe('LuckyHit', ({ position: { x, y } }) => motes.add(STYLES.burst, 'fx/crit', x, y - 50));
  events.subscribe('EnemyDodged', ({ position }) => puff(position));
  events.subscribe('EnemyRevealed', ({ position }) => {
    puff(position);
    motes.scatter(STYLES.shard, 'fx/shard', position.x - 25, position.y - 20, 6, 380);
  });
  events.subscribe('EnemyDeath', ({ kind }) => {
    const { deathSound } = ghostLook(kind);
    if (deathSound) cue(deathSound);
  });
  events.subscribe(
    'MissilesThrown',
    ({ kind }) => kind !== 'bat' && cue(kind === 'rocket' ? 'night-rocket' : 'night-dodge'),
  );
  events.subscribe('BossRaged', ({ enemyId, kind, position: { x, y } }) => {
    // On the tour it rages twice, and has only one mask to lose.
    if (run.enemies.findActive(enemyId)!.status.phase < 2)
      motes.add(STYLES.lostDisguise, `${kind}/mask`, x, y - 60, WHITE, -260, -560);
    motes.scatter(STYLES.shard, 'fx/shard', x, y - 60, 10, 520);
    motes.add(MOTES.shockwave, 'fx/ring', x, y, COLOURS.danger);
  });
  events.subscribe('BossFoiled', ({ position: { x, y } }) => effects.sparks(x, y, 14, COLOURS.gold));
  events.subscribe('BossBit', () =>
    FOODS.forEach((food) => motes.scatter(MOTES.plank, 'crate/plank', ...CRATES[food], 3, 420)),
  );
  for (const type of ['BossRaged', 'BossMove', 'BossBit', 'VendorStunned'] as const)
    events.subscribe(type, () => effects.quake(SHAKE.boss));
  events.subscribe('BossBrokeIn', () => effects.quake(SHAKE.life));
  events.subscribe('WaveStart', () => run.night.twist && cue('night-twist', 1));

  sound('MoveReady', 'night-move-ready', 1);
  sound('ShotGlanced', 'night-clang');
  sound('LuckyHit', 'night-crit');
  sound('EnemyDodged', 'night-dodge');
  sound('EnemyRevealed', 'night-crack');
  sound('EnemyFrozen', 'night-freeze');
  sound('FoodSnatched', 'night-steal');
  sound('BossWindup', 'night-windup', 1);
  sound('BossMove', 'night-boss-move');
  sound('BossRaged', 'night-rage');
  sound('BossFoiled', 'night-stun');
  sound('VendorStunned', 'night-stun');
  sound('BossBit', 'crate-break');
  sound('BossBrokeIn', 'life-lost');
  sound('Rerolled', 'night-reroll');
  sound('Dawn', 'night-dawn', 1);
}
