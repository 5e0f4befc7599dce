import { glide, settle, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { bubble, whoosh } from '../../../../artkit/synth/foley';
import { mix, series } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell, bigGong, cymbal, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { blast, BUZZ, HOLLOW, thump, wail } from './foley';

/** Shots and hits sound many times a second, so they are brief and sit under the music. */
export const combatEffects: Record<string, Effect> = {
  // A pop gun.
  'shot-normal': {
    loudness: -24,
    sound: mix(
      [tone(0.09, settle(1000, 290, 0.018), strike(0.09), [1, 0.2])],
      [noise(0.03, 'band', 2200), 0.3],
    ),
  },
  // A steel plate sent spinning.
  'shot-platter': {
    loudness: -23,
    sound: mix(
      [
        ring(wobble(glide(0.15, 1100, 1500), 45, 0.03), [
          [1, 1, 0.17],
          [1.51, 0.5, 0.12],
          [2.3, 0.3, 0.08],
        ]),
      ],
      [whoosh(0.08, 1800, 4200), 0.3],
    ),
  },
  // A rude puff.
  'shot-stinkyTofu': {
    loudness: -23,
    sound: mix(
      [filter(tone(0.17, wobble(glide(0.17, 150, 85), 34, 0.2), strike(0.4, 0.01), BUZZ), 'low', 900, 2.5)],
      [whoosh(0.15, 1100, 500), 0.4],
    ),
  },
  // A pearl leaving the straw.
  'shot-bubbleTea': { loudness: -25, sound: mix([bubble(440, 0.08)], [noise(0.02, 'band', 1500), 0.15]) },
  // A skewer twanging away.
  'shot-bloodCake': {
    loudness: -23,
    sound: mix(
      [
        filter(
          tone(0.18, wobble(glide(0.18, 190, 300), 28, 0.06), strike(0.18), BUZZ),
          'low',
          settle(3200, 700, 0.05),
          2,
        ),
      ],
      [whoosh(0.09, 900, 2400), 0.35],
    ),
  },
  // Flipped off the griddle like a mortar shell.
  'shot-omelette': {
    loudness: -22,
    sound: mix([thump(120, 0.16)], [whoosh(0.22, 400, 1700), 0.45], [bell(620, 0.07), 0.3]),
  },
  'hit-normal': { loudness: -26, sound: mix([thump(190, 0.06)], [noise(0.045, 'band', 1100), 0.8]) },
  'hit-platter': {
    loudness: -24,
    sound: mix(
      [tone(0.15, wobble(glide(0.15, 1500, 420), 95, 0.4), strike(0.22), HOLLOW)],
      [crackle(0.16, 500, 3600), 0.9],
    ),
  },
  // A cloud of fumes.
  'hit-stinkyTofu': {
    loudness: -24,
    sound: mix(
      [noise(0.3, 'band', glide(0.3, 1500, 550), wobble(strike(0.36, 0.03), 22, 0.5), 2)],
      [series(0.06, [bubble(170), bubble(140), bubble(200)]), 0.4],
    ),
  },
  'hit-bubbleTea': {
    loudness: -26,
    sound: mix(
      [series(0.03, [bubble(950, 0.04), bubble(1400, 0.035), bubble(1150, 0.04)])],
      [noise(0.08, 'band', 4200), 0.3],
    ),
  },
  // A squelch, and the pop of pulling free.
  'hit-bloodCake': {
    loudness: -23,
    sound: mix(
      [noise(0.2, 'band', glide(0.2, 1900, 380, 1200), wobble(strike(0.4), 48, 0.8), 7)],
      [thump(105, 0.08), 0.5],
      [bubble(280, 0.05), 0.4, 0.17],
    ),
  },
  'hit-omelette': { loudness: -19, sound: mix([blast(0.5)], [crackle(0.42, 160, 2800), 0.3, 0.05]) },
  'death-ghost': {
    loudness: -22,
    sound: mix([bubble(330), 0.8], [wail(0.26, 520, 720, 1150), 0.7, 0.02], [whoosh(0.26, 1500, 4500), 0.2]),
  },
  'death-elite': {
    loudness: -18,
    sound: mix(
      [thump(95, 0.25)],
      [wail(0.6, 300, 390, 260, 140), 0.8],
      [series(0.08, [bell(1175, 0.3), bell(1568, 0.45)]), 0.3, 0.45],
    ),
  },
  // He deflates, firecrackers go off, and his spirit floats up.
  'death-boss': {
    loudness: -14,
    sound: mix(
      [blast(0.9)],
      [wail(1.3, 190, 260, 200, 130, 65), 0.7, 0.08],
      [crackle(1.2, 45, 1900, swell(1.2)), 0.6, 0.2],
      [bigGong(147, 1.6), 0.7, 1.2],
      [cymbal(0.8), 0.3, 1.2],
      [phrase(guzheng, 74, 200, "1235 61'2'3' 5' ."), 0.3, 1.2],
    ),
  },
  // A rattle of pellets going in.
  'reload-start': {
    loudness: -25,
    sound: mix(
      [woodblock(760, 0.05)],
      [whoosh(0.16, 2400, 1000), 0.4, 0.02],
      [crackle(0.16, 120, 1700, swell(0.16)), 0.6, 0.04],
    ),
  },
  'reload-done': {
    loudness: -23,
    sound: mix([woodblock(980, 0.04), 0.7], [woodblock(1470, 0.05), 1, 0.07], [bell(1976, 0.18), 0.35, 0.07]),
  },
};
