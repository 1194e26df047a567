// The stand-in for `@noble/curves/secp256k1` of version 1, where `sign` takes a digest and gives a `Signature`,
// hex serves for bytes, and a secret key may be a `bigint`.

import { backend, secp256k1 as fourfold } from 'fourfold/secp256k1';
import * as noble from 'noble-curves-1/secp256k1';
import { type Hex, isBytes, type PrivKey } from 'noble-curves-1/utils';
import { readInteger } from '../api/coordinates.js';
import { checked, type Dialect, type Format, fitted, type Options } from './noble/dialect.js';
import { decodeHex, toHex } from './noble/hex.js';
import { addMethods, replacing } from './noble/members.js';
import { mended, mending } from './noble/mend.js';
import { adopting, createPoints, type NoblePoint } from './noble/point.js';
import { ecdsaMembers, schnorrMembers } from './noble/schemes.js';
import { createSignatures, type NobleSignature } from './noble/signature.js';
import { createSwitch, expecting } from './switch.js';

export * from 'noble-curves-1/secp256k1';

const attempt = createSwitch('@noble/curves@1', backend);

function strictBytes(value: unknown): Uint8Array {
  expecting(isBytes(value));
  return value;
}

const bytes = (value: unknown) => (typeof value === 'string' ? decodeHex(value) : strictBytes(value));

function withKey<Result>(secretKey: unknown, use: (key: Uint8Array) => Result): Result {
  const key = bytes(typeof secretKey === 'bigint' ? toHex(secretKey) : secretKey);
  try {
    return use(key);
  } finally {
    if (key !== secretKey) key.fill(0);
  }
}

function readOptions(value: unknown): Options {
  const { prehash = false, lowS = true, format, extraEntropy } = value as Partial<Options>;
  return checked({ prehash, lowS, format, extraEntropy });
}

const dialect: Dialect = { attempt, bytes, hex: bytes, strictBytes, withKey, options: readOptions };

const original = mended(noble.secp256k1);
const points = createPoints(original.Point, dialect);
const { Point, adopt, toFourfold, fromFourfold } = points;
const signatures = createSignatures(original.Signature, points, dialect);
const { Signature } = signatures;

addMethods(Point, {
  fromPrivateKey: (secretKey: PrivKey) =>
    attempt(() => withKey(secretKey, (key) => Point.fromBytes(fourfold.getPublicKey(key, false)))) ??
    adopt(original.Point.fromPrivateKey(secretKey)),
  normalizeZ: (list: never[]) => original.Point.normalizeZ(list).map(adopt),
  msm: (list: never[], scalars: bigint[]) =>
    attempt(() => fromFourfold(fourfold.Point.multiScalarVartime(list.map(toFourfold), scalars))) ??
    adopt(original.Point.msm(list, scalars)),
});
addMethods(Signature, {
  fromCompact: (hex: Hex) => signatures.adopt(original.Signature.fromCompact(hex)),
  fromDER: (hex: Hex) => signatures.adopt(original.Signature.fromDER(hex)),
});
addMethods(Signature.prototype, {
  normalizeS(): NobleSignature {
    return signatures.adopt(original.Signature.prototype.normalizeS.call(this));
  },
});

/** The compact form of whatever `verify` was given. noble reads it, and throws if it is malformed. */
function toCompact(signature: Hex | NobleSignature, format?: Format): Uint8Array {
  if (format === undefined && typeof signature === 'object' && !isBytes(signature)) {
    return new original.Signature(signature.r, signature.s).toBytes();
  }
  const encoded = bytes(signature);
  // With no format, noble tries DER and then the compact form.
  const mayBeDer = encoded[0] === 0x30 && encoded[1] === encoded.length - 2;
  return original.Signature.fromBytes(encoded, format ?? (mayBeDer ? 'der' : 'compact')).toBytes();
}

const ecdsa = ecdsaMembers(original as typeof original & Parameters<typeof ecdsaMembers>[0], dialect);

export const secp256k1 = replacing(original, {
  ...ecdsa,
  Point,
  ProjectivePoint: Point,
  Signature,
  create: mending(original.create),

  sign: (message: Hex, secretKey: PrivKey, options = {}) =>
    attempt(() => {
      expecting(!('recovered' in options || 'canonical' in options));
      const { prehash, lowS, extraEntropy: entropy } = readOptions(options);
      const extraEntropy = typeof entropy === 'boolean' ? entropy : entropy != null && bytes(entropy);
      const signature = withKey(secretKey, (key) =>
        fourfold.sign(fitted(bytes(message), prehash), key, {
          prehash,
          lowS,
          extraEntropy,
          format: 'recovered',
        }),
      );
      // noble's own reader goes by way of hex, and is slow.
      const reversed = signature.reverse();
      return new Signature(readInteger(reversed, 32, 32), readInteger(reversed, 0, 32), reversed[64]);
    }) ?? signatures.adopt(original.sign(message, secretKey, options)),

  verify: (signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options = {}) =>
    attempt(() => {
      expecting(!('strict' in options));
      const { prehash, lowS, format } = readOptions(options);
      const signed = fitted(bytes(message), prehash);
      return fourfold.verify(toCompact(signature, format), signed, bytes(publicKey), { prehash, lowS });
    }) ?? original.verify(signature, message, publicKey, options),

  utils: {
    ...ecdsa.utils,
    isValidPrivateKey: ecdsa.utils.isValidSecretKey,
    randomPrivateKey: ecdsa.utils.randomSecretKey,
    precompute: (windowSize = 8, point: NoblePoint = Point.BASE) =>
      original.utils.precompute(windowSize, point as never),
  },
});

const bip340 = schnorrMembers(noble.schnorr, points, dialect);

export const schnorr = replacing(noble.schnorr, {
  ...bip340,
  Point,
  utils: { ...bip340.utils, randomPrivateKey: bip340.utils.randomSecretKey },
});

export const hashToCurve = adopting(points, noble.hashToCurve);
export const encodeToCurve = adopting(points, noble.encodeToCurve);
export const secp256k1_hasher = replacing(noble.secp256k1_hasher, {
  hashToCurve,
  encodeToCurve,
  mapToCurve: adopting(points, noble.secp256k1_hasher.mapToCurve),
});
