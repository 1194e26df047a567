import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as lab from 'fourfold/lab';
import { describe, expect, test } from 'vitest';
import { big, curveVectors } from './lab-support.js';
import { expectError, fromHex, toHex } from './support.js';
import catalogue from './vectors/curves.json';
import protocol from './vectors/protocol.json';

describe('the x-line', () => {
  const littleEndian = (bytes) => BigInt(`0x${toHex(bytes.slice().reverse())}`);
  const toBytes = (value) => fromHex(value.toString(16).padStart(32, '0')).reverse();
  const generator = (id) => big(catalogue.curves[id].G);

  test.each(['ls-e1', 'ls-e3'])('gives the ECDH bytes of format 1 on %s by every chain', (id) => {
    const hash = (tag, data) => sha512(concatBytes(utf8ToBytes(`${id}/${tag}\0`), data));
    const { n, cofactor_exponent: c } = catalogue.curves[id];
    const methods = lab.methods(id).filter(({ xOnly }) => xOnly);
    const cases = protocol.curves[id].ecdh.filter(({ sharedSecret }) => sharedSecret !== null);
    expect([methods.length, cases.length > 2]).toEqual([8, true]);
    for (const { secretKey, peer, sharedSecret } of cases) {
      const a = littleEndian(hash('key', fromHex(secretKey))) % BigInt(n);
      // Either encoding starts with x, and the top bit is free for the sign.
      const x = [0, 16].map((start) => littleEndian(fromHex(peer).subarray(start, start + 16)) % 2n ** 127n);
      const cleared = lab.differentialMultiply(id, 'ladder', [BigInt(c)], [{ x }]).point;
      for (const method of methods) {
        const { point } = lab.multiply(id, a, cleared, { method: method.id });
        expect(toHex(hash('dh', concatBytes(...point.x.map(toBytes))).subarray(0, 32))).toBe(sharedSecret);
      }
    }
  });

  test.each(['ls-e1', 'yll-e1-64'])('refuses an x of the twist of %s', (id) => {
    const { no_point_x: twisted } = curveVectors(id);
    const point = { x: big(twisted[0]) };
    for (const { id: method } of lab.methods(id).filter(({ xOnly }) => xOnly)) {
      expectError(() => lab.multiply(id, 5n, point, { method }), 'INVALID_POINT', /twist/);
    }
    expectError(() => lab.applyEndomorphismToX(id, 'psi', point.x), 'INVALID_POINT', /twist/);
    expectError(() => lab.differentialMultiply(id, 'ladder', [5n], [point]), 'INVALID_POINT', /twist/);
  });

  test.each(lab.differentialChainExamples)('sums independent points by $name', ({ kind, scalars }) => {
    const id = 'yll-e1-64';
    const times = (k) => lab.multiply(id, k, generator(id)).point;
    const logarithms = [1000003n, 17n, 2n ** 70n, 17n].slice(0, scalars.length);
    const signed = scalars.map((k, index) => (index === 1 ? -k : k));
    const total = signed.reduce((sum, k, index) => sum + k * logarithms[index], 0n);
    const { point, counts } = lab.differentialMultiply(id, kind, signed, logarithms.map(times));
    expect(point).toEqual({ x: times(total).x });
    expect(counts.inv).toBe(1);
  });

  test.each(['phi', 'psi', 'phi*psi'])('applies %s to x as to the point', (name) => {
    for (const id of ['yll-e1-128', 'yll-e2-128']) {
      const { x } = lab.applyEndomorphism(id, name, generator(id));
      expect(lab.applyEndomorphismToX(id, name, generator(id).x)).toEqual({ x });
    }
  });

  test('needs y where the signs of several points matter', () => {
    const { x } = generator('ls-e1');
    expectError(
      () => lab.differentialMultiply('ls-e1', 'bernstein', [1n, 1n], [{ x }, { x }]),
      'INVALID_POINT',
      /y/,
    );
    expect(lab.differentialMultiply('ls-e1', 'ladder', [0n], [{ x }]).point).toBeNull();
  });
});
