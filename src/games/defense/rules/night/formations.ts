import { ticksIn } from '../../../../kernel/FixedClock';
import type { Random } from '../../../../kernel/Random';
import type { EnemyKind } from '../../content/ids';
import type { Formation } from '../../content/night/numbers';
import { spawnEnemy } from '../enemies';
import { stateOf } from '../parts';
import { bossOfWave } from '../waves';
import { system } from './definitions';
import type { NightRuleSet, NightRun } from './run';
import { streamOf } from './setup';

interface Arrival {
  tick: number;
  kind: EnemyKind;
  y: number;
}

/** The finale brings all the bosses, its own last. */
function bossesOfWave({ waves, march }: NightRuleSet, wave: number): readonly EnemyKind[] {
  const boss = bossOfWave(waves, wave);
  return wave % march.dawnWave === 0 ? waves.bosses : boss ? [boss] : [];
}

/** The kind that this wave is the first to show, if it has a trick. */
export function newcomerOfWave(rules: NightRuleSet, wave: number): EnemyKind | null {
  const lettersBy = (last: number): string =>
    rules.formations.flatMap(({ waves, shape }) => (waves[0] <= last ? shape : [])).join('');
  const known = lettersBy(wave - 1);
  const letter = lettersBy(wave)
    .match(/[A-Z]/g)
    ?.find((each) => !known.includes(each));
  return letter ? rules.letters[letter]![0]! : null;
}

export function formationsOpenIn({ formations }: NightRuleSet, wave: number): Formation[] {
  return formations.filter(({ waves: [first, last = wave] }) => first <= wave && wave <= last);
}

function drawFormations({ rules, wave, stats }: NightRun, random: Random): Formation[] {
  const { march } = rules;
  const usual = march.formations.base + Math.floor(wave / march.formations.moreEvery);
  const open = formationsOpenIn(rules, wave);
  const drawn = open.filter(({ waves }) => waves[0] === wave).slice(0, 1);
  // Like a deck, so that a wave repeats itself as little as it can.
  let deck = open.filter((formation) => formation !== drawn[0]);
  while (drawn.length < Math.round(usual * stats.formationRate)) {
    if (deck.length === 0) deck = [...open];
    drawn.push(random.take(deck));
  }
  return drawn;
}

function planFormations(run: NightRun): Arrival[] {
  const { rules, wave, stats } = run;
  const { firstMs, columnMs, restMs, bossAfter, bossColumns } = rules.march;
  const { street } = rules;
  const random = streamOf(run.seed, 'formations', wave);
  const rest = Math.max(restMs.least, restMs.base - wave * restMs.perWave);
  const bosses = [...bossesOfWave(rules, wave)];
  const arrivals: Arrival[] = [];
  let atMs = firstMs;
  const arrive = (kind: EnemyKind, y: number): number =>
    arrivals.push({ tick: run.tick + ticksIn(atMs / stats.formationRate), kind, y });

  drawFormations(run, random).forEach(({ shape }, index) => {
    const rows = random.next() < 0.5 ? shape.split(' ') : shape.split(' ').toReversed();
    const top = random.between(0, street.rows.length - rows.length);
    for (let column = 0; column < rows[0]!.length; column++, atMs += columnMs) {
      rows.forEach((row, offset) => {
        const kinds = rules.letters[row[column]!];
        if (kinds) arrive(random.pick(kinds), street.rows[top + offset]!);
      });
    }
    if ((index + 1) % bossAfter === 0 && bosses.length > 0) {
      // A boss has a formation's room to itself.
      arrive(bosses.shift()!, street.start.y);
      atMs += bossColumns * columnMs;
    }
    atMs += rest;
  });
  return arrivals;
}

export const formations = system({
  id: 'formations',
  /** The rest of this wave, last first. */
  waveState: () => ({ arrivals: [] as Arrival[] }),
  hooks: (run, _, state) => ({
    waveOpens() {
      state.arrivals = planFormations(run).toReversed();
      run.unspawned = state.arrivals.length;
    },
  }),
});

export function admitArrivals(run: NightRun): void {
  const { arrivals } = stateOf<{ arrivals: Arrival[] }>(run, formations.id)!;
  while (run.unspawned > 0 && arrivals.at(-1)!.tick <= run.tick) {
    const { kind, y } = arrivals.pop()!;
    run.unspawned--;
    spawnEnemy(run, kind, run.rules.street.spawnX, y);
  }
}
