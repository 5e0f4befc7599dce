import { FEATS } from '../content/feats';
import { BANDS, FRIENDS } from '../content/friends';
import { PERKS, type Perk, type PerkKind } from '../content/perks';
import { PREPARATIONS } from '../content/seasons';
import { TECHS } from '../content/techs';
import type { Inn } from '../state';
import { dayOf } from './calendar';
import type { Draft } from './news';
import { addOnce, entriesOf, recordOf } from './numbers';

type Source = readonly [perk: Perk, holds: (inn: Inn) => boolean];

const SOURCES: Source[] = [
  ...entriesOf(TECHS).map(([id, { perk }]): Source => [perk, ({ techs }) => techs.includes(id)]),
  ...entriesOf(FEATS).map(([id, { perk }]): Source => [perk, ({ plaques }) => plaques.includes(id)]),
  ...entriesOf(PREPARATIONS).map(([id, { perk }]): Source => [
    perk,
    ({ preparation }) => preparation?.id === id,
  ]),
  ...entriesOf(FRIENDS).map(([who, { knack }]): Source => [
    knack.perk,
    ({ staff }) => staff.some(({ id, affection }) => id === who && affection >= BANDS.closest),
  ]),
];
const BY_KIND = recordOf(Object.keys(PERKS) as PerkKind[], (kind) =>
  SOURCES.filter(([perk]) => perk[0] === kind),
);

/** The sum of every perk of this kind that the inn has. */
export function perkOf(inn: Inn, kind: PerkKind): number {
  let sum = 0;
  for (const [perk, holds] of BY_KIND[kind]) if (holds(inn)) sum += perk[1];
  return sum;
}

/** Perks as a multiplier, with whatever a story has brought for a few days. */
export function boostOf(inn: Inn, kind: PerkKind): number {
  let boost = 1 + perkOf(inn, kind);
  for (const boon of inn.boons) if (boon.kind === kind) boost *= boon.times;
  return boost;
}

export function lapseBoons(inn: Inn): void {
  inn.boons = inn.boons.filter(({ until }) => until > dayOf(inn));
  if (inn.preparation && inn.preparation.until <= dayOf(inn)) inn.preparation = null;
}

export function finishProject(inn: Draft): void {
  if (!inn.project || inn.project.until > dayOf(inn)) return;
  const { tech } = inn.project;
  addOnce(inn.techs, tech);
  inn.project = null;
  inn.news.push({ what: 'invented', tech });
}
