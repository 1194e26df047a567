// The exports of wasm/src/signing.rs: keys and Schnorr signatures in format 1 and on FourQ.

import { EXTRA, SECRET } from '../runtime/io.js';
import {
  BOOLEAN,
  BYTES,
  operation,
  perScheme,
  SECRET_MESSAGE,
  secretIn,
  unlessMessageChanged,
  VERDICT,
} from '../runtime/operation.js';
import { keyPreparation, preparedVerification, SIGNED_MESSAGE } from './verification.js';

const SCHNORR_SIGNATURE = unlessMessageChanged(BYTES);

export const SIGNING_OPERATIONS = perScheme({
  /** The public key of a secret key, compressed or not. */
  public_key: operation([secretIn(SECRET), BOOLEAN], BYTES, { checkedProducts: 1 }),
  /** Signs a message with a secret key and 32 bytes of entropy. */
  sign: operation([SECRET_MESSAGE, secretIn(SECRET), secretIn(EXTRA)], SCHNORR_SIGNATURE, {
    checkedProducts: 2,
  }),
  /** Derives a signer's state from a secret key: the nonce key, the scalar, and then the public key. */
  signer_new: operation([secretIn(SECRET)], BYTES, { checkedProducts: 1 }),
  /** Signs a message with a signer's state and 32 bytes of entropy. */
  signer_sign: operation([SECRET_MESSAGE, secretIn(SECRET), secretIn(EXTRA)], SCHNORR_SIGNATURE, {
    checkedProducts: 1,
  }),
  verify: operation([...SIGNED_MESSAGE], VERDICT),
  prepare_key: keyPreparation(),
  verify_prepared: preparedVerification(),
});

export type SigningOperations = typeof SIGNING_OPERATIONS;
