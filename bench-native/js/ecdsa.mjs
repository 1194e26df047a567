// The cells of ECDSA and ECDH on secp256k1, for Node and browsers. All implementations have the same inputs, and must give
// the same bytes.

import { secp256k1 as libauth } from '@bitauth/libauth';
import { equalBytes, inputs, randomBytes } from './harness.mjs';

/**
 * @typedef {object} Ecdsa
 * @property {(secretKey: Uint8Array) => unknown} publicKey
 * @property {(digest: Uint8Array, secretKey: Uint8Array) => unknown} sign
 * @property {(signature: Uint8Array, digest: Uint8Array, publicKey: Uint8Array) => boolean} verify
 * @property {(secretKey: Uint8Array, publicKey: Uint8Array) => unknown} ecdh
 */

const DIGEST = { prehash: false };

/** libauth is libsecp256k1, so its results are the ones to expect. It returns a string for an error. */
const bytes = (/** @type {Uint8Array | string} */ result) => /** @type {Uint8Array} */ (result);

export const cases = inputs(() => {
  const [secretKey, peerSecret, digest] = [32, 32, 32].map(randomBytes);
  const peer = bytes(libauth.derivePublicKeyCompressed(peerSecret));
  return {
    ...{ secretKey, digest, peer },
    publicKey: bytes(libauth.derivePublicKeyCompressed(secretKey)),
    shared: bytes(libauth.mulTweakPublicKeyCompressed(peer, secretKey)),
    ecdsa: bytes(libauth.signMessageHashCompact(secretKey, digest)),
  };
});

/**
 * @param {(input: (typeof cases)[number]) => unknown} operation
 * @param {keyof (typeof cases)[number]} [expected] The field of the input that holds the right result. Without it,
 *   the right result is `true`.
 * @returns {import('./harness.mjs').Cell}
 */
function cell(operation, expected) {
  return {
    run: (index) => operation(cases[index]),
    check: (result, index) => (expected ? equalBytes(result, cases[index][expected]) : result === true),
  };
}

/** @param {Ecdsa} library */
export function ecdsaCells({ publicKey, sign, verify, ecdh }) {
  return {
    'public key': cell((input) => publicKey(input.secretKey), 'publicKey'),
    sign: cell((input) => sign(input.digest, input.secretKey), 'ecdsa'),
    verify: cell((input) => verify(input.ecdsa, input.digest, input.publicKey)),
    ECDH: cell((input) => ecdh(input.secretKey, input.peer), 'shared'),
  };
}

/** @param {typeof import('@noble/curves/secp256k1.js').secp256k1 | typeof import('fourfold/secp256k1').secp256k1} library */
export function nobleShaped(library) {
  return ecdsaCells({
    publicKey: (secretKey) => library.getPublicKey(secretKey),
    sign: (digest, secretKey) => library.sign(digest, secretKey, DIGEST),
    verify: (signature, digest, publicKey) => library.verify(signature, digest, publicKey, DIGEST),
    ecdh: (secretKey, publicKey) => library.getSharedSecret(secretKey, publicKey),
  });
}

export function libauthCells() {
  return ecdsaCells({
    publicKey: (secretKey) => libauth.derivePublicKeyCompressed(secretKey),
    sign: (digest, secretKey) => libauth.signMessageHashCompact(secretKey, digest),
    verify: (signature, digest, publicKey) =>
      libauth.verifySignatureCompactLowS(signature, publicKey, digest),
    ecdh: (secretKey, publicKey) => libauth.mulTweakPublicKeyCompressed(publicKey, secretKey),
  });
}
