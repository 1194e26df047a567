// The lab after calls that never return, and under calls from inside a call.

import { runInThisContext } from 'node:vm';
import * as lab from 'fourfold/lab';
import { expect, test } from 'vitest';

const split = (options) => lab.decompose('secp256k1', 3n ** 150n, options);
const expected = split({ dimension: 2 });

/** Options whose getter runs `inside` while Rust's frames are on the stack. */
const optionsThatRun = (inside) => ({
  get dimension() {
    inside();
    return 2;
  },
});

test('it is right after any number of calls that a timeout cuts short', async () => {
  globalThis.slowCall = () => lab.compare({ curve: 'toy-glv-gls', samples: 10_000 });
  for (let round = 0; round < 400; round++)
    expect(() => runInThisContext('for (;;) slowCall()', { timeout: 5 })).toThrow(/timed out/);
  delete globalThis.slowCall;
  expect(split({ dimension: 2 })).toEqual(expected);
  await null;
  expect(split({ dimension: 2 })).toEqual(expected);
});

test('a getter may call it, even with a getter of its own or one that throws', () => {
  const inner = [];
  const fail = () => {
    inner.push(split({ dimension: 2 }));
    throw new Error('from a getter');
  };
  const nest = () => {
    inner.push(split(optionsThatRun(() => inner.push(split({ dimension: 2 })))));
    expect(() => split(optionsThatRun(fail))).toThrow(/could not be read/);
  };
  expect(split(optionsThatRun(nest))).toEqual(expected);
  expect(inner).toEqual([expected, expected, expected]);
});
