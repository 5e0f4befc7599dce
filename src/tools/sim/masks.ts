import { NIGHT_BOTS, reportOnNights, type DawnReport } from '../../games/defense/bots/night/simulate';
import { studyCards, studyInPairs } from '../../games/defense/bots/night/study';
import { DIFFICULTIES } from '../../games/defense/content/night/ids';
import { idsOf } from '../../games/defense/rules/ruleSet';
import { MASK_NIGHT } from '../../games/defense/rules/ruleSets';
import { fail, wholeNumber } from '../cli';
import { chosenBot, percent, printRow, type Request } from './request';

function printReport(name: string, { waves, minutes, dawnRate, takings }: DawnReport): void {
  printRow(
    name,
    waves.p10,
    waves.median,
    waves.p90,
    minutes.median.toFixed(1),
    percent(dawnRate),
    takings.median,
  );
}

function printStudy({ game, json, seeds }: Request): void {
  const findings = studyCards(MASK_NIGHT, seeds);
  if (json) return console.log(JSON.stringify({ game, runs: seeds.length, findings }));
  printRow('Waves added', 'rarity', 'gain', 'std. error', 'takings', ...idsOf(MASK_NIGHT.masks));
  for (const { card, rarity, gain, error, takings, byMask } of findings.toSorted(
    (a, b) => a.rarity.localeCompare(b.rarity) || b.gain - a.gain,
  )) {
    const [waves, ...underMasks] = [gain, ...Object.values(byMask)].map((figure) => figure.toFixed(2));
    printRow(card, rarity, waves!, error.toFixed(2), percent(takings / 100), ...underMasks);
  }
}

function printPairs({ game, json, seeds, study }: Request, cards: string[]): void {
  if (!study) fail('--only goes with --study or --challenges.');
  const known = [...idsOf(MASK_NIGHT.upgrades), ...idsOf(MASK_NIGHT.charms)];
  const unknown = cards.find((card) => !known.includes(card));
  if (unknown !== undefined) fail(`There is no card or charm "${unknown}". They are: ${known.join(', ')}.`);
  const findings = studyInPairs(MASK_NIGHT, seeds, cards);
  if (json) return console.log(JSON.stringify({ game, runs: seeds.length, findings: [...findings] }));
  printRow(`${seeds.length} pairs`, 'rarity', 'waves added', 'std. error', 'takings', 'std. error');
  for (const { card, rarity, gain, error, takings, takingsError } of findings) {
    const shares = [takings, takingsError].map((figure) => percent(figure / 100));
    printRow(card, rarity, gain.toFixed(2), error.toFixed(2), ...shares);
  }
}

export function simulateMasks(request: Request): void {
  const { game, json, seeds } = request;
  const bot = chosenBot(request, NIGHT_BOTS);
  const difficulty =
    DIFFICULTIES[wholeNumber('--difficulty', request.difficulty ?? '1', 1, DIFFICULTIES.length) - 1]!;
  if (request.only !== undefined) return printPairs(request, request.only.split(','));
  if (request.study) return printStudy(request);
  if (json) {
    const name = bot ?? 'casual';
    return console.log(
      JSON.stringify({ game, bot: name, difficulty, ...reportOnNights(MASK_NIGHT, name, seeds, difficulty) }),
    );
  }
  printRow(`${seeds.length} seeds`, 'waves p10', 'median', 'p90', 'minutes', 'saw dawn', 'takings');
  for (const name of bot ? [bot] : (['blind', 'masher', 'casual', 'attentive', 'expert'] as const)) {
    const report = reportOnNights(MASK_NIGHT, name, seeds, difficulty);
    printReport(name, report);
    for (const [mask, part] of Object.entries(report.byMask)) printReport(`  mask ${mask}`, part!);
    for (const [build, part] of Object.entries(report.byBuild)) printReport(`  build ${build}`, part);
    for (const [market, part] of Object.entries(report.byMarket)) printReport(`  market ${market}`, part!);
    for (const [boss, seconds] of Object.entries(report.bossSeconds))
      printRow(`  ${boss}, seconds`, seconds!.p10, seconds!.median, seconds!.p90);
    console.log(
      `  ${percent(report.gateShare)} of ghosts left in the quarter nearest the gate. ` +
        `The longest wave took ${report.longestWaveMinutes.toFixed(1)} minutes, ` +
        `and the longest night ${report.longestNightMinutes.toFixed(1)}.`,
    );
  }
}
