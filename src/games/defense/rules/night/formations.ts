import { ticksIn } from '../../../../kernel/FixedClock';
import type { Random } from '../../../../kernel/Random';
import { PLAYER_START, SPAWN_X } from '../../content/field';
import type { EnemyKind } from '../../content/ids';
import { ROWS } from '../../content/night/rows';
import type { Formation } from '../../content/night/formations';
import type { NightRules } from '../../content/night/nightRules';
import type { NightRuleSet } from '../../content/ruleSets';
import { spawnEnemy } from '../enemies';
import type { NightRun } from '../run';
import { bossOfWave } from '../waves';
import type { Arrival } from './Night';
import { streamOf } from './setup';

/** The finale brings all the bosses, its own last. */
function bossesOfWave({ waves, night }: NightRuleSet, wave: number): readonly EnemyKind[] {
  const boss = bossOfWave(waves, wave);
  return wave % night.march.dawnWave === 0 ? waves.bosses : boss ? [boss] : [];
}

/** The kind that this wave is the first to show, if it is a masked one. */
export function newcomerOfWave({ formations, letters }: NightRules, wave: number): EnemyKind | null {
  const lettersBy = (last: number): string =>
    formations.flatMap(({ waves, shape }) => (waves[0] <= last ? shape : [])).join('');
  const known = lettersBy(wave - 1);
  const letter = lettersBy(wave)
    .match(/[A-Z]/g)
    ?.find((each) => !known.includes(each));
  return letter ? letters[letter]![0]! : null;
}

function drawFormations({ rules, wave, stats }: NightRun, random: Random): Formation[] {
  const { formations, march } = rules.night;
  const usual = march.formations.base + Math.floor(wave / march.formations.moreEvery);
  const open = formations.filter(({ waves: [first, last = wave] }) => first <= wave && wave <= last);
  const drawn = open.filter(({ waves }) => waves[0] === wave).slice(0, 1);
  // Like a deck, so that a wave repeats itself as little as it can.
  let deck = open.filter((formation) => formation !== drawn[0]);
  while (drawn.length < Math.round(usual * stats.formationRate)) {
    if (deck.length === 0) deck = [...open];
    drawn.push(random.take(deck));
  }
  return drawn;
}

export function planFormations(run: NightRun): void {
  const { rules, wave, stats } = run;
  const { firstMs, columnMs, restMs, bossAfter } = rules.night.march;
  const random = streamOf(run.seed, 'formations', wave);
  const rest = Math.max(restMs.least, restMs.base - wave * restMs.perWave);
  const bosses = [...bossesOfWave(rules, wave)];
  const arrivals: Arrival[] = [];
  let atMs = firstMs;
  const arrive = (kind: EnemyKind, y: number): number =>
    arrivals.push({ tick: run.tick + ticksIn(atMs / stats.formationRate), kind, y });

  drawFormations(run, random).forEach(({ shape }, index) => {
    const rows = random.next() < 0.5 ? shape.split(' ') : shape.split(' ').toReversed();
    const top = random.between(0, ROWS.length - rows.length);
    for (let column = 0; column < rows[0]!.length; column++, atMs += columnMs) {
      rows.forEach((row, offset) => {
        const kinds = rules.night.letters[row[column]!];
        if (kinds) arrive(random.pick(kinds), ROWS[top + offset]!);
      });
    }
    if ((index + 1) % bossAfter === 0 && bosses.length > 0) {
      // A boss has a formation's room to itself.
      arrive(bosses.shift()!, PLAYER_START.y);
      atMs += 3 * columnMs;
    }
    atMs += rest;
  });
  run.night.arrivals = arrivals.toReversed();
  run.unspawned = arrivals.length;
}

export function admitArrivals(run: NightRun): void {
  const { arrivals } = run.night;
  while (run.unspawned > 0 && arrivals.at(-1)!.tick <= run.tick) {
    const { kind, y } = arrivals.pop()!;
    run.unspawned--;
    spawnEnemy(run, kind, SPAWN_X, y);
  }
}
