// Shared by the tests of every entry, in Node and in the browser.

import { beforeAll, describe, expect } from 'vitest';

export { bytesToHex as toHex, hexToBytes as fromHex } from '@noble/hashes/utils.js';

const { node, bun } = globalThis.process?.versions ?? {};

/** Node 20 has no relaxed SIMD, and Bun fuses it only on ARM64. Every other runtime of the tests must run `fma`. */
export const HAS_FMA = bun ? process.arch === 'arm64' : !node?.startsWith('20.');

/** Whether this runtime can choose a back end by name. `wide` is embedded only for Bun. */
export const canChoose = (backend) => ({ fma: HAS_FMA, wide: Boolean(bun) })[backend] ?? true;

/** Runs a suite once on each back end of an entry that this runtime has. */
export function describeBackends(name, entry, suite, backends = ['fma', 'wide', 'simd']) {
  describe.each(backends.filter(canChoose))(`${name} on %s`, (backend) => {
    beforeAll(async () => {
      await entry.init({ backend });
      expect(entry.backend()).toBe(backend);
    });
    suite(backend);
  });
}

/** Expects an error with this code, whose message matches. */
export function expectError(call, code, message = /./) {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
}

/** Bytes that depend only on the seed, by xorshift. */
export function seededBytes(length, seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return Uint8Array.from({ length }, () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 11;
  });
}
