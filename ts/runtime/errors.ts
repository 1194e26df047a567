/** What went wrong. Unlike the wording of a message, these stay the same from release to release. */
export type ErrorCode =
  | 'INVALID_TYPE'
  | 'INVALID_LENGTH'
  | 'INVALID_OPTION'
  | 'INVALID_SCALAR'
  | 'INVALID_POINT'
  | 'INVALID_KEY'
  | 'INVALID_SIGNATURE'
  | 'INVALID_CURVE'
  | 'TOO_LARGE'
  | 'DESTROYED'
  | 'MESSAGE_CHANGED'
  | 'ENGINE_FAULT'
  | 'UNSUPPORTED_RUNTIME';

/**
 * An error thrown by this package. Its message names the argument at fault, never a secret's value.
 *
 * @example
 * try {
 *   ted127.getSharedSecret(secretKey, peer);
 * } catch (error) {
 *   if ((error as FourfoldError).code === 'INVALID_POINT') rejectPeer();
 * }
 */
export interface FourfoldError extends Error {
  readonly code: ErrorCode;
}

/** Makes an error to throw: a `TypeError` for `INVALID_TYPE`, else an `Error`. */
export function failure(code: ErrorCode, message: string, options?: { cause: unknown }): FourfoldError {
  const Kind = code === 'INVALID_TYPE' ? TypeError : Error;
  return Object.assign(new Kind(message, options), { code });
}

/** The error for a peer's key of this many bytes that key agreement refuses. */
export function invalidPeer(length: number): FourfoldError {
  const expected = 'the compressed or uncompressed encoding of a point of the curve, not of small order';
  return failure('INVALID_POINT', `publicKey (${length} bytes) must be ${expected}`);
}

/** Whether the engine ran out of stack. Each words that in its own way, and none gives a code. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|stack overflow|recursion/i.test(String(error));
}

/** Whether it ran out of memory or of addresses. Firefox throws a bare string for that. */
export function isOutOfMemory(error: unknown): boolean {
  return /out of memory|allocat/i.test(String(error));
}
