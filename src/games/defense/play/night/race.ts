import { decodeRace, encodeRace, type Claim } from '../../replay/raceCode';
import { isAssisted, ReplayError } from '../../replay/replay';
import { packNight, unpackNight } from '../../rules/night/packing';
import { hasService, type ServiceRuleSet } from '../../rules/night/service/run';
import type { NightSetup } from '../../rules/night/setup';
import { ruleSetOf } from '../../rulesStore';
import type { SavedRun } from '../../saveSection';

const LONGEST_LINK = 199;

/** A friend's night, and what they say that they took. */
export interface Invitation {
  rules: ServiceRuleSet;
  seed: number;
  setup: NightSetup;
  claim: Claim;
}

/** Null for a run that has no takings to race. `site` is the address up to the hash. */
export function raceLinkOf(
  { rules: id, seed, score, assists }: SavedRun,
  name: string,
  site: string,
): string | null {
  const [rules, { night, service, waves }] = [ruleSetOf(id), score];
  if (!rules || !hasService(rules) || !night || !service) return null;
  const { dawn, byWave = [] } = night;
  const claim = { name, takings: service.takings, waves, dawn, assisted: isAssisted(assists), byWave };
  const setup = packNight(rules, { ...night, locked: [] });
  const start = `${site}#/race/`;
  return start + encodeRace({ ruleSetId: id, seed, setup, claim }, LONGEST_LINK - start.length);
}

/** Throws a `ReplayError` that says why the link cannot be played. */
export function openInvitation(text: string): Invitation {
  const { ruleSetId, seed, setup: packed, claim } = decodeRace(text);
  const rules = ruleSetOf(ruleSetId);
  if (!rules) throw new ReplayError('newer');
  if (!hasService(rules)) throw new ReplayError('damaged');
  const setup = unpackNight(rules, seed, packed);
  if (typeof setup === 'string') throw new ReplayError(setup);
  return { rules, seed, setup, claim };
}

/** What the sender had by the end of a wave. Past their last, it is all that they took. */
export function claimedBy({ byWave, takings }: Claim, wave: number): number {
  return byWave[wave - 1] ?? takings;
}
