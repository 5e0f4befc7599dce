import { describe, expect, test } from 'vitest';
import { Entity, IdCounter } from '../../src/kernel/Entity';
import { Pool } from '../../src/kernel/Pool';

class Lantern extends Entity {
  timesCleared = 0;

  override clear() {
    this.timesCleared++;
  }
}

describe('an entity', () => {
  test('takes the next id of its own counter', () => {
    const [one, other] = [new IdCounter(), new IdCounter()];
    expect([one, one, other, one].map((ids) => new Lantern(ids).id)).toEqual(['1', '2', '1', '3']);
  });

  test('starts active, and activating it again does nothing', () => {
    const lantern = new Lantern(new IdCounter());
    expect(lantern.active).toBe(true);
    lantern.activate();
    expect(lantern).toEqual({ id: '1', active: true, timesCleared: 0 });
  });

  test('is cleared when deactivated, and deactivating it again does nothing', () => {
    const lantern = new Lantern(new IdCounter());
    lantern.deactivate();
    lantern.deactivate();
    expect(lantern).toEqual({ id: '1', active: false, timesCleared: 1 });
  });
});

describe('a pool', () => {
  function poolOf(capacity) {
    const ids = new IdCounter();
    const pool = new Pool(() => new Lantern(ids), capacity);
    return { pool, acquire: (length) => Array.from({ length }, () => pool.acquire()) };
  }

  test('ignores a deactivated entity, and drops it at the sweep with the rest in order', () => {
    const { pool, acquire } = poolOf(5);
    const [first, second, third] = acquire(3);
    second.deactivate();
    expect(pool.findActive('2')).toBeUndefined();
    expect(pool.findActive('3')).toBe(third);
    pool.sweep();
    expect(pool.items).toEqual([first, third]);
  });

  test('hands a spare out again, active and with the same id', () => {
    const { pool } = poolOf(5);
    const lantern = pool.acquire();
    lantern.deactivate();
    pool.sweep();
    pool.sweep();
    expect(pool.acquire()).toBe(lantern);
    expect(lantern).toMatchObject({ id: '1', active: true });
    expect(pool.acquire().id).toBe('2');
  });

  test('makes more than its capacity, but keeps only that many spares', () => {
    const { pool, acquire } = poolOf(2);
    for (const lantern of acquire(4)) lantern.deactivate();
    pool.sweep();
    expect(new Set(acquire(4).map(({ id }) => id))).toEqual(new Set(['1', '2', '5', '6']));
  });
});
