// A secret key made ready for many signatures, on any scheme.

import { failure } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';
import type { GuardedModule } from '../runtime/module.js';

/** A secret key made ready for many signatures. `Extra` is the last argument of the scheme's `sign`. */
export interface Signer<Extra> {
  /** Signing uses a private copy, so changing these bytes does no harm. */
  readonly publicKey: Uint8Array<ArrayBuffer>;
  /** The same signature as `sign(message, secretKey, extra)`. */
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
 * The signer's secrets are held here, not in linear memory, so that it is collected like any other object.
 *
 * @param prepare Checks the arguments of `sign`, whose getters could destroy the signer, and says how to sign.
 */
export function createSigner<Extra>(
  { faults }: Pick<GuardedModule<unknown>, 'faults'>,
  secretKey: Uint8Array,
  derive: (secretKey: Uint8Array) => Derived,
  prepare: (message: Uint8Array, extra?: Extra) => (state: Uint8Array) => Bytes,
): Signer<Extra> {
  const key = new Uint8Array(secretKey);
  const { state, publicKey } = derive(key);
  let shown = publicKey;
  let derivedAt = faults();
  let destroyed = false;

  /** A faulty back end may have derived a wrong public key, and signing under two reveals the secret. */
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
      return shown;
    },
    set publicKey(value) {
      shown = value;
    },
    sign(message, extra) {
      const signWith = prepare(message, extra);
      if (destroyed)
        throw failure('DESTROYED', 'this signer was destroyed: make another from the secret key');
      // A fault that comes to light during the call voids the state that the call was given.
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

/** A Schnorr signature, unless the module found that its two readings of the message differed. */
export function unlessChanged<Signature>(signature: Signature | null): Signature {
  if (signature !== null) return signature;
  throw failure(
    'MESSAGE_CHANGED',
    'message changed while it was being signed: wait for whatever writes to it, or sign a copy',
  );
}
