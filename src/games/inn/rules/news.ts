import type { GoalId } from '../content/goals';
import type { CropId, DishId, FacilityId, SkillId, WorkerId } from '../content/ids';
import type { SpotId } from '../content/spots';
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
  | { what: 'harvested'; crop: CropId };

/** A copy of the inn that one command is changing. */
export type Draft = Inn & { news: News[] };
