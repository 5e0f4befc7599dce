import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { SCHOOLS, type Difficulty, type MaskId, type School } from '../../content/night/ids';
import { createRun } from '../../rules/createRun';
import type { NightRuleSet } from '../../rules/night/run';
import { idsOf } from '../../rules/ruleSet';
import { scoreOf, type Score } from '../../rules/snapshot';
import type { Bot } from '../bot';
import { casualBot } from '../casual';
import { mean, reportOn, spreadOf, type Report, type Spread } from '../report';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../simulate';
import { blindBot, masherBot } from './mashers';
import { ATTENTIVE, EXPERT, type Style } from './styles';
import { vendorBot } from './vendor';
import { watch, type Watch } from './watch';

/** Seeds go through the masks in turn, and then through the builds, so any 36 in a row hold every pair. */
export function maskOfSeed({ masks }: NightRuleSet, seed: number): MaskId {
  return masks[seed % masks.length]!.id;
}

export function buildOfSeed({ masks }: NightRuleSet, seed: number): School {
  return SCHOOLS[Math.floor(seed / masks.length) % SCHOOLS.length]!;
}

type BotMaker = (seed: number, rules: NightRuleSet) => Bot;

function attentive(change: Partial<Style> = {}): BotMaker {
  return (seed) => vendorBot({ ...ATTENTIVE, ...change }, seed);
}

function expert(change: Partial<Style> = {}): BotMaker {
  return (seed, rules) => vendorBot({ ...EXPERT, build: buildOfSeed(rules, seed), ...change }, seed);
}

/** Those with a dash are a bot with one choice taken away, which shows what that choice is worth. */
export const NIGHT_BOTS = {
  blind: blindBot,
  masher: masherBot,
  casual: casualBot,
  attentive: attentive(),
  'attentive-no-orders': attentive({ ignoresOrders: true }),
  'attentive-at-wall': attentive({ staysAtWall: true }),
  'attentive-no-buying': attentive({ buys: 'nothing' }),
  'attentive-no-carts': attentive({ buys: 'food' }),
  expert: expert(),
  'expert-at-gate': expert({ servesAtX: Infinity, insists: true }),
  'expert-at-stalls': expert({ insists: true }),
  'expert-endless': expert({ playsOn: true }),
} satisfies Record<string, BotMaker>;
export type NightBotName = keyof typeof NIGHT_BOTS;

export interface Night extends Score, Watch {}

export function simulateNight(
  rules: NightRuleSet,
  bot: NightBotName,
  seed: number,
  difficulty: Difficulty = 1,
): Night {
  const run = createRun(rules, seed, 1, { mask: maskOfSeed(rules, seed), difficulty, day: null });
  const watched = watch(run);
  playWithBot(run, NIGHT_BOTS[bot](seed, rules), LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
  return { ...scoreOf(run), ...watched() };
}

export interface DawnReport extends Report {
  /** The share of runs that saw dawn. */
  dawnRate: number;
  takings: Spread;
}

export interface NightReport extends DawnReport {
  /** The median length of the runs that saw dawn. */
  dawnMinutes: number;
  longestWaveMinutes: number;
  longestNightMinutes: number;
  /** Of all the ghosts served or chased off, the share in the quarter of the street nearest the gate. */
  gateShare: number;
  byMask: Partial<Record<MaskId, DawnReport>>;
  /** Only the expert has a build in mind. */
  byBuild: Partial<Record<School, DawnReport>>;
  /** Over the runs that reached each. */
  byMarket: Partial<Record<string, DawnReport>>;
  /** How long each boss lasted, in the runs that saw it off. */
  bossSeconds: Partial<Record<string, Spread>>;
}

function dawnsAmong(nights: Night[]): Night[] {
  return nights.filter(({ night }) => night?.dawn);
}

function reportOf(nights: Night[]): DawnReport {
  return {
    ...reportOn(nights),
    dawnRate: dawnsAmong(nights).length / nights.length,
    takings: spreadOf(nights.map(({ service }) => service?.takings ?? 0)),
  };
}

export function reportOnNights(
  rules: NightRuleSet,
  bot: NightBotName,
  seeds: readonly number[],
  difficulty: Difficulty,
): NightReport {
  const nights = seeds.map((seed) => simulateNight(rules, bot, seed, difficulty));
  const grouped = (
    keys: Iterable<string>,
    holds: (key: string, seed: number, night: Night) => boolean,
  ): Record<string, DawnReport> =>
    Object.fromEntries(
      [...keys].flatMap((key) => {
        const some = nights.filter((night, index) => holds(key, seeds[index]!, night));
        return some.length > 0 ? [[key, reportOf(some)]] : [];
      }),
    );
  const longest = (ticks: number[]): number => ticks.reduce((a, b) => Math.max(a, b)) / TICKS_PER_MINUTE;
  return {
    ...reportOf(nights),
    dawnMinutes: reportOn(dawnsAmong(nights)).minutes.median,
    longestWaveMinutes: longest(nights.map(({ longestWaveTicks }) => longestWaveTicks)),
    longestNightMinutes: longest(nights.map(({ ticks }) => ticks)),
    gateShare: mean(nights.map(({ atGate }) => atGate)) / mean(nights.map(({ beaten }) => beaten)),
    byMask: grouped(idsOf(rules.masks), (mask, seed) => maskOfSeed(rules, seed) === mask),
    byBuild: grouped(bot === 'expert' ? SCHOOLS : [], (build, seed) => buildOfSeed(rules, seed) === build),
    byMarket: grouped(new Set(nights.flatMap(({ markets }) => markets)), (market, _, { markets }) =>
      markets.includes(market),
    ),
    bossSeconds: Object.fromEntries(
      rules.waves.bosses.flatMap((boss) => {
        const ticks = nights.flatMap(({ bossTicks }) => bossTicks[boss] ?? []);
        return ticks.length > 0
          ? [[boss, spreadOf(ticks.map((each) => Math.round(each / TICKS_PER_SECOND)))]]
          : [];
      }),
    ),
  };
}
