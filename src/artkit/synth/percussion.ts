import { settle, strike } from './curve';
import { filter } from './filter';
import { mix } from './mix';
import { noise, ring, type Mode } from './oscillators';
import { seededRandom } from './random';
import { normalise, type Signal } from './signal';
import type { Voice } from './voice';

/** A barrel drum: the modes of a round skin, sharp at first, and the slap of the stick. */
export function tanggu(hz: number, seconds: number): Signal {
  const skin = ring(settle(1.55 * hz, hz, 0.02), [
    [1, 1, seconds],
    [1.59, 0.55, 0.6 * seconds],
    [2.14, 0.45, 0.45 * seconds],
    [2.92, 0.3, 0.3 * seconds],
    [4.15, 0.2, 0.2 * seconds],
  ]);
  return normalise(mix([skin], [noise(0.05, 'band', 1300), 0.35]));
}

export function woodblock(hz: number, seconds = 0.09): Signal {
  const wood = ring(hz, [
    [1, 1, seconds],
    [1.58, 0.35, 0.5 * seconds],
    [2.71, 0.25, 0.3 * seconds],
  ]);
  return normalise(mix([wood], [noise(0.015, 'band', 2 * hz), 0.3]));
}

/** A cloud of inharmonic modes from ratio 1 up to `span`, the higher ones weaker and shorter. */
function metalModes(count: number, span: number, seconds: number): Mode[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, n) => {
    const ratio = span ** ((n + 0.45 * random()) / count);
    return [ratio, random() / ratio ** 0.3, seconds / ratio ** 0.3];
  });
}

export function cymbal(seconds: number): Signal {
  const clash = mix([ring(900, metalModes(48, 11, seconds))], [noise(0.8 * seconds, 'band', 5500), 0.8]);
  return normalise(filter(clash, 'low', 9000));
}

/** The xiaoluo, whose pitch leaps up to `hz` after the stroke. */
export function smallGong(hz: number, seconds = 0.7): Signal {
  return ring(settle(0.82 * hz, hz, 0.06), [
    [1, 1, seconds],
    [2.02, 0.35, 0.6 * seconds],
    [2.76, 0.3, 0.4 * seconds],
    [4.1, 0.18, 0.3 * seconds],
    [5.43, 0.1, 0.2 * seconds],
  ]);
}

/** The daluo, whose pitch sags to `hz` while its shimmer blooms. */
export function bigGong(hz: number, seconds = 2.8): Signal {
  const pitch = settle(1.16 * hz, hz, 0.18);
  const body = ring(pitch, [
    [1, 1, seconds],
    [1.012, 0.3, seconds],
    [2.01, 0.6, 0.8 * seconds],
    [2.97, 0.4, 0.6 * seconds],
  ]);
  const shimmer = ring((time) => 3.4 * pitch(time), metalModes(26, 8, 0.8 * seconds), 0.07);
  return normalise(
    mix([body], [shimmer, 0.7], [noise(0.3 * seconds, 'band', 1800, strike(0.3 * seconds, 0.01)), 0.15]),
  );
}

export function bell(hz: number, seconds = 0.6): Signal {
  return ring(hz, [
    [1, 1, seconds],
    [2.76, 0.25, 0.5 * seconds],
    [5.4, 0.08, 0.25 * seconds],
  ]);
}

/** A heavy cast bell, whose two lowest modes beat slowly. */
export function bronzeBell(hz: number, seconds: number): Signal {
  return ring(hz, [
    [1, 1, seconds],
    [1.003, 0.35, seconds],
    [2, 0.55, 0.7 * seconds],
    [2.38, 0.3, 0.35 * seconds],
    [3, 0.3, 0.45 * seconds],
    [4.07, 0.2, 0.25 * seconds],
    [5.4, 0.1, 0.12 * seconds],
  ]);
}

/** Racks of tuned bells, small and large, which ring on whatever the note's length. */
export const handBells: Voice = ({ hz }) => bell(hz, 1.3);
export const bianzhong: Voice = ({ hz }) => bronzeBell(hz, 2);
