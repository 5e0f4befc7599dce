import { extended, type Parts } from './extended';

const grownWorker = (worker: unknown): unknown => extended(worker, () => ({ history: [], bookmarks: {} }));

const grown = ({ staff }: Parts): Parts => ({
  chronicle: [],
  staff: Array.isArray(staff) ? staff.map(grownWorker) : staff,
});

/** Version 6 to 7, for the inn's section: its chronicle starts empty, as do each worker's history and bookmarks. */
export function growInn(section: unknown): unknown {
  return extended(section, ({ inn }) => ({ inn: extended(inn, grown) }));
}
