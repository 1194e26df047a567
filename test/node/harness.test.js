// The benchmark harness on a simulated clock, so that every true time is known.

import { afterEach, expect, test, vi } from 'vitest';
import { measure } from '../../bench-native/js/harness.mjs';

afterEach(() => vi.restoreAllMocks());

/** Replaces the clock by one with this step, and returns a function that spends milliseconds on it. */
function simulateClock(step) {
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    time += step / 1000;
    return Math.floor(time / step) * step;
  });
  return (milliseconds) => {
    time += milliseconds;
  };
}

async function timingOf(cell) {
  const [{ implementations }] = await measure(
    [{ title: 'table', implementations: { implementation: { cell } } }],
    { seconds: 1 },
  );
  return implementations.implementation.cell;
}

const check = () => true;

test.each([0.005, 0.1, 1, 16.67, 100])('a timer that steps by %d ms still gives the time', async (step) => {
  const spend = simulateClock(step);
  const { microseconds } = await timingOf({ run: () => spend(0.037), check });
  expect(Math.abs(microseconds / 37 - 1)).toBeLessThan(step > 2 ? 0.2 : 0.05);
});

test('rounds that all read the same on a coarse timer claim no more than it can tell', async () => {
  const spend = simulateClock(1);
  const { spread } = await timingOf({ run: () => spend(0.25), check });
  expect(spread).toBe(0.5 / 20);
});

test('a stall in the last warm-up leaves no turn too short for the timer', async () => {
  const spend = simulateClock(0.1);
  const pauses = vi.spyOn(globalThis, 'setTimeout');
  let stall = 5000;
  function run() {
    spend(0.02);
    if (pauses.mock.calls.length !== 3) return;
    spend(stall);
    stall = 0;
  }
  const { microseconds } = await timingOf({ run, check });
  expect(stall).toBe(0);
  expect(Math.abs(microseconds / 20 - 1)).toBeLessThan(0.05);
});

test('an asynchronous cell is timed until its promise settles', async () => {
  const spend = simulateClock(0.005);
  const run = () => new Promise(setImmediate).then(() => spend(0.5));
  const { microseconds } = await timingOf({ run, check, asynchronous: true });
  expect(Math.abs(microseconds / 500 - 1)).toBeLessThan(0.05);
});

test.each([
  ['at once', (result) => result !== 9],
  ['by a promise', async (result) => result !== 9],
])('a result found wrong %s stops the run before any timing', async (_, isRight) => {
  simulateClock(0.005);
  const run = vi.fn((index) => index);
  await expect(timingOf({ run, check: isRight })).rejects.toThrow(
    'table: implementation, cell is wrong on input 9',
  );
  expect(run).toHaveBeenCalledTimes(10);
});
