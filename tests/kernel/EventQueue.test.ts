import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { EventQueue, logHandlerErrors } from '../../src/kernel/EventQueue';

let queue;
let heard;
const hear = (data) => heard.push(data);

beforeEach(() => {
  queue = new EventQueue();
  heard = [];
  queue.subscribe('gong', hear);
});
afterEach(() => vi.restoreAllMocks());

describe('delivery', () => {
  test('is immediate, to every subscriber in order', () => {
    queue.subscribe('gong', (data) => hear(`${data} again`));
    queue.publish('gong', 'bong');
    expect(heard).toEqual(['bong', 'bong again']);
  });

  test('one handler can take several types, and leave just one', () => {
    const leave = queue.subscribe('drum', hear);
    queue.publish('drum', 1);
    leave();
    queue.publish('drum', 2);
    queue.publish('gong', 3);
    expect(heard).toEqual([1, 3]);
  });

  test('a handler that leaves during delivery makes no other miss its turn', () => {
    const leave = queue.subscribe('drum', () => leave());
    queue.subscribe('drum', hear);
    queue.publish('drum', 1);
    expect(heard).toEqual([1]);
  });
});

describe('misuse', () => {
  test('an event with no subscriber is dropped, not kept for a later one', () => {
    queue.publish('drum', 1);
    queue.subscribe('drum', hear);
    queue.advanceTo(1000);
    expect(heard).toEqual([]);
  });

  test('subscribing twice is one subscription', () => {
    queue.subscribe('gong', hear);
    queue.publish('gong', 1);
    queue.unsubscribe('gong', hear);
    queue.publish('gong', 2);
    expect(heard).toEqual([1]);
  });

  test('unsubscribing a stranger does nothing', () => {
    queue.unsubscribe('gong', () => {});
    queue.unsubscribe('drum', hear);
    queue.publish('gong', 1);
    expect(heard).toEqual([1]);
  });

  test.each([0, -500])('a delay of %i is immediate', (delay) => {
    queue.publish('gong', 1, delay);
    expect(heard).toEqual([1]);
  });

  test('a handler that throws fails a test or a simulation', () => {
    queue.subscribe('drum', () => {
      throw new Error('split skin');
    });
    expect(() => queue.publish('drum', 1)).toThrow('split skin');
  });

  test('in play, a handler that throws is logged, and the others still run', ({ onTestFinished }) => {
    logHandlerErrors();
    onTestFinished(() => logHandlerErrors(false));
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const error = new Error('split skin');
    queue.subscribe('drum', () => {
      throw error;
    });
    queue.subscribe('drum', hear);
    queue.publish('drum', 1);
    expect(heard).toEqual([1]);
    expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('drum'), error);
  });
});

describe('delays', () => {
  test('count from the game time of publishing, and deliver once', () => {
    queue.advanceTo(1000);
    queue.publish('gong', 1, 3000);
    queue.advanceTo(3999);
    expect(heard).toEqual([]);
    expect(queue.timeUntil('gong')).toBe(1);
    queue.advanceTo(4000);
    expect(heard).toEqual([1]);
    queue.advanceTo(9000);
    expect(heard).toEqual([1]);
    expect(queue.timeUntil('gong')).toBe(0);
  });

  test('deliver the earliest first, and ties in publishing order', () => {
    queue.publish('gong', 'last', 300);
    queue.publish('gong', 'second', 200);
    queue.publish('gong', 'first', 100);
    queue.publish('gong', 'third', 200);
    queue.advanceTo(300);
    expect(heard).toEqual(['first', 'second', 'third', 'last']);
  });

  test('set by a delayed handler count from when that one was due', () => {
    queue.subscribe('drum', () => queue.publish('gong', 'echo', 50));
    queue.publish('drum', null, 100);
    queue.publish('gong', 'late', 200);
    queue.advanceTo(500);
    expect(heard).toEqual(['echo', 'late']);
  });

  test('of three seconds last 180 ticks, whichever tick they start on', () => {
    const waits = new Set();
    for (let tick = 1; tick <= 5000; tick++) {
      queue.advanceTo(tick * (1000 / 60));
      for (const start of heard.splice(0)) waits.add(tick - start);
      queue.publish('gong', tick, 3000);
    }
    expect([...waits]).toEqual([180]);
  });

  test('can be cancelled by type', () => {
    queue.subscribe('drum', hear);
    queue.publish('gong', 'gong', 100);
    queue.publish('drum', 'drum', 100);
    queue.cancel('gong');
    queue.advanceTo(100);
    expect(heard).toEqual(['drum']);
  });
});
