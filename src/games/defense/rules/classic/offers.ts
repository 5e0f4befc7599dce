import type { UpgradeId } from '../../content/ids';
import type { Part } from '../parts';
import type { Run } from '../run';
import { availableIn, openPicker } from '../upgrades';
import { bossOfWave } from '../waves';

function drawOffers(run: Run): UpgradeId[] {
  const boss = bossOfWave(run.rules.waves, run.wave) ? availableIn(run, 'boss') : [];
  const drawn: UpgradeId[] = [];
  for (const pool of [boss, availableIn(run, 'normal')]) {
    while (drawn.length < run.rules.offers && pool.length > 0) drawn.push(run.random.take(pool));
  }
  return drawn;
}

export const offers: Part = {
  id: 'offers',
  hooks: (run) => ({ waveCleared: () => openPicker(run, drawOffers(run)) }),
};
