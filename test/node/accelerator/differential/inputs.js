// Seeded arguments for the differential tests. A pool lists the values for one parameter: an ordinary one first,
// then the edge cases and the mistakes.

import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { schnorr, secp256k1 } from 'fourfold/secp256k1';

export const N = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
export const P = 2n ** 256n - 2n ** 32n - 977n;

export const hex = (bytes) => Buffer.from(bytes).toString('hex');
export const toBigInt = (bytes) => BigInt(`0x${hex(bytes)}`);
export const toBytes = (value) => new Uint8Array(Buffer.from(value.toString(16).padStart(64, '0'), 'hex'));
export const concat = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));

/** Gives a function that returns the next pseudorandom bytes. */
export function createRandom(seed) {
  let counter = 0;
  return (length) =>
    new Uint8Array(createHash('shake256', { outputLength: length }).update(`${seed} ${counter++}`).digest());
}

class Subclass extends Uint8Array {}

/** Other ways to pass these bytes, and things that are not bytes. */
export const disguises = (bytes) => [
  Buffer.from(bytes),
  Subclass.from(bytes),
  concat([7], bytes, [7]).subarray(1, -1),
  runInNewContext('Uint8Array').from(bytes),
  hex(bytes),
  hex(bytes).toUpperCase(),
  `0x${hex(bytes)}`,
  `${hex(bytes).slice(0, -1)}g`,
  hex(bytes).slice(1),
  bytes.slice(1),
  concat(bytes, [0]),
  new Uint8Array(),
  [...bytes],
  Uint16Array.from(bytes),
  undefined,
  null,
];

export const FLAGS = [true, false, undefined, 0, 1, null];

/** The smallest x that is on no point. */
export const X_OF_NO_POINT = 5n;

/** A key pair and signatures, with the pools around them. The release under test judges whether they are valid. */
export function createInputs(random) {
  const [key, digest, other, aux] = Array.from({ length: 4 }, () => random(32));
  const [compressed, uncompressed] = [true, false].map((form) => secp256k1.getPublicKey(key, form));
  const recovered = secp256k1.sign(digest, key, { prehash: false, format: 'recovered' });
  const compact = recovered.slice(1);
  const [r, s] = [toBigInt(compact.slice(0, 32)), toBigInt(compact.slice(32))];
  const pair = (first, second) => concat(toBytes(first), toBytes(second));
  const flipped = (bytes) => bytes.with(-1, bytes.at(-1) ^ 1);
  const edges = [0n, 1n, 2n, N - 1n, N, N + 1n, 2n ** 256n - 1n, N - toBigInt(key)].map(toBytes);
  const xs = [X_OF_NO_POINT, 0n, 1n, P, P + 1n].map(toBytes);
  const bip340 = schnorr.sign(digest, key, aux);
  const hybrid = uncompressed.with(0, 6 | (uncompressed[64] & 1));

  return {
    key,
    digest,
    other,
    aux,
    compressed,
    uncompressed,
    hybrid,
    compact,
    recovered,
    r,
    s,
    bip340,
    /** A signature of the SHA-256 of `digest`. */
    hashed: secp256k1.sign(digest, key),
    hashedHighS: (({ r, s }) => pair(r, N - s))(secp256k1.Signature.fromBytes(secp256k1.sign(digest, key))),
    der: secp256k1.sign(digest, key, { prehash: false, format: 'der' }),
    highDer: new secp256k1.Signature(r, N - s).toBytes('der'),

    keys: [key, ...edges, toBigInt(key), -1n, 0n, N, 7, ...disguises(key)],
    tweaks: [other, key, ...edges, ...disguises(other)],
    digests: [
      digest,
      ...edges.slice(3),
      toBytes(0n),
      random(20),
      random(64),
      random(9000),
      5n,
      ...disguises(digest),
    ],
    scalars: [toBigInt(other), 0n, 1n, 2n, 3n, N - 1n, N, -1n, 2n ** 256n, 5, 1.5, '5', other, undefined],
    publicKeys: [
      compressed,
      uncompressed,
      hex(uncompressed),
      compressed.with(0, compressed[0] ^ 1),
      compressed.with(0, 4),
      uncompressed.with(0, 2),
      hybrid,
      hybrid.with(0, hybrid[0] ^ 1),
      flipped(uncompressed),
      concat([4], new Uint8Array(64)),
      Uint8Array.of(0),
      ...xs.map((x) => concat([2], x)),
      concat([3], toBytes(X_OF_NO_POINT)),
      // The point with x = 1, written with x + p.
      concat(
        [4],
        toBytes(P + 1n),
        secp256k1.Point.fromBytes(concat([2], toBytes(1n)))
          .toBytes(false)
          .slice(33),
      ),
      ...disguises(compressed),
    ],
    xOnlyKeys: [compressed.slice(1), ...xs, compressed, ...disguises(compressed.slice(1))],
    signatures: [
      compact,
      pair(r, N - s),
      flipped(compact),
      ...[0n, N].flatMap((edge) => [pair(edge, s), pair(r, edge)]),
      pair(X_OF_NO_POINT, s),
      // With the recovery ids 2 and 3, R has the x coordinate n + 2.
      pair(2n, s),
      // R = G and s = digest, so one recovery id gives the point at infinity.
      pair(secp256k1.Point.BASE.x, toBigInt(digest)),
      ...disguises(compact),
    ],
    bip340Signatures: [
      bip340,
      flipped(bip340),
      ...[0n, N, P].flatMap((edge) => [pair(edge, s), concat(bip340.slice(0, 32), toBytes(edge))]),
      ...disguises(bip340),
    ],
    recoveryIds: [recovered[0], recovered[0] ^ 1, 2, 3, 4, -1, 0.5, '1', 1n, undefined],
    auxiliaries: [aux, toBytes(0n), true, false, ...disguises(aux)],
  };
}
