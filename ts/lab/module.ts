// The lab's WebAssembly module. Its exports check their own arguments.

import * as bindings from 'bindings:lab';
import { embedded } from 'embedded:lab';
import { type ErrorCode, failure } from '../runtime/errors.js';
import { createLoader, type InitOptions, type Usable } from '../runtime/loader.js';

const glue: Record<string, CallableFunction> = bindings;

interface Instance extends Usable {
  exports: { memory: WebAssembly.Memory; __wbindgen_start(): void };
  isStarted?: boolean;
}

const loader = createLoader<Instance, 'limb64'>(embedded, () => ({
  imports: { './bindings_bg.js': bindings },
  adopt: ({ exports }) => ({ exports }) as Instance,
}));

/** Compiles the lab without blocking, or takes a precompiled module. Without it, the first call compiles the lab. */
export const init: (options?: InitOptions<'limb64'>) => Promise<void> = loader.init;

/** Returns the name of the back end in use. */
export const backend: () => 'limb64' = loader.backend;

/** The instance that wasm-bindgen's glue talks to. */
let bound: Instance | undefined;
/** The instance of the innermost call that has not returned. It is still running, or the host has terminated it. */
let unfinished: Instance | undefined;

function bind(instance: Instance): void {
  if (instance === bound) return;
  // The glue keeps its views of a memory until they are detached, and growing by nothing detaches them.
  bound?.exports.memory.grow(0);
  glue.__wbg_set_wasm(instance.exports);
  bound = instance;
  if (!instance.isStarted) instance.exports.__wbindgen_start();
  instance.isStarted = true;
}

/**
 * Calls an export of `wasm/src/lab`, and turns its refusal into an error.
 *
 * An exception that passes through Rust's frames leaves their stack and borrows in use, and so does a timeout of
 * Node's `vm`, which runs no `finally`. So an instance counts as interrupted until its call returns, and any call in
 * the meantime gets a new one. That includes a call from the getter of an argument.
 * @internal
 */
export function call<Result>(name: string, ...values: unknown[]): Result {
  const outer = unfinished;
  // No call is running once a microtask does, so an outer call that is left then was terminated.
  if (outer) Promise.resolve().then(() => (unfinished = undefined));
  const instance = loader.instance();
  let reply: { Ok: Result } | { Err: { code: ErrorCode; message: string } };
  try {
    instance.interrupted = true;
    unfinished = instance;
    bind(instance);
    reply = glue[name](...values);
  } finally {
    unfinished = outer;
    if (outer) bind(outer);
  }
  instance.interrupted = false;
  if ('Err' in reply) throw failure(reply.Err.code, reply.Err.message);
  return reply.Ok;
}
