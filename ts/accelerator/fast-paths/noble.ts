// Keys, ECDH, ECDSA and BIP-340 for @noble/curves and @noble/secp256k1.
//
// The release reads its own options and hashes its own messages before it calls these. A secret key comes as the
// caller gave it, so that its bytes never pass through noble's `bigint` code.

import { unlessChanged } from '../../api/signer.js';
import { COMPRESSED, type Form, LOW_S, RECOVERED, UNCOMPRESSED, X_ONLY } from '../../operations/secp256k1.js';
import { isBytes } from '../../runtime/arguments.js';
import { calls } from '../../secp256k1/module.js';
import { signEcdsa } from '../../secp256k1/signing.js';
import { decodeHex, isPlainBytes, isUint256, readUint256, uint256Bytes, writeUint256 } from './inputs.js';
import { createPoints, type NoblePoint, type NoblePointClass } from './noble-points.js';

export interface NobleContext {
  kind: 'noble';
  Point: NoblePointClass;
  Signature: new (r: bigint, s: bigint, recovery: number) => object;
  /** Whether the release accepts hex in place of bytes, and a `bigint` as a secret key. */
  takesHex: boolean;
  liftX?: (x: bigint) => unknown;
}

/** What the release has made of the message and the options of `sign`. */
interface SigningRequest {
  digest: bigint;
  lowS: unknown;
  entropy: Uint8Array | undefined;
}

interface SignatureParts {
  r: unknown;
  s: unknown;
  recovery: unknown;
}

/** The length in digits of the longest argument that is read from hex, an uncompressed point. */
const MAX_HEX_LENGTH = 2 * UNCOMPRESSED;

export function noblePaths({ Point, Signature, takesHex, liftX }: NobleContext) {
  const { paths, encode, decode } = createPoints(Point, liftX);

  function readBytes(value: unknown): Uint8Array | undefined {
    if (typeof value !== 'string') return isPlainBytes(value) ? value : undefined;
    return takesHex && value.length <= MAX_HEX_LENGTH ? decodeHex(value) : undefined;
  }

  function read32(value: unknown): Uint8Array | undefined {
    const bytes = readBytes(value);
    return bytes?.length === 32 ? bytes : undefined;
  }

  /** Calls `use` with a copy of a 32-byte secret key, which may be out of range, and wipes the copy. */
  function withKey<Result>(value: unknown, use: (key: Uint8Array) => Result): Result | undefined {
    const bytes = takesHex && isUint256(value) ? uint256Bytes(value) : read32(value);
    if (bytes === undefined) return undefined;
    const key = bytes === value ? new Uint8Array(bytes) : bytes;
    try {
      return use(key);
    } finally {
      key.fill(0);
    }
  }

  function formOf(isCompressed: unknown): Form | undefined {
    if (typeof isCompressed !== 'boolean') return undefined;
    return isCompressed ? COMPRESSED : UNCOMPRESSED;
  }

  function recover({ r, s, recovery }: SignatureParts, digest: Uint8Array | undefined) {
    if (!digest || !isUint256(r) || !isUint256(s) || ![0, 1, 2, 3].includes(recovery as number))
      return undefined;
    const signature = writeUint256(writeUint256(new Uint8Array(65).fill(recovery as number), 1, r), 33, s);
    return decode(calls.ecdsa_recover(digest, signature, 0, UNCOMPRESSED));
  }

  return {
    ...paths,

    fromHex: (value: unknown) => paths.fromBytes(readBytes(value)),

    fromSecretKey: (secretKey: unknown) =>
      withKey(secretKey, (key) => decode(calls.public_key(key, UNCOMPRESSED))),

    isSecretKey: (secretKey: unknown) => withKey(secretKey, calls.is_secret_key) || undefined,

    getPublicKey(secretKey: unknown, isCompressed: unknown) {
      const form = formOf(isCompressed);
      return form && withKey(secretKey, (key) => calls.public_key(key, form));
    },

    getSharedSecret(secretKey: unknown, publicKey: unknown, isCompressed: unknown) {
      const [form, peer] = [formOf(isCompressed), readBytes(publicKey)];
      const shared = form && peer && withKey(secretKey, (key) => calls.public_key_multiply(peer, key, form));
      return shared?.length === form ? shared : undefined;
    },

    /** @param prepare Runs the release's handling of the message and options, which may throw. */
    sign: (secretKey: unknown, prepare: () => SigningRequest) =>
      withKey(secretKey, (key) => {
        if (!calls.is_secret_key(key)) return undefined;
        const request = prepare();
        const { digest, lowS, entropy } = request;
        if (entropy !== undefined && !isBytes(entropy)) return undefined;
        const bytes = signEcdsa(uint256Bytes(digest), key, RECOVERED | (lowS ? LOW_S : 0), entropy);
        if (!bytes) return undefined;
        const signature = new Signature(readUint256(bytes, 1), readUint256(bytes, 33), bytes[0]);
        return Object.assign(request, { signature });
      }),

    /** The verification equation alone. The release has already applied its rule on high S. */
    verify(r: unknown, s: unknown, digest: unknown, publicKey: NoblePoint): boolean | undefined {
      const point = encode(publicKey);
      if (!point || !isUint256(r) || !isUint256(s) || !isUint256(digest)) return undefined;
      return calls.ecdsa_verify(
        uint256Bytes(digest),
        writeUint256(writeUint256(new Uint8Array(64), 0, r), 32, s),
        point,
        0,
      );
    },

    recover: (signature: SignatureParts, digest: unknown) => recover(signature, read32(digest)),

    recoverFromInteger: (signature: SignatureParts, digest: unknown) =>
      recover(signature, isUint256(digest) ? uint256Bytes(digest) : undefined),

    schnorrGetPublicKey: (secretKey: unknown) => withKey(secretKey, (key) => calls.public_key(key, X_ONLY)),

    /** Gives the public key too, with which the release verifies the signature before it returns it. */
    schnorrSign(message: unknown, secretKey: unknown, auxRand: unknown) {
      const aux = read32(auxRand);
      if (!aux || !isPlainBytes(message)) return undefined;
      const pair = withKey(secretKey, calls.schnorr_key_pair);
      if (!pair) return undefined;
      try {
        const signature = calls.schnorr_sign_with_pair(message, pair, aux);
        return signature === undefined
          ? undefined
          : { signature: unlessChanged(signature), publicKey: pair.slice(32) };
      } finally {
        pair.fill(0);
      }
    },

    schnorrVerify: (signature: unknown, message: unknown, publicKey: unknown) =>
      isPlainBytes(signature) && isPlainBytes(message) && isPlainBytes(publicKey)
        ? calls.schnorr_verify(message, signature, publicKey)
        : undefined,
  };
}
