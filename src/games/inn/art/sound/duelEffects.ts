/** Fights sound like the opera stage: drums, gongs and sleeves. */
import { strike } from '../../../../artkit/synth/curve';
import { whoosh, withEcho } from '../../../../artkit/synth/foley';
import { mix } from '../../../../artkit/synth/mix';
import { noise, ring } from '../../../../artkit/synth/oscillators';
import { bigGong, cymbal, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi } from '../../../../artkit/synth/winds';
import { chimes, effect, INN_KEY } from './common';

const blow = mix([tanggu(139, 0.17)], [noise(0.07, 'band', 900, strike(0.07)), 0.8]);

/** A blade meets a wok lid. */
const clang = ring(988, [
  [1, 1, 0.28],
  [1.47, 0.7, 0.2],
  [2.31, 0.5, 0.14],
  [3.4, 0.25, 0.08],
]);

export const duelEffects: Record<string, Effect> = {
  'inn-hit': effect(0.17, -22, [blow]),
  'inn-crit': effect(
    0.38,
    -19,
    [blow],
    [tanggu(92.5, 0.3), 0.6],
    [cymbal(0.2), 0.4],
    [smallGong(740, 0.45), 0.6, 0.02],
  ),
  'inn-miss': effect(0.22, -26, [whoosh(0.22, 2400, 600)]),
  'inn-guard': effect(0.28, -23, [clang, 0.7], [woodblock(370)]),
  'inn-heal': effect(
    0.7,
    -23,
    [phrase(guzheng, INN_KEY, 170, '6,135 6 . .'), 0.6],
    [whoosh(0.55, 700, 2600), 0.12],
    [chimes(0.09, [1480, 2217]), 0.25, 0.35],
  ),
  // The day's opening phrase, turned upwards.
  'inn-victory': effect(1.4, -18, [
    withEcho(
      [phrase(dizi, INN_KEY, 210, "5.56 53 56 ^1' | -. . . ."), 0.7],
      [phrase(pipa, INN_KEY - 12, 210, "5.56 53 56 ~1'"), 0.5],
      [tanggu(110, 0.3), 0.5],
      [tanggu(110, 0.4), 0.6, 0.857],
      [smallGong(880), 0.5, 0.857],
    ),
  ]),
  // More a bruise than a tragedy.
  'inn-defeat': effect(1.3, -21, [
    withEcho(
      [phrase(dizi, INN_KEY, 200, '32 1. >6, -'), 0.7],
      [phrase(pipa, INN_KEY - 12, 200, '32 1 6, -'), 0.5],
      [bigGong(185, 1), 0.4, 0.6],
    ),
  ]),
};
