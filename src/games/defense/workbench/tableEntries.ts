import type { Phrase } from '../../../kernel/text';
import type { Upgrade } from '../content/upgrades';
import type { Charm } from '../rules/night/service/definitions';
import { isCharm, type Tweakable } from './fields';

const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;
const written = ({ en, zh }: Phrase): string => `{ en: ${quoted(en)}, zh: ${quoted(zh)} }`;

function cardLines({ blurb, maxStacks, effects }: Upgrade): string[] {
  return [
    `blurb: ${written(blurb)},`,
    ...(maxStacks === undefined ? [] : [`maxStacks: ${maxStacks},`]),
    `effects: [${effects.map(({ stat, change, by }) => `${change}('${stat}', ${by})`).join(', ')}],`,
  ];
}

function charmLines({ about, price, numbers }: Charm): string[] {
  const pairs = Object.entries<number>({ ...numbers }).map((pair) => pair.join(': '));
  return [`about: ${written(about)},`, `price: ${price},`, `numbers: { ${pairs.join(', ')} },`];
}

/** The lines to paste over those of the definition. */
export function tableEntries(part: Tweakable): string {
  const lines = isCharm(part) ? charmLines(part) : cardLines(part);
  return [`// ${part.id}`, `name: ${written(part.name)},`, ...lines].join('\n');
}
