import { fail } from '../cli';

/** What the command line asks of one game's simulation. */
export interface Request {
  game: string;
  bot: string | undefined;
  seeds: number[];
  study: boolean;
  only: string | undefined;
  difficulty: string | undefined;
  years: string | undefined;
  json: boolean;
}

/** The bot asked for, if any. */
export function chosenBot<Name extends string>(
  { bot }: Request,
  bots: Record<Name, unknown>,
): Name | undefined {
  const names = Object.keys(bots) as Name[];
  const found = names.find((name) => name === bot);
  if (bot !== undefined && !found) fail(`There is no bot "${bot}". The bots are: ${names.join(', ')}.`);
  return found;
}

/** Rows are printed as they are measured, which can take a minute each. */
export function printRow(name: string, ...cells: (string | number)[]): void {
  console.log(name.padEnd(19) + cells.map((cell) => String(cell).padStart(12)).join(''));
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
