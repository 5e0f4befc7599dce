import { hooksOf } from '../parts';
import { system } from './definitions';
import type { Ghost } from './Ghost';
import type { NightRun } from './run';

/** What multiplies all the vendor's damage just now. */
function boostOf(run: NightRun): number {
  let percent = 0;
  for (const hook of hooksOf(run, 'damageBonus')) percent += hook();
  return run.stats.power * (1 + percent / 100);
}

export const wounds = system({
  id: 'wounds',
  hooks: (run) => ({
    damageTaken(ghost: Ghost, amount, boosted) {
      const { status, trick } = ghost;
      if (trick.fixedDamage !== undefined) return trick.fixedDamage;
      let taken = amount;
      if (boosted) {
        taken *= boostOf(run);
        for (const hook of hooksOf(run, 'weakness')) taken *= hook(ghost);
        if (status.dizzyUntilTick > run.tick) taken *= run.rules.bossFight.dizzy.damage;
        taken *= status.exposure;
      }
      const finished = hooksOf(run, 'finishes').some((hook) => hook(ghost, ghost.hp - taken));
      return finished ? Math.max(taken, ghost.hp) : taken;
    },
  }),
});
