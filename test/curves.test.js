import { ted127 } from 'fourfold';
import * as entry from 'fourfold/curves';
import { describe, expect, test } from 'vitest';
import { curveVectors } from './lab-support.js';
import { pointSuite } from './suites/point.js';
import { schemeSuite } from './suites/scheme.js';
import { canChoose, expectError, seededBytes } from './support.js';
import protocol from './vectors/protocol.json';

const { curves } = entry;

test('the entry has the ten curves of the protocol, on its fastest back end', () => {
  expect(Object.keys(entry).sort()).toEqual(['backend', 'curves', 'init']);
  expect(Object.keys(curves).sort()).toEqual(Object.keys(protocol.curves).sort());
  expect(entry.backend()).toBe(['wide', 'limb64'].find(canChoose));
});

describe.each(Object.keys(curves))('%s', (id) => {
  schemeSuite(id, curves[id], { runs: 5 });
  pointSuite(curves[id].Point, curveVectors(id));
});

test('ted127 gives the bytes of its own entry', () => {
  for (let seed = 0; seed < 50; seed++) {
    const [secretKey, peer] = [seededBytes(32, seed), ted127.getPublicKey(seededBytes(32, seed + 50))];
    const message = seededBytes(seed, seed);
    expect(curves.ted127.sign(message, secretKey)).toEqual(ted127.sign(message, secretKey));
    expect(curves.ted127.getSharedSecret(secretKey, peer)).toEqual(ted127.getSharedSecret(secretKey, peer));
  }
});

test('a point of one curve is refused by another', () => {
  expectError(() => curves['ls-e1'].Point.BASE.add(curves['hlx-e1'].Point.BASE), 'INVALID_TYPE');
});
