/** Runs work on `localStorage`, which unlike the database can be written as a page closes. Undefined if it is refused. */
export function onNotepad<Result>(work: (notepad: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
