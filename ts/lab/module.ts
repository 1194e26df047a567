// The lab's WebAssembly module. Its exports check their own arguments.

import * as bindings from 'bindings:lab';
import { embedded } from 'embedded:lab';
import { type ErrorCode, failure } from '../errors.js';
import { createLoader, type InitOptions } from '../loader.js';

const loader = createLoader<{ exports: object }, 'limb64'>(embedded, (module) => ({
  exports: bindings.initSync({ module }),
}));

/** Optional: compiles the WebAssembly without blocking, or takes a precompiled module. */
export const init: (options?: InitOptions<'limb64'>) => Promise<void> = loader.init;

/** The back end in use. */
export const backend: () => 'limb64' = loader.backend;

/**
 * Calls into the module, and turns its refusals into errors.
 * @internal
 */
export function call<Result>(run: (exports: typeof bindings) => Result): Result {
  loader.instance();
  try {
    return run(bindings);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { code, message } = thrown as { code: ErrorCode; message: string };
    throw failure(code, message);
  }
}
