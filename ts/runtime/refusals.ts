// The errors for a module that cannot run on this host. Each names the reason and the remedy.

import { failure, isOutOfMemory, isStackOverflow } from './errors.js';
import { hasSimd } from './probe.js';

export function requireWebAssembly(): void {
  if (typeof WebAssembly === 'undefined') {
    throw failure(
      'UNSUPPORTED_RUNTIME',
      'fourfold needs WebAssembly, which this runtime lacks or has turned off (React Native, a lockdown or ' +
        'JIT-less mode): turn it on, or run this code in a web view or on a server',
    );
  }
}

function reasonAndRemedy(name: string, cause: unknown): string {
  const { message = cause } = cause as Error;
  if (isOutOfMemory(cause)) {
    return (
      `the host has no room for fourfold's WebAssembly memory (${message}). It is under 4 MB, but an engine ` +
      'reserves some 10 GB of addresses for it: raise ulimit -v, or start Node with --disable-wasm-trap-handler'
    );
  }
  if (!hasSimd()) {
    return (
      'fourfold needs WebAssembly SIMD, which this engine lacks or has turned off, as WebKit does when its JIT is ' +
      'off: turn the JIT on, or use Chrome 96, Firefox 90, Safari 16.4, Node 20 or later, on a processor with ' +
      'SSE4.1 (AVX in WebKit) or NEON'
    );
  }
  return (
    `the host refused to compile fourfold's WebAssembly (${message}). Under a Content Security Policy, add ` +
    "'wasm-unsafe-eval' to script-src; where only synchronous compiling is limited, await init() first; on an " +
    `edge host, pass fourfold/${name}/<backend>.wasm to init({ module })`
  );
}

/** The error for a valid module that would not compile or instantiate. A stack overflow is passed on unchanged. */
export function refusal(name: string, cause: unknown): unknown {
  if (isStackOverflow(cause)) return cause;
  return failure('UNSUPPORTED_RUNTIME', reasonAndRemedy(name, cause), { cause });
}

export function notFused(): Error {
  const message = "the 'fma' back end needs relaxed SIMD with a fused multiply-add, which this engine lacks";
  return failure('UNSUPPORTED_RUNTIME', `${message}: use the 'simd' back end`);
}

export function notWide(name: string): Error {
  const message = "the 'wide' back end needs an engine with wide arithmetic, and is embedded only for Bun";
  return failure(
    'UNSUPPORTED_RUNTIME',
    `${message}: elsewhere, pass fourfold/${name}/wide.wasm to init({ module })`,
  );
}

export function engineFault({ backend, cause }: { backend: string; cause: unknown }): Error {
  const message =
    `this engine computed a wrong result on the '${backend}' back end, and no other can take its place: ` +
    'use another release of the runtime, and distrust the results of the last few calls';
  return failure('ENGINE_FAULT', message, { cause });
}
