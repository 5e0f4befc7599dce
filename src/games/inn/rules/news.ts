import type { Phrase } from '../../../kernel/text';
import type { CropId, DishId, WorkerId } from '../content/ids';
import type { SpotId } from '../content/spots';
import type { Inn } from '../state';
import type { Fact } from '../state/chronicle';

/** What has just happened, for the scene to show and sound. Only the facts are saved, in the chronicle. */
export type News =
  | Fact
  | { what: 'arrived' | 'ordered' | 'cooking' | 'served' | 'bought' | 'morning' }
  | { what: 'cooked'; dish: DishId; quality: number; spot: SpotId }
  | { what: 'paid'; gold: number; spot: SpotId }
  | { what: 'rated'; stars: number; spot: SpotId }
  | { what: 'levelled'; who: WorkerId }
  | { what: 'harvested'; crop: CropId }
  | { what: 'storyWaits'; story: string }
  | ({ what: 'blow' } & Blow);

/** One action's effect on one fighter. `by` and `on` are places in the battle's list. */
export interface Blow {
  by: number;
  on: number;
  result: 'hit' | 'crit' | 'miss' | 'healed' | 'guarded' | 'dazed' | 'windsUp' | 'fled' | 'cornered';
  amount: number;
  /** The life that they had before it. */
  was: number;
  move?: Phrase;
}

/** A copy of the inn that one command is changing. */
export type Draft = Inn & { news: News[] };
