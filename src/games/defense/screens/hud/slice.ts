import { createContext, useContext } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Hud } from '../../rules/hud';
import { useDefense } from '../../store';

/** The game's store, unless a test or the workbench's gallery provides a fixed one. */
export const HudStore =
  createContext<Pick<StoreApi<Hud>, 'getState' | 'getInitialState' | 'subscribe'>>(useDefense);

export function useHud<Slice>(select: (hud: Hud) => Slice): Slice {
  return useStore(useContext(HudStore), select);
}
