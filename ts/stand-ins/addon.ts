// The stand-in for the package `secp256k1`, versions 4 and 5: a native add-on, or `elliptic` where that is missing.

import { sha256 } from '@noble/hashes/sha2.js';
import * as ecc from 'fourfold/tiny-secp256k1';
import { isBytes, lengthOf } from '../runtime/arguments.js';
import { createSwitch, expecting } from './switch.js';

type Bytes = Uint8Array;
/** Where a result goes: an array of the right length, a function that makes one, or by default a new one. */
type Output = Bytes | ((length: number) => Bytes) | undefined;

interface SignOptions {
  data?: Bytes;
  noncefn?: unknown;
}

interface EcdhOptions {
  data?: Bytes;
  hashfn?: (x: Bytes, y: Bytes, data?: Bytes | null) => Bytes;
  xbuf?: Bytes;
  ybuf?: Bytes;
}

type Library = Record<string, (...args: never[]) => unknown>;

const attempt = createSwitch('secp256k1', ecc.backend);

const hasLength = (value: unknown, length: number) => isBytes(value) && lengthOf(value) === length;
const isOptions = (value: unknown) => Object.prototype.toString.call(value) === '[object Object]';

function form(compressed: unknown): boolean {
  expecting(typeof compressed === 'boolean');
  return compressed;
}

/** @param result `null` is infinity or zero, for which the original has an error. */
function deliver(result: Bytes | null, output: Output): Bytes {
  expecting(result);
  if (output === undefined) return result;
  const target = typeof output === 'function' ? output(result.length) : output;
  expecting(hasLength(target, result.length));
  target.set(result);
  result.fill(0);
  return target;
}

/** The add-on derives its nonce from a digest as it stands, and RFC 6979 from the digest modulo n. */
const isReduced = (digest: Bytes) => digest[0] !== 0xff || ecc.isPrivate(digest);

// Each function below throws where the original must answer.

/** These multiply no point. The add-on is as quick at them, so they replace only `elliptic`'s. */
const LIGHT = {
  privateKeyVerify(secretKey: Bytes): boolean {
    expecting(hasLength(secretKey, 32));
    return ecc.isPrivate(secretKey);
  },

  privateKeyNegate: (secretKey: Bytes) => deliver(ecc.privateNegate(secretKey), secretKey),

  privateKeyTweakAdd: (secretKey: Bytes, tweak: Bytes) =>
    deliver(ecc.privateAdd(secretKey, tweak), secretKey),

  publicKeyVerify(publicKey: Bytes): boolean {
    expecting(hasLength(publicKey, 33) || hasLength(publicKey, 65));
    return ecc.isPoint(publicKey);
  },

  publicKeyConvert: (publicKey: Bytes, compressed = true, output: Output) =>
    deliver(ecc.pointCompress(publicKey, form(compressed)), output),

  publicKeyNegate(publicKey: Bytes, compressed = true, output: Output): Bytes {
    const negated = ecc.pointCompress(publicKey, true);
    negated[0] ^= 1;
    return deliver(form(compressed) ? negated : ecc.pointCompress(negated, false), output);
  },

  publicKeyCombine(publicKeys: Bytes[], compressed = true, output: Output): Bytes {
    expecting(Array.isArray(publicKeys));
    const [first, ...others] = publicKeys;
    const sum = others.reduce((partial, key) => deliver(ecc.pointAdd(partial, key, false), undefined), first);
    return deliver(ecc.pointCompress(sum, form(compressed)), output);
  },
};

/** The functions that multiply a point, but for `ecdh`. */
const MULTIPLYING = {
  publicKeyCreate: (secretKey: Bytes, compressed = true, output: Output) =>
    deliver(ecc.pointFromScalar(secretKey, form(compressed)), output),

  publicKeyTweakAdd: (publicKey: Bytes, tweak: Bytes, compressed = true, output: Output) =>
    deliver(ecc.pointAddScalar(publicKey, tweak, form(compressed)), output),

  publicKeyTweakMul: (publicKey: Bytes, tweak: Bytes, compressed = true, output: Output) =>
    deliver(ecc.pointMultiply(publicKey, tweak, form(compressed)), output),

  ecdsaSign(digest: Bytes, secretKey: Bytes, options: SignOptions = {}, output: Output) {
    expecting(isOptions(options) && options.noncefn === undefined && isReduced(digest));
    const { signature, recoveryId } = ecc.signRecoverable(digest, secretKey, options.data);
    return { signature: deliver(signature, output), recid: recoveryId };
  },

  ecdsaVerify: (signature: Bytes, digest: Bytes, publicKey: Bytes) =>
    ecc.verify(digest, publicKey, signature, true),

  ecdsaRecover: (
    signature: Bytes,
    id: ecc.RecoveryIdType,
    digest: Bytes,
    compressed = true,
    output: Output,
  ) => deliver(ecc.recover(digest, signature, id, form(compressed)), output),
};

/** Gives the rest of the work as a function, since the caller's hash must run once, and its errors get out. */
function ecdh(
  [publicKey, secretKey, options = {}, output]: [Bytes, Bytes, EcdhOptions | undefined, Output],
  noData: null | undefined,
): () => Bytes {
  expecting(isOptions(options));
  const { data, hashfn, xbuf, ybuf } = options;
  expecting(data === undefined || isBytes(data));
  if (hashfn !== undefined) {
    expecting(Object.prototype.toString.call(hashfn) === '[object Function]' && isBytes(output));
    expecting([xbuf, ybuf].every((buffer) => buffer === undefined || hasLength(buffer, 32)));
  }
  const point = ecc.pointMultiply(publicKey, secretKey, hashfn === undefined);
  expecting(point);
  try {
    if (hashfn === undefined) {
      const secret = deliver(sha256(point), output);
      return () => secret;
    }
    const [x, y] = [deliver(point.slice(1, 33), xbuf), deliver(point.slice(33), ybuf)];
    const target = output as Bytes;
    return () => {
      const hash = hashfn(x, y, data ?? noData);
      if (!hasLength(hash, target.length)) throw new Error('Scalar was invalid (zero or overflow)');
      target.set(hash);
      return target;
    };
  } finally {
    point.fill(0);
  }
}

/** @param isNative Whether `original` is the add-on. */
export function standIn(original: Library, isNative: boolean): Library {
  const library = { ...original };
  for (const [name, ours] of Object.entries({ ...(!isNative && LIGHT), ...MULTIPLYING } as Library)) {
    library[name] = (...args) => attempt(() => ours(...args)) ?? original[name](...args);
  }
  library.ecdh = (...args) => {
    const finish = attempt(() => ecdh(args as never, isNative ? null : undefined));
    return finish ? finish() : original.ecdh(...args);
  };
  return library;
}
