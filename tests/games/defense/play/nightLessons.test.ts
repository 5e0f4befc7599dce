import { expect, test } from 'vitest';
import { Coach } from '../../../../src/games/defense/play/Coach';
import { NIGHT_LESSONS } from '../../../../src/games/defense/play/night/lessons';
import { IDLE } from '../../../../src/games/defense/rules/command';
import { dummy } from '../rules/night/night';
import { customer, FAR, servedAt, street } from '../rules/night/service/stall';
import { EMPTY } from '../rules/play';

const hintIn = ({ run }, ...seen) =>
  new Coach(() => {}, NIGHT_LESSONS).hintAfter(run, IDLE, ['move', 'fire', ...seen]);

test('serving is taught before the shield, though a ghost is near the crates', () => {
  const game = street([customer('stinkyTofu', { x: FAR }), dummy(600, 214)]).wait();
  expect([hintIn(game), hintIn(game, 'serve')]).toEqual(['serve', 'shield']);
});

test('coins are taught while the first lies in the street', () => {
  expect(hintIn(street([]).wait(), 'serve')).toBeNull();
  expect(hintIn(servedAt({ x: FAR }), 'serve')).toBe('coins');
});

test('letting a table come closer is advised only when it can be fed', () => {
  const hintWith = (more) =>
    hintIn(street([customer('stinkyTofu', { x: FAR })], { wave: 2, ...more }).wait(), 'serve');
  expect([hintWith({}), hintWith({ stock: EMPTY })]).toEqual(['bands', null]);
});
