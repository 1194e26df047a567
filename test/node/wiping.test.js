// After a call, linear memory is the same whatever the secret was: so it holds no key, scalar or nonce, nor
// anything made from one. This is what shows that each export wipes its stack deep enough.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test, vi } from 'vitest';
import { ENTRIES, MODULES } from '../../scripts/entries.mjs';
import { emulateWide } from '../secrets/taint/wide-arithmetic.js';
import { HAS_FMA, seededBytes } from '../support.js';
import { entries, groups, schemes } from './entries.js';

const { resolve } = createRequire(import.meta.url);

/** A new instance of an entry's module, as a function that copies its memory. */
async function freshMemory(entry, module) {
  const spy = vi.spyOn(WebAssembly, 'instantiate');
  await entries[entry].init({ module });
  const { exports } = await spy.mock.results[0].value;
  spy.mockRestore();
  // This word keeps the last value that was made public, such as a part of a signature.
  const declassified = exports.fourfold_declassified.value;
  return () => Buffer.from(exports.memory.buffer.slice(0)).fill(0, declassified, declassified + 8);
}

function secretCalls(scheme) {
  const peer = scheme.getPublicKey?.(seededBytes(32, 9));
  const calls = {
    getPublicKey: (secret) => scheme.getPublicKey(secret),
    getSharedSecret: (secret) => scheme.getSharedSecret(secret, peer),
    sign: (secret) => scheme.sign(secret, secret),
    signer: (secret) => scheme.signer(secret).sign(new Uint8Array(20_000).fill(secret[0])),
  };
  return Object.entries(calls).filter(([name]) => name in scheme);
}

/** A call wipes the stack of those before it too, so each of these is tested as the last. */
function pointCalls({ Point }) {
  if (!Point) return [];
  const other = Point.BASE.negate();
  const product = (secret) => other.multiply(secret);
  const each = (point) => (secret) => Point.multiplyEach(Array(49).fill(point), Array(49).fill(secret));
  const { add, multiply, invert, reduce } = Point.Scalar;
  return Object.entries({
    'Point.BASE.multiply': (secret) => Point.BASE.multiply(secret),
    multiply: product,
    'add, negate and toBytes': (secret) => product(secret).add(other).negate().toBytes(),
    fromBytes: (secret) => Point.fromBytes(product(secret).toBytes()),
    fromAffine: (secret) => Point.fromAffine(product(secret).toAffine()),
    Scalar: (secret) => add(multiply(reduce(secret), reduce(secret)), invert(reduce(secret))),
    sum: (secret) => Point.sum([other, product(secret)]),
    multiplyEach: each(other),
    'multiplyEach of BASE': each(Point.BASE),
    ...(Point.fromBytesEach && {
      fromBytesEach: (secret) => Point.fromBytesEach([product(secret).toBytes()]),
    }),
  });
}

const cases = [...schemes, ...groups].flatMap((row) =>
  MODULES[ENTRIES[row.entry].module].backends
    .filter((backend) => HAS_FMA || backend !== 'fma')
    .map((backend) => ({ ...row, backend })),
);

describe.each(cases)('$name on $backend', ({ entry, scheme, backend }) => {
  const module = new WebAssembly.Module(
    emulateWide(readFileSync(resolve(`fourfold/${entry}/${backend}.wasm`))),
  );

  test.each([...secretCalls(scheme), ...pointCalls(scheme)])('%s leaves no trace', async (_, call) => {
    const memoryAfter = async (seed) => {
      const snapshot = await freshMemory(entry, module);
      // The first call also builds tables.
      call(seededBytes(32, seed));
      const first = snapshot();
      call(seededBytes(32, seed + 1));
      return [first, snapshot()];
    };
    const [one, other] = [await memoryAfter(1), await memoryAfter(3)];
    expect(one.map((memory, index) => memory.equals(other[index]))).toEqual([true, true]);
  });
});
