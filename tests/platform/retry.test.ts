// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepTrying } from '../../src/platform/retry';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a long drop costs few requests, and ends as the browser comes online', async () => {
  const attempt = vi.fn<() => Promise<string>>().mockRejectedValue(new Error('Offline'));
  const result = keepTrying(attempt);
  await vi.advanceTimersByTimeAsync(500);
  expect(attempt).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(600_000);
  expect(attempt.mock.calls.length).toBeLessThan(40);

  attempt.mockResolvedValue('here');
  dispatchEvent(new Event('online'));
  expect(await result).toBe('here');
  expect(vi.getTimerCount()).toBe(0);
});
