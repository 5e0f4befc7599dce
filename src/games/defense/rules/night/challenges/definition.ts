import { asGiven } from '../asGiven';
import type { ChallengeFacts, Define } from '../definitions';
import type { ServiceRun } from '../service/run';

export const challenge: Define<ChallengeFacts, ServiceRun> = asGiven;
