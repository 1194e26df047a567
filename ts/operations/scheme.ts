// The exports of wasm/src/scheme.rs: everything on one of the papers' curves.

import { POINT, SECRET } from '../runtime/io.js';
import { OPTIONAL_BYTES, operation, perScheme, publicIn, secretIn } from '../runtime/operation.js';
import { pointOperations } from './point.js';
import { SIGNING_OPERATIONS } from './signing.js';
import { batchVerification, groupTesting } from './verification.js';

export const SCHEME_OPERATIONS = perScheme({
  ...pointOperations('little-endian'),
  ...SIGNING_OPERATIONS,
  /** The hashed shared secret of a secret key and a public key, unless the public key is invalid. */
  shared_secret: operation([secretIn(SECRET), publicIn(POINT)], OPTIONAL_BYTES, { checkedProducts: 1 }),
  verify_batch: batchVerification(),
  verify_each: groupTesting(),
});
