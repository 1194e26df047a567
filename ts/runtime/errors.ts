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
  | 'INVALID_SETUP'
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

/** The error for a public key that ECDH refuses. `length` is the key's length in bytes. */
export function invalidPeer(length: number): FourfoldError {
  const expected = 'the compressed or uncompressed encoding of a point of the curve, not of small order';
  return failure('INVALID_POINT', `publicKey (${length} bytes) must be ${expected}`);
}

/** A result that a correctly compiled module cannot give. The guard catches it, so callers see it only as a `cause`. */
export class WrongResult extends Error {}

/** Throws the `WrongResult` of an export that did something impossible. */
export function impossible(): never {
  throw new WrongResult('an export gave an impossible result');
}

/** Whether WebAssembly trapped. This goes by name, since `instanceof` fails across realms. */
export function isTrap(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'RuntimeError' && !isStackOverflow(error);
}

/** Whether the engine ran out of stack. Each engine has its own message for that, and none has an error code. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack|stack overflow|recursion/i.test(String(error));
}

/** Whether the engine ran out of memory or of address space. Firefox throws a bare string for that. */
export function isOutOfMemory(error: unknown): boolean {
  return /out of memory|allocat/i.test(String(error));
}
