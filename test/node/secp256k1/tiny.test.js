import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { concatBytes } from '@noble/curves/utils.js';
import * as ours from 'fourfold/tiny-secp256k1';
import * as theirs from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import { compact, firstX, integer, n, p, seeded, word } from './support.js';

const key = seeded('key');
const digest = seeded('digest');
const point = noble.Point.BASE.multiply(integer(key));
const encode = (prefix, ...words) => concatBytes(Uint8Array.of(prefix), ...words.map(word));
const offCurve = firstX(1n, false);
const junk = [undefined, 'text', new Uint8Array(31), [...key]];

const scalars = [key, Buffer.from(word(n - integer(key))), ...[0n, 1n, n - 1n, n].map(word), ...junk];
const digests = [digest, word(0n), word(2n ** 256n - 1n), ...junk];
const entropy = [undefined, word(0n), seeded('entropy'), new Uint8Array(33), null];
const forms = [undefined, true, false, 0];
const points = [
  ...[point.toBytes(), point.toBytes(false), point.negate().toBytes(), noble.Point.BASE.toBytes(false)],
  ...[
    encode(6, point.x, point.y),
    encode(7, point.x, point.y),
    encode(4, point.x, point.y + 1n),
    word(point.x),
  ],
  ...[encode(2, offCurve), encode(3, p + 1n), encode(0, 0n), encode(4, point.x), ...junk],
];
const tweaked = theirs.xOnlyPointAddTweak(word(point.x), word(1n))?.xOnlyPubkey;
const xOnly = [word(point.x), tweaked, word(offCurve), word(p + 1n), point.toBytes(), 'text'];

function signatures(valid) {
  const [r, s] = [integer(valid.slice(0, 32)), integer(valid.slice(32))];
  const badR = [0n, 1n, 2n, offCurve, firstX(n + 1n, true) - n, p - n - 1n, p - n, n - 1n, n];
  return [
    valid,
    ...[0n, n - s, n].map((bad) => compact(r, bad)),
    ...badR.map((bad) => compact(bad, s)),
    valid.slice(1),
    'text',
  ];
}

/** For each function, the values to try in each place. Every combination runs. */
const grids = {
  isPoint: [points],
  isPointCompressed: [points],
  isXOnlyPoint: [[...xOnly, ...points]],
  isPrivate: [scalars],
  pointAdd: [points, points, forms],
  pointAddScalar: [points, scalars, forms],
  pointCompress: [points, forms],
  pointFromScalar: [scalars, forms],
  pointMultiply: [points, scalars, forms],
  xOnlyPointFromScalar: [scalars],
  xOnlyPointFromPoint: [points],
  xOnlyPointAddTweak: [xOnly, scalars],
  xOnlyPointAddTweakCheck: [xOnly, scalars, xOnly, [undefined, 0, 1, 2]],
  privateAdd: [scalars, scalars],
  privateSub: [scalars, scalars],
  privateNegate: [scalars],
  sign: [digests, scalars, entropy],
  signRecoverable: [digests, scalars, entropy],
  signSchnorr: [digests, scalars, entropy],
  verify: [[digest, word(0n), 'text'], points, signatures(theirs.sign(digest, key)), [undefined, true, 1]],
  recover: [
    [digest, word(0n), 'text'],
    signatures(theirs.sign(digest, key)),
    [0, 1, 2, 3, 4, 0.5, undefined],
    forms,
  ],
  verifySchnorr: [digests, xOnly, signatures(theirs.signSchnorr(digest, key))],
  __initializeContext: [],
};

function outcome(library, name, values) {
  try {
    return library[name](...values);
  } catch (error) {
    return `${error instanceof TypeError ? 'TypeError' : 'Error'}: ${error.message}`;
  }
}

test('every export of tiny-secp256k1 is covered', () => {
  expect(Object.keys(grids).sort()).toEqual(Object.keys(theirs).sort());
  expect(Object.keys(ours)).toEqual(expect.arrayContaining(Object.keys(theirs)));
});

test.each(Object.entries(grids))('%s gives the same results, nulls and errors', (name, places) => {
  const calls = places.reduce(
    (heads, values) => heads.flatMap((head) => values.map((value) => [...head, value])),
    [[]],
  );
  for (const [index, values] of calls.entries()) {
    expect(outcome(ours, name, values), `combination ${index}`).toEqual(outcome(theirs, name, values));
  }
});

test('recovering the identity gives null', () => {
  const { x, y } = noble.Point.BASE.multiply(5n);
  const values = [word(35n), compact(x, 7n), Number(y & 1n)];
  expect([outcome(ours, 'recover', values), outcome(theirs, 'recover', values)]).toEqual([null, null]);
});
