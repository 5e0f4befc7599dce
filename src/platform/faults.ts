import { create } from 'zustand';

export interface Fault {
  kind: 'crash' | 'download' | 'noWebGl';
  detail: string;
}

export const useFault = create<{ fault: Fault | null }>(() => ({ fault: null }));

/** Stops the game and shows the recovery page. The first fault stands: later ones are its echoes. */
export function reportFault(kind: Fault['kind'], error?: unknown): void {
  if (useFault.getState().fault) return;
  if (error) console.error(error);
  useFault.setState({ fault: { kind, detail: error instanceof Error ? error.message : '' } });
}
