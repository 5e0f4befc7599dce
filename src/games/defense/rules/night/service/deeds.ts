import type { UpgradeId } from '../../../content/ids';
import { CARDS_BY_DEED } from '../../../content/night/cardDeeds';
import { system } from './definitions';
import type { ServiceRun } from './run';

const CREDITED: Partial<Record<string, readonly UpgradeId[]>> = CARDS_BY_DEED;

/** Counts what a card, cart or charm has done, in its own measure. */
export function credit({ service }: ServiceRun, id: string, count = 1): void {
  service.deeds[id] = (service.deeds[id] ?? 0) + count;
}

/** Credits the cards, for the results. Carts and charms credit themselves. */
export const deeds = system({
  id: 'deeds',
  hooks: (run) => {
    const note = (deed: string, count = 1): void => {
      for (const card of CREDITED[deed] ?? []) if (run.stacks[card]) credit(run, card, count);
    };
    return {
      on: {
        CustomerServed: ({ order, tip }) => note(`${order}Tips`, tip),
        CourseServed: ({ order, tip }) => note(`${order}Tips`, tip),
        SynthesisTriggered: () => note('dishes'),
        ShotFired: () => note('shots'),
        ReloadStart: () => note('reloads'),
        EnemyHit: ({ shot, damage }) => {
          note('hits');
          note('damage', damage);
          if (shot === 'omelette') note('omeletteDamage', damage);
        },
        EnemyHarmed: ({ cause, damage }) => {
          note('damage', damage);
          note(`${cause}Damage`, damage);
        },
        LuckyHit: () => note('luckyHits'),
        EnemyFrozen: () => note('frozen'),
        EnemyDeath: ({ position }) => position.x < run.rules.street.start.x && note('stopped'),
        EnemyBlocked: () => note('blocks'),
        FoodStored: () => note('food'),
        MoveUsed: () => note('moves'),
      },
    };
  },
});
