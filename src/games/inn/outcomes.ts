import { EventQueue } from '../../kernel/EventQueue';

/** Months whose books have been closed. */
export const innOutcomes = new EventQueue<{ finished: { id: string; profitable: boolean } }>();
