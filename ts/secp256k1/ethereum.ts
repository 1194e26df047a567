// Ethereum's order of a signature's bytes, r, s, v, to and from the `recovered` order, id, r, s.

import { lengthOf } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import type { Bytes } from '../runtime/io.js';

/** Marks the format `'ethereum'`, together with `RECOVERED`. It is cleared before the flags reach the module. */
export const ETHEREUM = 16;

const FIRST_V = 27;

/** Converts a signature in the `recovered` format to Ethereum's, in place. */
export function toEthereum(recovered: Bytes): Bytes {
  const id = recovered[0];
  // One signature in 2^127 has a larger id.
  if (id > 1)
    throw failure('INVALID_SIGNATURE', "the format 'ethereum' has no v for a recovery id of 2 or 3");
  return recovered.copyWithin(0, 1).fill(FIRST_V + id, 64);
}

/** Copies a checked Ethereum signature into the `recovered` format, if it has 65 bytes and a valid v. */
export function fromEthereum(signature: Uint8Array): Bytes | undefined {
  if (lengthOf(signature) !== 65) return undefined;
  const bytes = new Uint8Array(signature);
  const id = [0, 1, FIRST_V, FIRST_V + 1].indexOf(bytes[64]);
  return id < 0 ? undefined : bytes.copyWithin(1, 0).fill(id % 2, 0, 1);
}

/** Copies a checked Ethereum signature of 65 bytes into the `recovered` format, and throws if its v is invalid. */
export function readEthereum(signature: Uint8Array): Bytes {
  const recovered = fromEthereum(signature);
  if (recovered) return recovered;
  throw failure(
    'INVALID_SIGNATURE',
    'v, the last byte of signature, must be 0, 1, 27 or 28. For the v of EIP-155, use (v - 35) % 2',
  );
}
