/** The sounds of running the inn. The more often one plays, the shorter and softer it is. */
import { glide, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { bubble, whoosh, withEcho } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bigGong, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi } from '../../../../artkit/synth/winds';
import { chimes, effect, INN_KEY } from './common';

const THROAT = Array.from({ length: 12 }, (_, n) => 1 / (n + 1));

/** A bronze cash coin. */
function coin(hz: number): Signal {
  return ring(hz, [
    [1, 1, 0.2],
    [1.68, 0.5, 0.12],
    [2.41, 0.25, 0.07],
  ]);
}

/** Something set down on a wooden table. */
function knock(hz: number): Signal {
  return mix([woodblock(hz, 0.08)], [noise(0.04, 'low', 3 * hz), 0.5]);
}

/** One syllable through closed lips. */
function hum(seconds: number, fromHz: number, toHz: number): Signal {
  const pitch = wobble(glide(seconds, fromHz, toHz), 24, 0.03);
  const throat = tone(seconds, pitch, (time) => Math.sqrt(swell(seconds)(time)), THROAT);
  return filter(throat, 'low', glide(seconds, 900, 450), 2.5);
}

const porcelain = ring(1480, [
  [1, 1, 0.22],
  [2.32, 0.4, 0.12],
  [3.9, 0.15, 0.06],
]);

/** The two close modes beat, as a cast bell's do. */
const handBell = ring(1319, [
  [1, 1, 1.5],
  [1.004, 0.4, 1.5],
  [2, 0.3, 0.8],
  [2.76, 0.2, 0.5],
  [5.4, 0.05, 0.2],
]);

/** Beads flicked faster and faster up the rods. */
const abacus = mix(
  ...Array.from({ length: 11 }, (_, n): Layer => [
    woodblock(1300 + 55 * n + 240 * (n % 2), 0.03),
    n % 3 ? 0.65 : 1,
    0.48 * (n / 11) ** 0.85,
  ]),
);

export const houseEffects: Record<string, Effect> = {
  'inn-arrive': effect(0.6, -26, [chimes(0.08, [1760, 1319, 1480])]),
  'inn-order': effect(0.2, -26, [woodblock(880, 0.08), 0.8], [woodblock(1109, 0.09), 1, 0.09]),
  'inn-sizzle': effect(
    0.55,
    -28,
    [noise(0.55, 'band', glide(0.55, 4400, 3200), strike(1.1, 0.04), 1.6), 0.6],
    [crackle(0.5, 110, 2800, strike(1.2))],
  ),
  'inn-serve': effect(0.25, -26, [knock(277)], [porcelain, 0.45, 0.004], [porcelain, 0.15, 0.06]),
  'inn-coin': effect(0.28, -26, [coin(2217), 0.7], [coin(2637), 1, 0.07]),
  // One note for each star.
  'inn-delight': effect(
    0.7,
    -22,
    [chimes(0.065, [880, 988, 1109, 1319, 1760]), 0.6],
    [phrase(guzheng, INN_KEY, 231, "1235 1' . ."), 0.7],
  ),
  'inn-grumble': effect(0.45, -25, [hum(0.13, 185, 208), 0.8], [hum(0.28, 196, 131), 1, 0.16]),
  // A puff of smoke, and the flute's face falls.
  'inn-burnt': effect(
    0.55,
    -24,
    [noise(0.3, 'low', glide(0.3, 2200, 300), strike(0.4, 0.015))],
    [crackle(0.4, 50, 1900), 0.4],
    [phrase(dizi, INN_KEY, 160, '>6, . . .'), 0.45, 0.14],
  ),
  'inn-build': effect(
    1.1,
    -20,
    [series(0.15, [330, 294, 370].map(knock))],
    [withEcho([phrase(guzheng, INN_KEY, 220, "2356 1' . .")]), 0.55, 0.44],
  ),
  // Two steps forward and a bow.
  'inn-hire': effect(
    0.7,
    -21,
    [withEcho([phrase(pipa, INN_KEY, 240, '5,1 5 - .')], [phrase(dizi, INN_KEY, 240, '. ^5 -. .'), 0.5])],
    [woodblock(659), 0.4],
  ),
  // A seal is stamped in the ledger.
  'inn-goal': effect(
    0.8,
    -20,
    [knock(220), 0.9],
    [withEcho([phrase(pipa, INN_KEY, 260, ".3 56 1' -")]), 0.7],
    [chimes(0.08, [1760, 2637]), 0.3, 0.46],
  ),
  'inn-level': effect(1.3, -18, [
    withEcho(
      [phrase(guzheng, INN_KEY, 180, "1235 6 1' -"), 0.6],
      [phrase(dizi, INN_KEY, 180, ". 56 ^1' -"), 0.6],
      [tanggu(110, 0.35), 0.6, 0.667],
      [smallGong(880, 0.9), 0.5, 0.667],
    ),
  ]),
  'inn-morning': effect(1, -24, [handBell]),
  'inn-closing': effect(
    1.5,
    -22,
    [withEcho([series(0.2, [woodblock(659, 0.11), woodblock(659, 0.11)])])],
    [filter(bigGong(220, 1.7), 'low', 2400), 0.7, 0.46],
  ),
  'inn-month': effect(0.8, -23, [abacus], [knock(440), 0.7, 0.55], [coin(2637), 0.3, 0.56]),
  // Leaves rustle, and a root pops out of the ground.
  'inn-harvest': effect(
    0.5,
    -24,
    [crackle(0.16, 300, 3000, swell(0.16)), 0.5],
    [bubble(330, 0.08), 1, 0.11],
    [phrase(guzheng, INN_KEY, 300, '. 35 . .'), 0.5],
  ),
  'inn-buy': effect(0.35, -24, [series(0.05, [2637, 2217, 1976].map(coin)), 0.5], [knock(247), 1, 0.19]),
  'inn-gift': effect(
    0.65,
    -22,
    [whoosh(0.12, 1800, 3400), 0.25],
    [phrase(guzheng, INN_KEY, 300, ".3 65 1' ."), 0.7],
    [chimes(0.07, [1760, 2217]), 0.25, 0.4],
  ),
  'inn-page': effect(
    0.2,
    -30,
    [whoosh(0.15, 1400, 3600)],
    [noise(0.05, 'band', 2200, strike(0.05, 0.006)), 0.6, 0.12],
  ),
};
