import { create } from 'zustand';
import { saves } from '.';
import type { SaveFormat } from './format';
import { onNotepad } from './notepad';

/** It is this browser's own, so it is no part of the save. */
const REMINDED_AT = 'night-market:export-reminded-at';
const REMIND_EVERY_MS = 14 * 86_400_000;

/** Whether the browser may clear a save that holds progress, as Safari does after a week without a visit. */
export const useAtRisk = create<boolean>(() => false);

async function askToPersist(): Promise<void> {
  // Plain HTTP has no storage manager.
  const kept = await navigator.storage?.persist().catch(() => false);
  useAtRisk.setState(!kept, true);
}

/** Firefox puts the question to the player, so it is not asked until there is something to keep. */
export function persistOnceThereIsProgress({ sections }: SaveFormat): void {
  const check = (): void => {
    if (!sections.some((section) => section.hasProgress?.(saves.read(section)))) return;
    stop();
    void askToPersist();
  };
  const stop = saves.store.subscribe(check);
  check();
}

export function isReminderDue(): boolean {
  const last = onNotepad((notepad) => Number(notepad.getItem(REMINDED_AT)));
  return last !== undefined && Math.abs(Date.now() - last) >= REMIND_EVERY_MS;
}

/** An export, or the offer of one, puts the next offer off. */
export function noteReminder(): void {
  onNotepad((notepad) => notepad.setItem(REMINDED_AT, String(Date.now())));
}
