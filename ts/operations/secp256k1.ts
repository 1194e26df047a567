// The exports of wasm/src/secp256k1.rs. Secret keys and tweaks are 32 big-endian bytes, and public keys follow SEC 1.
// An export with an optional result gives none for a key, a tweak or a signature that is invalid.

import { EXTRA, POINT, SECRET, SIGNATURE } from '../runtime/io.js';
import {
  BOOLEAN,
  BYTES,
  BYTES_EACH,
  INTEGER,
  type Input,
  listOf,
  OPTIONAL_BYTES,
  operation,
  PUBLIC_MESSAGE,
  publicIn,
  recordOf,
  SECRET_MESSAGE,
  secretIn,
  unlessMessageChanged,
  VERDICT,
  VERDICT_EACH,
} from '../runtime/operation.js';
import { pointOperations } from './point.js';
import {
  batchVerification,
  groupTesting,
  keyPreparation,
  ON_EACH_ITEM,
  preparedVerification,
  SIGNED_ITEMS,
  SIGNED_MESSAGE,
} from './verification.js';

export const X_ONLY = 32;
export const COMPRESSED = 33;
export const UNCOMPRESSED = 65;
/** An encoding of a point, named by its length in bytes. */
export type Form = typeof X_ONLY | typeof COMPRESSED | typeof UNCOMPRESSED;
/** The length of a result at infinity, which SEC 1 encodes as one zero byte. */
export const INFINITY = 1;

/** ECDSA hashes the message. Without this flag the message is a digest of 32 bytes. */
export const PREHASH = 1;
/** ECDSA produces, or accepts, only an s of at most n / 2. */
export const LOW_S = 2;
/** The ECDSA signature is in DER. */
export const DER = 4;
/** The ECDSA signature starts with its recovery id. */
export const RECOVERED = 8;
/** ECDSA derives its nonce from the digest as it stands, like old releases of libsecp256k1, and not modulo n. */
export const UNREDUCED_NONCE_INPUT = 32;

/** From this many items, sharing the inversions in batch-affine arithmetic is faster than a loop. */
export const MIN_BATCH_AFFINE_ITEMS = 32;

const FORM: Input<Form> = INTEGER;
const FLAGS = INTEGER;
const SECRET_KEY = secretIn(SECRET);
const PUBLIC_KEY = publicIn(POINT);
const PUBLIC_SIGNATURE = publicIn(SIGNATURE);
const RECOVERABLE_ITEMS = listOf(recordOf({ message: PUBLIC_MESSAGE, signature: PUBLIC_SIGNATURE }));
const SCHNORR_SIGNATURE = unlessMessageChanged(OPTIONAL_BYTES);
const ONE_PRODUCT = { checkedProducts: 1 };

export const SECP256K1_OPERATIONS = {
  ...pointOperations('big-endian'),

  /** Whether 32 bytes are an integer from 1 to n - 1. */
  is_secret_key: operation([SECRET_KEY], VERDICT),
  /** Whether 32 bytes are an integer below n. */
  is_tweak: operation([secretIn(SECRET)], VERDICT),
  /** Reduces 48 bytes to a secret key. */
  secret_key_from_seed: operation([secretIn(SECRET)], BYTES),
  /** Adds a tweak to a secret key, or subtracts it if the flag is set. It refuses a result of zero. */
  secret_key_add: operation([SECRET_KEY, secretIn(EXTRA), BOOLEAN], OPTIONAL_BYTES),
  secret_key_negate: operation([SECRET_KEY], OPTIONAL_BYTES),

  public_key: operation([SECRET_KEY, FORM], OPTIONAL_BYTES, ONE_PRODUCT),
  is_public_key: operation([PUBLIC_KEY], VERDICT),
  public_key_convert: operation([PUBLIC_KEY, FORM], OPTIONAL_BYTES),
  public_key_add: operation([PUBLIC_KEY, publicIn(EXTRA), FORM], OPTIONAL_BYTES),
  /** P + [tweak]G. */
  public_key_add_tweak: operation([PUBLIC_KEY, secretIn(SECRET), FORM], OPTIONAL_BYTES, ONE_PRODUCT),
  /** [tweak]P. */
  public_key_multiply: operation([PUBLIC_KEY, secretIn(SECRET), FORM], OPTIONAL_BYTES, ONE_PRODUCT),
  shared_secret_each: operation([listOf(PUBLIC_KEY), SECRET_KEY, FORM], BYTES_EACH, {
    ...ON_EACH_ITEM,
    checkedProducts: MIN_BATCH_AFFINE_ITEMS,
  }),
  prepare_key: keyPreparation(),

  sha256: operation([SECRET_MESSAGE], BYTES),
  /** With `PREHASH` it signs the message. Without, it signs the last argument, and the message is extra entropy. */
  ecdsa_sign: operation([SECRET_MESSAGE, SECRET_KEY, FLAGS, secretIn(EXTRA)], OPTIONAL_BYTES, ONE_PRODUCT),
  ecdsa_verify: operation([...SIGNED_MESSAGE, FLAGS], VERDICT),
  ecdsa_verify_prepared: preparedVerification(FLAGS),
  ecdsa_verify_each: operation([SIGNED_ITEMS, FLAGS], VERDICT_EACH, ON_EACH_ITEM),
  /** Recovers the public key. The signature starts with its recovery id. */
  ecdsa_recover: operation([PUBLIC_MESSAGE, PUBLIC_SIGNATURE, FLAGS, FORM], OPTIONAL_BYTES),
  ecdsa_recover_each: operation([RECOVERABLE_ITEMS, FLAGS, FORM], BYTES_EACH, ON_EACH_ITEM),
  /** The equivalent signature with a low S. The signature must be valid in form and range. */
  ecdsa_normalize: operation([PUBLIC_SIGNATURE, FLAGS], BYTES),
  /** Whether a compact signature's r + n is below p, as the recovery ids 2 and 3 require. */
  ecdsa_has_second_x: operation([PUBLIC_SIGNATURE], VERDICT),
  der_encode: operation([PUBLIC_SIGNATURE], BYTES),
  der_decode: operation([PUBLIC_SIGNATURE], OPTIONAL_BYTES),

  /** The secret key whose point has an even y, followed by that point's x. */
  schnorr_key_pair: operation([SECRET_KEY], OPTIONAL_BYTES, ONE_PRODUCT),
  /** Signs a message with a secret key and 32 auxiliary bytes. */
  schnorr_sign: operation([SECRET_MESSAGE, SECRET_KEY, secretIn(EXTRA)], SCHNORR_SIGNATURE, {
    checkedProducts: 2,
  }),
  /** Signs a message with the result of `schnorr_key_pair` and 32 auxiliary bytes. */
  schnorr_sign_with_pair: operation(
    [SECRET_MESSAGE, secretIn(SECRET), secretIn(EXTRA)],
    SCHNORR_SIGNATURE,
    ONE_PRODUCT,
  ),
  schnorr_verify: operation([...SIGNED_MESSAGE], VERDICT),
  schnorr_verify_prepared: preparedVerification(),
  schnorr_verify_batch: batchVerification(),
  schnorr_verify_each: groupTesting(),
};
