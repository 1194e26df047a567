// A secret key that is prepared for making many signatures, on any scheme.

import { failure } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';

/** A secret key that is prepared for making many signatures. `Extra` is the last argument of the scheme's `sign`. */
export interface Signer<Extra> {
  /** The public key. Signing uses a private copy, so changing these bytes does no harm. */
  readonly publicKey: Uint8Array<ArrayBuffer>;
  /** Gives the same signature as `sign(message, secretKey, extra)`. */
  sign(message: Uint8Array, extra?: Extra): Uint8Array<ArrayBuffer>;
  /** Overwrites the signer's copy of the key. After this, `sign` throws `DESTROYED`. */
  destroy(): void;
}

/** What a scheme derives from a secret key: secret bytes for its signing export, and the public key. */
export interface Derived {
  state: Uint8Array;
  publicKey: Bytes;
}

/**
 * Makes a signer. Its secrets are held here and not in linear memory, so that it is collected like any other object.
 *
 * @param prepare Checks the arguments of `sign`, and returns the function that signs with a state. It runs first,
 * because a getter among the arguments could destroy the signer.
 */
export function createSigner<Extra>(
  { faults }: GuardedModule,
  secretKey: Uint8Array,
  derive: (secretKey: Uint8Array) => Derived,
  prepare: (message: Uint8Array, extra?: Extra) => (state: Uint8Array) => Bytes,
): Signer<Extra> {
  const key = new Uint8Array(secretKey);
  const { state, publicKey } = derive(key);
  let derivedAt = faults();
  let destroyed = false;

  /** A faulty back end may have derived a wrong public key, and signing one message under two keys reveals the secret. */
  function renew(): void {
    if (destroyed || derivedAt === faults()) return;
    const fresh = derive(key);
    state.set(fresh.state);
    publicKey.set(fresh.publicKey);
    fresh.state.fill(0);
    derivedAt = faults();
  }

  return {
    get publicKey() {
      renew();
      return publicKey;
    },
    sign(message, extra) {
      const signWith = prepare(message, extra);
      if (destroyed)
        throw failure('DESTROYED', 'this signer was destroyed: make another from the secret key');
      // If a fault is detected during the call, the state that the call was given cannot be trusted.
      for (;;) {
        renew();
        const signature = signWith(state);
        if (derivedAt === faults()) return signature;
      }
    },
    destroy() {
      key.fill(0);
      state.fill(0);
      destroyed = true;
    },
  };
}

/** Returns a Schnorr signature, or throws if the module found that its two readings of the message differed. */
export function unlessChanged<Signature>(signature: Signature | null): Signature {
  if (signature !== null) return signature;
  throw failure(
    'MESSAGE_CHANGED',
    'message changed while it was being signed: wait for whatever writes to it, or sign a copy',
  );
}
