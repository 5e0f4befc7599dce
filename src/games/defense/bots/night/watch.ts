import type { Run } from '../../rules/run';
import { snapshotOf } from '../../rules/snapshot';

/** What a night's score does not tell. */
export interface Watch {
  /** Ghosts served or chased off, and those of them in the quarter of the street nearest the gate. */
  beaten: number;
  atGate: number;
  longestWaveTicks: number;
  markets: string[];
  /** How long each boss that was seen off lasted. */
  bossTicks: Partial<Record<string, number>>;
}

/** Returns what it has seen so far. */
export function watch(run: Run): () => Watch {
  const { left, right } = run.rules.street;
  const gateQuarterX = right - (right - left) / 4;
  const seen = { beaten: 0, atGate: 0, longestWaveTicks: 0 };
  const markets = new Set<string>();
  const bossTicks: Watch['bossTicks'] = {};
  let bossFromTick = 0;
  let waveFromTick = run.tick;
  const noteWave = (): void => {
    const market = snapshotOf(run).night?.market;
    if (market) markets.add(market);
    seen.longestWaveTicks = Math.max(seen.longestWaveTicks, run.tick - waveFromTick);
    waveFromTick = run.tick;
  };
  const isBoss = (kind: string): boolean => run.rules.waves.bosses.includes(kind);
  run.events.subscribe('WaveComplete', noteWave);
  run.events.subscribe('EnemySpawned', ({ kind }) => {
    if (isBoss(kind)) bossFromTick = run.tick;
  });
  run.events.subscribe('EnemyDeath', ({ position, kind }) => {
    if (isBoss(kind)) bossTicks[kind] ??= run.tick - bossFromTick;
    seen.beaten++;
    if (position.x > gateQuarterX) seen.atGate++;
  });
  return () => {
    noteWave();
    return { ...seen, markets: [...markets], bossTicks };
  };
}
