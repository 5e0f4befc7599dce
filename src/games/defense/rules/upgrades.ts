import { UPGRADE_IDS, type UpgradeId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { STAT_LIMITS, type Stats } from '../content/stats';
import type { Upgrade } from '../content/upgrades';
import { clamp } from './geometry';
import type { Run } from './run';
import { bossOfWave } from './waves';

/** The stats after one more stack of `upgrade`. */
export function upgraded(stats: Stats, upgrade: Upgrade): Stats {
  const next = { ...stats };
  for (const { stat, change, by } of upgrade.effects) {
    const { least, most, whole } = STAT_LIMITS[stat];
    const value = clamp(change === 'add' ? next[stat] + by : next[stat] * by, least, most);
    next[stat] = whole ? Math.round(value) : value;
  }
  return next;
}

export function statsFrom(rules: RuleSet, stacks: Readonly<Partial<Record<UpgradeId, number>>>): Stats {
  let { stats } = rules;
  for (const id of UPGRADE_IDS) {
    for (let stack = 0; stack < (stacks[id] ?? 0); stack++) stats = upgraded(stats, rules.upgrades[id]);
  }
  return stats;
}

function availableIn(run: Run, pool: Upgrade['pool']): UpgradeId[] {
  return UPGRADE_IDS.filter((id) => {
    const upgrade = run.rules.upgrades[id];
    return upgrade.pool === pool && run.stacks[id] < (upgrade.maxStacks ?? Infinity);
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

export function connectUpgrades(run: Run): void {
  run.events.subscribe('WaveComplete', ({ waveNumber }) => {
    if (run.phase !== 'playing' || waveNumber !== run.wave) return;
    run.phase = 'picking';
    run.offers = drawOffers(run);
    // Tweaked rules can cap every upgrade.
    if (run.offers.length === 0) run.events.publish('WaveStart', { waveNumber: run.wave + 1 });
  });
  run.events.subscribe('UpgradeSelected', ({ upgradeId }) => {
    if (!run.offers.includes(upgradeId)) return;
    run.offers = [];
    run.stacks[upgradeId]++;
    run.stats = statsFrom(run.rules, run.stacks);
    run.events.publish('WaveStart', { waveNumber: run.wave + 1 });
  });
}
