import * as z from 'zod/mini';
import { list, When } from './fields';

/** Oldest first. */
export const Chronicle = list(z.object({ minute: When }), 1000);
