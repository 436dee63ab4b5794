import { jest } from '@jest/globals';
import { repeat } from './repeat.ts';

const log = { info() {}, warn() {} };

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

test('work that nothing wakes rests for longer, and a wake ends that rest', async () => {
  const times = [];
  const task = repeat({ name: 'work', log, everyMs: 10, idleMs: 1000 }, () => void times.push(Date.now()));
  await jest.advanceTimersByTimeAsync(1500);
  task.wake();
  await jest.advanceTimersByTimeAsync(5);
  task.wake();
  await jest.advanceTimersByTimeAsync(1100);
  await task.stop();
  expect(times).toEqual([0, 1000, 1500, 1510, 1520, 2520]);
  expect(jest.getTimerCount()).toBe(0);
});
