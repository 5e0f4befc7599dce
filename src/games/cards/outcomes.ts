import { EventQueue } from '../../kernel/EventQueue';

/** Games that were played to their end. */
export const cardOutcomes = new EventQueue<{ finished: { id: string; kills: number; won: boolean } }>();
