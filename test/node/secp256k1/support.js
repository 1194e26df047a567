import { createHash } from 'node:crypto';
import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/curves/utils.js';

export const { n, p } = noble.Point.CURVE();
export const { Fn } = noble.Point;

export const word = (value) => numberToBytesBE(value, 32);
export const integer = bytesToNumberBE;
export const compact = (r, s) => concatBytes(word(r), word(s));

/** Bytes that depend on the label alone. */
export const seeded = (label, length = 32) =>
  new Uint8Array(createHash('shake256', { outputLength: length }).update(label).digest());

export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** The cube roots of unity modulo n other than 1: the scalars that the endomorphism and its square apply. */
const lambda = Fn.pow(3n, (n - 1n) / 3n);
export const cubeRoots = [lambda, Fn.sqr(lambda)];

/** Secret scalars that are tiny, huge, sparse, or that split into a zero or an extreme half. */
export const edgeScalars = [
  ...[
    1n,
    2n,
    3n,
    15n,
    16n,
    17n,
    2n ** 127n,
    2n ** 128n - 1n,
    2n ** 128n,
    2n ** 248n - 1n,
    2n ** 255n,
    n / 2n,
    n / 3n,
  ],
  ...cubeRoots.flatMap((root) => [
    root,
    root + 1n,
    root - 1n,
    Fn.mul(root, 2n ** 127n),
    Fn.div(root + 2n, 2n),
  ]),
].flatMap((scalar) => [scalar, n - scalar]);

/** The first x at or above `start` that is, or is not, the x of a point. */
export function firstX(start, onCurve) {
  let x = start;
  while (noble.utils.isValidPublicKey(concatBytes(Uint8Array.of(2), word(x))) !== onCurve) x++;
  return x;
}

export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('the call did not throw');
}
