// A secret key made ready for many signatures, on any scheme.

import { failure } from './errors.js';

/** A secret key made ready for many signatures. `Extra` is the last argument of the scheme's `sign`. */
export interface Signer<Extra> {
  /** Signing uses a private copy, so changing these bytes does no harm. */
  readonly publicKey: Uint8Array<ArrayBuffer>;
  /** The same signature as `sign(message, secretKey, extra)`. */
  sign(message: Uint8Array, extra?: Extra): Uint8Array<ArrayBuffer>;
  /** Overwrites the signer's copy of the key. After this, `sign` throws `DESTROYED`. */
  destroy(): void;
}

/**
 * @param secret Held here, not in linear memory, so that an abandoned signer is collected like any other object.
 * @param signWith Asks for the secret only after it has read its options, whose getters could destroy the signer.
 */
export function createSigner<Extra>(
  secret: Uint8Array,
  publicKey: Uint8Array<ArrayBuffer>,
  signWith: (message: Uint8Array, secret: () => Uint8Array, extra?: Extra) => Uint8Array<ArrayBuffer>,
): Signer<Extra> {
  let destroyed = false;
  function liveSecret(): Uint8Array {
    if (destroyed) throw failure('DESTROYED', 'this signer was destroyed: make another from the secret key');
    return secret;
  }
  return {
    publicKey,
    sign: (message, extra) => signWith(message, liveSecret, extra),
    destroy() {
      secret.fill(0);
      destroyed = true;
    },
  };
}
