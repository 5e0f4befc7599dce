import type { ModeId } from '../content/ids';
import { CLASSIC_SCENERY } from './classic/scenery';
import { NIGHT_SCENERY } from './night/scenery';
import type { Scenery } from './scenery';

export const SCENERIES: Readonly<Record<ModeId, Scenery>> = {
  classic: CLASSIC_SCENERY,
  night: NIGHT_SCENERY,
};
