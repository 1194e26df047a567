// The exports of wasm/src/fourq.rs, other than those of signing.ts.

import { POINT, SECRET } from '../runtime/io.js';
import { BOOLEAN, OPTIONAL_BYTES, operation, perScheme, publicIn, secretIn } from '../runtime/operation.js';
import { pointOperations } from './point.js';

export const FOURQ_OPERATIONS = perScheme({
  ...pointOperations('little-endian'),
  /** The public key, compressed or not, unless the secret key is a multiple of the group's order. */
  curve4q_public_key: operation([secretIn(SECRET), BOOLEAN], OPTIONAL_BYTES, { checkedProducts: 1 }),
  /** The y of the shared point, unless either key is invalid. */
  curve4q_shared_secret: operation([secretIn(SECRET), publicIn(POINT)], OPTIONAL_BYTES, {
    checkedProducts: 1,
  }),
});
