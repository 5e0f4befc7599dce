import { LAST_DAY } from '../../../../kernel/days';
import { DIFFICULTIES } from '../../content/night/ids';
import { idsOf, type PackedSetup } from '../ruleSet';
import type { NightRuleSet } from './run';
import { hasService } from './service/run';
import { dailyUnder, setNightOf, type NightSetup, type SetNight } from './setup';
import { waresIn } from './wares';

export function packNight(rules: NightRuleSet, setup: NightSetup): PackedSetup {
  const { mask, difficulty, day, challenge, locked = [] } = setup;
  const places = waresIn(rules).flatMap(({ id }, place) => (locked.includes(id) ? place : []));
  return {
    mask: idsOf(rules.masks).indexOf(mask),
    difficulty,
    day,
    ...(challenge !== undefined && { challenge: idsOf(rules.challenges ?? []).indexOf(challenge) }),
    ...(places.length > 0 && { locked: places }),
  };
}

/** A string says why no night under these rules could have had it. */
export function unpackNight(
  rules: NightRuleSet,
  seed: number,
  packed?: PackedSetup,
): NightSetup | 'newer' | 'damaged' {
  if (!packed) return 'damaged';
  const { day, challenge, locked } = packed;
  const [mask, difficulty] = [rules.masks[packed.mask]?.id, DIFFICULTIES[packed.difficulty - 1]];
  if (!mask || !difficulty) return 'newer';
  // Nobody can claim a daily or a challenge night that they did not play.
  const checked = ({ seed: itsSeed, setup }: SetNight): NightSetup | 'damaged' =>
    seed === itsSeed && setup.mask === mask && setup.difficulty === difficulty && setup.day === day && !locked
      ? setup
      : 'damaged';
  if (challenge !== undefined) {
    const claimed = rules.challenges?.[challenge];
    return claimed ? checked(setNightOf(claimed)) : 'damaged';
  }
  if (day !== null) return day < 0 || day > LAST_DAY ? 'damaged' : checked(dailyUnder(rules, day));
  if (!locked) return { mask, difficulty, day };
  const wares = idsOf(waresIn(rules));
  const fits = hasService(rules) && locked.every((place) => place < wares.length);
  return fits ? { mask, difficulty, day, locked: locked.map((place) => wares[place]!) } : 'damaged';
}
