// Chooses a back end, and compiles it on first use.

import { checkOptions, wrongType } from './arguments.js';
import { failure } from './errors.js';
import { hasFusedMultiplyAdd, hasSimd, isFused } from './probe.js';
import { type Packed, unpack } from './unpack.js';

/** The options of `init`. */
export interface InitOptions<Backend extends string> {
  /** Use this back end, and fail if the engine cannot run it. By default the fastest one is chosen. */
  backend?: Backend;
  /** Use this module, compiled from `fourfold/<entry>/<backend>.wasm`, in place of the embedded bytes. */
  module?: WebAssembly.Module;
}

interface Build {
  backend: string;
  /** The text of the module's `fourfold` section: its name and hash. */
  label: string;
  /** The bytes as text, or on workerd the compiled module. */
  code: Packed | WebAssembly.Module;
}

/** A module's builds, the fastest first. The instance is kept here, so entries with one module share it. */
export interface Embedded {
  name: string;
  builds: Build[];
  active?: { backend: string; module: WebAssembly.Module; instance: unknown };
}

/** Makes an instance of a compiled module, with whatever an entry keeps beside its exports. */
export type Instantiate<Instance> = (module: WebAssembly.Module) => Instance;

export interface Loader<Instance, Backend extends string> {
  /** The instance in use. It may be replaced between calls, so it holds nothing that must last. */
  instance(): Instance;
  init(options?: InitOptions<Backend>): Promise<void>;
  backend(): Backend;
}

/** Asks by shape, since `instanceof` fails across realms. */
function isPacked(code: Build['code']): code is Packed {
  return 'streams' in code;
}

function requireWebAssembly(): void {
  if (typeof WebAssembly === 'undefined') {
    throw failure(
      'UNSUPPORTED_RUNTIME',
      'fourfold needs WebAssembly, which this runtime lacks or has turned off (React Native, a lockdown or ' +
        'JIT-less mode): turn it on, or run this code in a web view or on a server',
    );
  }
}

/** Says why the engine would not compile or instantiate a module that is known to be valid. */
function refusal(name: string, cause: unknown): Error {
  const message = hasSimd()
    ? `the host refused to compile fourfold's WebAssembly (${(cause as Error).message}). Under a Content ` +
      "Security Policy, add 'wasm-unsafe-eval' to script-src; where only synchronous compiling is limited, " +
      `await init() first; on an edge host, pass fourfold/${name}/<backend>.wasm to init({ module })`
    : 'fourfold needs WebAssembly SIMD, which this engine lacks: use Chrome 91, Firefox 89, Safari 16.4, ' +
      'Node 20 or later, on a processor with SSE4.1 or NEON';
  return failure('UNSUPPORTED_RUNTIME', message, { cause });
}

function notFused(): Error {
  const message = "the 'fma' back end needs relaxed SIMD with a fused multiply-add, which this engine lacks";
  return failure('UNSUPPORTED_RUNTIME', `${message}: use the 'simd' back end`);
}

export function createLoader<
  Instance extends { exports: object; interrupted?: boolean },
  Backend extends string,
>(embedded: Embedded, instantiate: Instantiate<Instance>): Loader<Instance, Backend> {
  const { name, builds } = embedded;

  /** Runs a step that the host may forbid. */
  function attempt<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (cause) {
      throw refusal(name, cause);
    }
  }

  function canRun({ backend, code }: Build): boolean {
    if (backend !== 'fma') return true;
    return attempt(() => (isPacked(code) ? hasFusedMultiplyAdd() : isFused(instantiate(code).exports)));
  }

  /** The build that was asked for, else the fastest that the engine can run. */
  function choose(backend?: string): Build {
    const build = builds.find((row) => row.backend === (backend ?? row.backend) && canRun(row));
    if (!build) throw notFused();
    return build;
  }

  function identify(module: WebAssembly.Module, backend?: string): Build {
    let sections: ArrayBuffer[];
    try {
      sections = WebAssembly.Module.customSections(module, 'fourfold');
    } catch {
      throw wrongType('options.module', 'a WebAssembly.Module', module);
    }
    const label = String.fromCharCode(...new Uint8Array(sections[0] ?? []));
    const build = builds.find((row) => row.label === label && row.backend === (backend ?? row.backend));
    if (build) return build;
    const file = `fourfold/${name}/${backend ?? '<backend>'}.wasm`;
    throw failure('INVALID_OPTION', `options.module must be compiled from ${file} of this very release`);
  }

  function activate(backend: string, module: WebAssembly.Module): Instance {
    const instance = attempt(() => instantiate(module));
    // Whichever way an `fma` module came here, it proves itself before it computes anything.
    if (backend === 'fma' && !isFused(instance.exports)) throw notFused();
    embedded.active = { backend, module, instance };
    return instance;
  }

  function load(): Instance {
    requireWebAssembly();
    const { backend, code } = choose();
    return activate(backend, isPacked(code) ? attempt(() => new WebAssembly.Module(unpack(code))) : code);
  }

  function instance(): Instance {
    const { active } = embedded;
    if (active === undefined) return load();
    const current = active.instance as Instance;
    // An export that was cut short may have left its stack in use, or a table half built.
    return current.interrupted ? activate(active.backend, active.module) : current;
  }

  async function init(options: InitOptions<Backend> = {}): Promise<void> {
    checkOptions(options, ['backend', 'module']);
    const { backend, module } = options;
    if (backend !== undefined && !builds.some((row) => row.backend === backend)) {
      const names = builds.map((row) => `'${row.backend}'`).join(' or ');
      throw failure('INVALID_OPTION', `options.backend must be ${names}`);
    }
    requireWebAssembly();
    if (module !== undefined) {
      activate(identify(module, backend).backend, module);
      return;
    }
    const satisfied = () =>
      embedded.active !== undefined && (backend ?? embedded.active.backend) === embedded.active.backend;
    if (satisfied()) return;
    const { backend: chosen, code } = choose(backend);
    const compiled = isPacked(code)
      ? await WebAssembly.compile(unpack(code)).catch((cause) => Promise.reject(refusal(name, cause)))
      : code;
    // A call made in the meantime may have loaded a module already.
    if (!satisfied()) activate(chosen, compiled);
  }

  function backend(): Backend {
    instance();
    return embedded.active?.backend as Backend;
  }

  return { instance, init, backend };
}
