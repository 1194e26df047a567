// Random bytes from the host, whose `crypto.getRandomValues` may be a polyfill or the mock of a test set-up.

import { copyRange, isBytes, lengthOf } from './arguments.js';
import { failure, isStackOverflow } from './errors.js';

/** Random bytes have a block of this length that repeats a single byte with probability 2^-120. */
const BLOCK_LENGTH = 16;

/**
 * Whether any block repeats a single byte, as it does if the source wrote nothing, a constant, or only a part. The
 * bytes may become a key, so no branch depends on anything but the verdict.
 */
function hasConstantBlock(bytes: Uint8Array): boolean {
  let found = 0;
  for (let start = 0; start < bytes.length; start += BLOCK_LENGTH) {
    let difference = 0;
    for (let index = 1; index < BLOCK_LENGTH; index++) difference |= bytes[start] ^ bytes[start + index];
    found |= (difference - 1) >>> 31;
  }
  return found !== 0;
}

function unusable(problem: string, options?: { cause: unknown }): Error {
  const remedy = "make it fill its argument with random bytes, as that of Node's crypto.webcrypto does";
  return failure('UNSUPPORTED_RUNTIME', `crypto.getRandomValues ${problem}: ${remedy}`, options);
}

/**
 * Draws random bytes, or throws `UNSUPPORTED_RUNTIME`. The source may be the application's own code, so call this
 * before checking any argument that it could change.
 */
export function randomBytes(length: 32 | 48): Uint8Array<ArrayBuffer> {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    throw failure('UNSUPPORTED_RUNTIME', 'this runtime has no crypto.getRandomValues: add a polyfill for it');
  }
  const bytes = new Uint8Array(length);
  let returned: unknown;
  try {
    returned = crypto.getRandomValues(bytes);
  } catch (cause) {
    throw isStackOverflow(cause) ? cause : unusable('threw an error', { cause });
  }
  if (lengthOf(bytes) === length) {
    if (!hasConstantBlock(bytes)) return bytes;
    // A common mock returns new bytes and leaves its argument alone.
    if (isBytes(returned) && lengthOf(returned) >= length) copyRange(bytes, returned, 0, length);
    if (!hasConstantBlock(bytes)) return bytes;
  }
  throw unusable('gave no random bytes');
}
