import type { UpgradeId } from '../content/ids';
import type { Upgrade } from '../content/upgrades';
import { conditionsOf } from './night/setup';
import { isNight, type Run } from './run';
import { deckOf, statsFrom, upgradeOf } from './stats';
import { bossOfWave } from './waves';

/** Works the stats out afresh, as they are in `wave`. */
export function restat(run: Run, wave = run.wave): void {
  const conditions = isNight(run) ? conditionsOf(run.rules.night, run.seed, run.night.setup, wave) : [];
  run.stats = statsFrom(run.rules, run.stacks, conditions);
}

export function availableIn(run: Run, pool: Upgrade['pool']): UpgradeId[] {
  return deckOf(run.rules).filter((id) => {
    const upgrade = upgradeOf(run.rules, id);
    return upgrade.pool === pool && (run.stacks[id] ?? 0) < (upgrade.maxStacks ?? Infinity);
  });
}

function drawOffers(run: Run): UpgradeId[] {
  const boss = bossOfWave(run.rules.waves, run.wave) ? availableIn(run, 'boss') : [];
  const offers: UpgradeId[] = [];
  for (const pool of [boss, availableIn(run, 'normal')]) {
    while (offers.length < run.rules.offers && pool.length > 0) offers.push(run.random.take(pool));
  }
  return offers;
}

export function pickUpgrade(run: Run, index: number): boolean {
  const upgradeId = run.offers[index];
  if (upgradeId) run.events.publish('UpgradeSelected', { upgradeId });
  return upgradeId !== undefined;
}

function startNextWave(run: Run): void {
  restat(run, run.wave + 1);
  run.events.publish('WaveStart', { waveNumber: run.wave + 1 });
}

export function openPicker(run: Run, offers: UpgradeId[]): void {
  run.phase = 'picking';
  run.offers = offers;
  // Tweaked rules, or a very long night, can cap every upgrade.
  if (offers.length === 0) startNextWave(run);
}

/** `offer` opens whatever follows a wave. */
export function connectUpgrades(run: Run, offer = (): void => openPicker(run, drawOffers(run))): void {
  run.events.subscribe('WaveComplete', ({ waveNumber }) => {
    if (run.phase === 'playing' && waveNumber === run.wave) offer();
  });
  run.events.subscribe('UpgradeSelected', ({ upgradeId }) => {
    if (!run.offers.includes(upgradeId)) return;
    run.offers = [];
    run.stacks[upgradeId] = (run.stacks[upgradeId] ?? 0) + 1;
    startNextWave(run);
  });
}
