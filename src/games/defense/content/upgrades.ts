import type { Phrase } from '../../../kernel/text';
import type { Effect } from './effects';
import type { DishId, UpgradeId } from './ids';
import type { School } from './night/ids';

export interface Upgrade {
  readonly id: UpgradeId;
  readonly name: Phrase;
  readonly blurb: Phrase;
  /** Classic has two pools. Mask Night has three rarities, and evolutions. */
  readonly pool: 'normal' | 'boss' | 'common' | 'rare' | 'legendary' | 'evolution';
  readonly school?: School;
  /** Owning both cards of the recipe brings an evolution to the next pick. */
  readonly evolves?: { readonly dish: DishId; readonly recipe: readonly [UpgradeId, UpgradeId] };
  /** Left out when it stacks without limit. */
  readonly maxStacks?: number;
  readonly effects: readonly Effect[];
}
