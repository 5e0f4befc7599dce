import { create } from 'zustand';

/** Troubles that pass by themselves, with how many of each there are now. The playfield’s host tells the player. */
export const useHitches = create(() => ({ latePictures: 0, lostCanvases: 0 }));

/** Returns a function that says whether this one hitch is on. */
export function hitchSwitch(kind: keyof ReturnType<typeof useHitches.getState>): (on: boolean) => void {
  let wasOn = false;
  return (on) => {
    const change = Number(on) - Number(wasOn);
    wasOn = on;
    if (change !== 0) useHitches.setState((counts) => ({ [kind]: counts[kind] + change }));
  };
}
