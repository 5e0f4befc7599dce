import type { Phrase } from '../../../kernel/text';
import type { FeatId } from '../content/feats';
import type { Band, Taste } from '../content/friends';
import type { GoalId } from '../content/goals';
import type {
  CropId,
  DishId,
  EmployeeId,
  FacilityId,
  PlaceId,
  SkillId,
  TechId,
  WorkerId,
} from '../content/ids';
import type { SpotId } from '../content/spots';
import type { Effects } from '../content/stories/script';
import type { Inn } from '../state';

/** What has just happened, for the scene to show and sound. It is never saved. */
export type News =
  | {
      what:
        'arrived' | 'ordered' | 'cooking' | 'served' | 'bought' | 'morning' | 'relief' | 'unpaid' | 'sprouts';
    }
  | { what: 'vipCame' | 'vipPleased' | 'banquetOffered' | 'banquetWon' | 'banquetLost' }
  | { what: 'cooked'; dish: DishId; quality: number; spot: SpotId }
  | { what: 'paid'; gold: number; spot: SpotId }
  | { what: 'rated'; stars: number; spot: SpotId }
  | { what: 'left'; why: 'waited' | 'nothing' | 'bilked' }
  | { what: 'dayClosed'; profit: number }
  | { what: 'monthClosed'; profit: number }
  | { what: 'goal'; goal: GoalId }
  | { what: 'hired' | 'levelled'; who: WorkerId }
  | { what: 'skilled'; who: WorkerId; skill: SkillId }
  | { what: 'built'; facility: FacilityId }
  | { what: 'researched'; dish: DishId }
  | { what: 'harvested'; crop: CropId }
  | { what: 'storyWaits'; story: string }
  | { what: 'affected'; effects: Effects }
  | { what: 'gifted'; who: EmployeeId; taste: Taste; change: number }
  | { what: 'closer'; who: EmployeeId; band: Band }
  | { what: 'requested' | 'disappointed' | 'thanked'; who: EmployeeId }
  | { what: 'invented'; tech: TechId }
  | { what: 'feat'; feat: FeatId }
  | { what: 'ambushed'; place: PlaceId }
  | { what: 'returned'; place: PlaceId; done: boolean; gains: Effects }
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
