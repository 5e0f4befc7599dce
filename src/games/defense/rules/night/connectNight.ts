import { FOODS } from '../../content/ids';
import { storeFood } from '../booths';
import type { NightRun } from '../run';
import { upgradeOf } from '../stats';
import { connectUpgrades, restat } from '../upgrades';
import { connectWaves } from '../waves';
import { closeWave } from './dealing';
import { connectTally } from './feats';
import { planFormations } from './formations';
import { connectReactions } from './reactions';
import { twistOfWave } from './setup';
import { connectTricks } from './tricks';

function openWave(run: NightRun): void {
  const { night } = run;
  run.events.cancel('Blast');
  night.twist = twistOfWave(run.rules.night, run.seed, night.setup, run.wave);
  night.nextTwist = twistOfWave(run.rules.night, run.seed, night.setup, run.wave + 1);
  night.cleavers = [];
  night.umbrellas = null;
  night.stunnedUntilTick = night.fired = night.freeRounds = night.blocksThisWave = night.courses = 0;
  night.tapWaiting = night.leaked = false;
  for (const food of FOODS) for (let left = run.stats.restock; left > 0; left--) storeFood(run, food);
  planFormations(run);
}

export function connectNight(run: NightRun, firstWave: number): void {
  restat(run, firstWave);
  run.lives += run.stats.extraLives;
  connectTricks(run);
  connectReactions(run);
  connectTally(run);
  run.events.subscribe('UpgradeSelected', ({ upgradeId }) => {
    const { effects } = upgradeOf(run.rules, upgradeId);
    // A card that adds a lantern lights them all.
    const added = effects.find(({ stat }) => stat === 'extraLives')?.by;
    if (added && run.offers.includes(upgradeId))
      run.lives = Math.max(1, run.rules.lives + run.stats.extraLives + added);
  });
  connectUpgrades(run, () => closeWave(run));
  connectWaves(run, () => openWave(run));
}
