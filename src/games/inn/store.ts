import { create, useStore } from 'zustand';
import { saves } from '../../platform/save';
import type { RoomId } from './content/floorPlan';
import type { WorkerId } from './content/ids';
import { Innkeeper, type Shown } from './Innkeeper';
import type { Inn } from './state';

export const keeper = new Innkeeper(saves, () => Date.now());

export function useShown<Slice>(select: (shown: Shown) => Slice): Slice {
  return useStore(keeper.store, select);
}

/** For the screens that are only shown once there is an inn. */
export function useInn(): Inn {
  return useShown(({ inn }) => inn!);
}

export const PANELS = [
  'today',
  'staff',
  'menu',
  'store',
  'build',
  'yard',
  'ledger',
  'friends',
  'tales',
  'study',
  'road',
  'market',
  'tech',
  'seasons',
  'feats',
  'chronicle',
] as const;
export type PanelId = (typeof PANELS)[number];

export interface View {
  room: RoomId | 'outside';
  panel: PanelId;
  /** Whose sheet is open. */
  who: WorkerId | null;
  /** The player has left a scene half read. */
  steppedOut: boolean;
  /** On a touch screen, the room fills the stage. */
  enlarged: boolean;
  /** The month whose card is up. */
  card: number | null;
}

export const FIRST_VIEW: View = {
  room: 'lobby',
  panel: 'today',
  who: null,
  steppedOut: false,
  enlarged: false,
  card: null,
};
export const useView = create<View>(() => FIRST_VIEW);

const ROOM_OF: Partial<Record<PanelId, RoomId>> = {
  today: 'lobby',
  menu: 'kitchen',
  store: 'storage',
  yard: 'yard',
};

/** A panel brings up the room where its decisions show. */
export function openPanel(panel: PanelId, who: WorkerId | null = null): void {
  useView.setState(({ room }) => ({ panel, who, room: ROOM_OF[panel] ?? room, enlarged: false }));
}
