import * as root from 'fourfold';
import * as entry from 'fourfold/ted127';
import { expect, test } from 'vitest';
import { pointSuite } from './suites/point.js';
import { schemeSuite } from './suites/scheme.js';
import { canChoose, describeBackends } from './support.js';
import vectors from './vectors/curves/ted127.json';

test('the first call picks the fastest back end', () => {
  expect(entry.backend()).toBe(['fma', 'wide', 'simd'].find(canChoose));
});

test('the root is this entry', () => {
  expect(Object.keys(root).sort()).toEqual(['backend', 'init', 'ted127']);
  expect(root.ted127).toBe(entry.ted127);
});

describeBackends('ted127', entry, () => {
  schemeSuite('ted127', entry.ted127);
  pointSuite(entry.ted127.Point, vectors, { longLists: true });
});
