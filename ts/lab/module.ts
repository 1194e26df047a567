// The lab's WebAssembly module. Its exports check their own arguments.

import * as bindings from 'bindings:lab';
import { embedded } from 'embedded:lab';
import { type ErrorCode, failure } from '../runtime/errors.js';
import { createLoader, type InitOptions, type Usable } from '../runtime/loader.js';

const glue: Record<string, CallableFunction> = bindings;

interface Instance extends Usable {
  exports: { memory: WebAssembly.Memory; __wbindgen_start(): void };
}

const loader = createLoader<Instance, 'limb64'>(embedded, () => ({
  imports: { './bindings_bg.js': bindings },
  adopt: ({ exports }) => ({ exports }) as Instance,
}));

/** Optional: compiles the WebAssembly without blocking, or takes a precompiled module. */
export const init: (options?: InitOptions<'limb64'>) => Promise<void> = loader.init;

/** The back end in use. */
export const backend: () => 'limb64' = loader.backend;

/** The instance that wasm-bindgen's glue talks to, and the one whose call has not yet returned. */
let bound: Instance | undefined;
let running: Instance | undefined;

function bind(instance: Instance): void {
  // The glue keeps its views of a memory until they are detached, and growing by nothing detaches them.
  bound?.exports.memory.grow(0);
  bound = instance;
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

/**
 * Calls an export of `wasm/src/lab`, and turns its refusal into an error.
 * @internal
 */
export function call<Result>(name: string, ...values: unknown[]): Result {
  // An argument's getter may call the lab, and must not swap the instance under the outer call.
  const outer = running;
  const instance = outer ?? loader.instance();
  let reply: { Ok: Result } | { Err: { code: ErrorCode; message: string } };
  try {
    running = instance;
    if (instance !== bound) bind(instance);
    reply = glue[name](...values);
  } catch (thrown) {
    // Whatever passes through Rust's frames, such as a stack overflow, leaves their stack and borrows in use.
    instance.interrupted = true;
    throw thrown;
  } finally {
    running = outer;
  }
  if ('Err' in reply) throw failure(reply.Err.code, reply.Err.message);
  return reply.Ok;
}
