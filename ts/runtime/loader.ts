// Chooses a back end, compiles it on first use, and replaces an instance that can no longer be trusted.

import { checkOptions, wrongType } from './arguments.js';
import { failure, isStackOverflow } from './errors.js';
import { hasFusedMultiplyAdd, isFused } from './probe.js';
import { engineFault, notFused, refusal, requireWebAssembly } from './refusals.js';
import { type Packed, unpack } from './unpack.js';

/** The options of `init`. */
export interface InitOptions<Backend extends string> {
  /** Use this back end, and fail if the engine cannot run it, or runs it wrongly. By default the fastest one is chosen. */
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

/** What an entry keeps of an instance. */
export interface Usable {
  exports: object;
  /** Whether a call was cut short, and may have left a stack in use, a slot full or a table half built. */
  interrupted?: boolean;
}

/** A module's builds, the fastest first. The loader's state is kept here, so entries with one module share it. */
export interface Embedded {
  name: string;
  builds: Build[];
  active?: { backend: string; module: WebAssembly.Module; instance: Usable };
  /** Whether `init` chose the back end or the module, so that no other may take its place. */
  fixed?: boolean;
  /** The back ends that gave a wrong result, in order. */
  disabled?: string[];
  /** How the last did. An error holds on to its instance's memory, so no earlier one is kept. */
  fault?: { backend: string; cause: unknown };
}

/** The imports of one new instance, and what the entry makes of it. */
export interface Link<Instance> {
  imports: WebAssembly.Imports;
  adopt(instance: WebAssembly.Instance): Instance;
}

export interface Loader<Instance, Backend extends string> {
  /** The instance in use. It may be replaced between calls, so it holds nothing that must last. */
  instance(): Instance;
  /** Gives up the back end in use. Only `init` with a back end or a module brings it back. */
  disable(cause: unknown): void;
  /** How many times that has happened. */
  faults(): number;
  init(options?: InitOptions<Backend>): Promise<void>;
  backend(): Backend;
}

/** Asks by shape, since `instanceof` fails across realms. */
function isPacked(code: Build['code']): code is Packed {
  return 'streams' in code;
}

export function createLoader<Instance extends Usable, Backend extends string>(
  embedded: Embedded,
  link: () => Link<Instance>,
): Loader<Instance, Backend> {
  const { name, builds } = embedded;
  embedded.disabled ??= [];
  const { disabled } = embedded;

  function refuse(cause: unknown): never {
    throw refusal(name, cause);
  }

  /** Runs a step that the host may forbid. */
  function attempt<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (cause) {
      refuse(cause);
    }
  }

  function canRun({ backend, code }: Build): boolean {
    if (backend !== 'fma') return true;
    return attempt(() =>
      isPacked(code)
        ? hasFusedMultiplyAdd()
        : isFused(new WebAssembly.Instance(code, link().imports).exports),
    );
  }

  /** The fastest build that the engine can run, and has not run wrongly. */
  function fastest(): Build {
    const isTrusted = (row: Build) => !embedded.fixed && !disabled.includes(row.backend);
    const build = builds.find((row) => isTrusted(row) && canRun(row));
    if (build) return build;
    throw embedded.fault ? engineFault(embedded.fault) : notFused();
  }

  function named(backend: string): Build {
    const build = builds.find((row) => row.backend === backend) as Build;
    if (!canRun(build)) throw notFused();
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
    if (build) return { ...build, code: module };
    const file = `fourfold/${name}/${backend ?? '<backend>'}.wasm`;
    throw failure('INVALID_OPTION', `options.module must be compiled from ${file} of this very release`);
  }

  function activate(
    backend: string,
    module: WebAssembly.Module,
    { adopt }: Link<Instance>,
    made: WebAssembly.Instance,
  ): Instance {
    // Whichever way an `fma` module came here, it proves itself before it computes anything.
    if (backend === 'fma' && !isFused(made.exports)) throw notFused();
    const instance = adopt(made);
    embedded.active = { backend, module, instance };
    return instance;
  }

  function start(backend: string, module: WebAssembly.Module): Instance {
    const linked = link();
    return activate(
      backend,
      module,
      linked,
      attempt(() => new WebAssembly.Instance(module, linked.imports)),
    );
  }

  function load(): Instance {
    requireWebAssembly();
    const { backend, code } = fastest();
    try {
      return start(backend, isPacked(code) ? attempt(() => new WebAssembly.Module(unpack(code))) : code);
    } catch (error) {
      throw !embedded.fault || isStackOverflow(error) ? error : engineFault(embedded.fault);
    }
  }

  function instance(): Instance {
    const { active } = embedded;
    if (active === undefined) return load();
    return active.instance.interrupted ? start(active.backend, active.module) : (active.instance as Instance);
  }

  function disable(cause: unknown): void {
    embedded.fault = { backend: embedded.active?.backend as string, cause };
    disabled.push(embedded.fault.backend);
    embedded.active = undefined;
  }

  /** Whether an instance is ready on this back end, or on any. */
  function isReady(backend?: string): boolean {
    const { active } = embedded;
    return (
      active !== undefined && !active.instance.interrupted && (backend ?? active.backend) === active.backend
    );
  }

  /** The build that `init` is to start. An interrupted instance is renewed from its own module. */
  function choose({ backend, module }: InitOptions<Backend>): Pick<Build, 'backend' | 'code'> {
    const { active } = embedded;
    if (module !== undefined) return identify(module, backend);
    if (backend !== undefined) return named(backend);
    return active ? { backend: active.backend, code: active.module } : fastest();
  }

  async function init(options: InitOptions<Backend> = {}): Promise<void> {
    checkOptions(options, ['backend', 'module']);
    const { backend, module } = options;
    if (backend !== undefined && !builds.some((row) => row.backend === backend)) {
      const names = builds.map((row) => `'${row.backend}'`).join(' or ');
      throw failure('INVALID_OPTION', `options.backend must be ${names}`);
    }
    requireWebAssembly();
    if (module !== undefined || !isReady(backend)) {
      const { backend: chosen, code } = choose({ backend, module });
      const compiled = isPacked(code) ? await WebAssembly.compile(unpack(code)).catch(refuse) : code;
      const linked = link();
      const made = await WebAssembly.instantiate(compiled, linked.imports).catch(refuse);
      // A call made in the meantime may have loaded a module already.
      if (module !== undefined || !isReady(backend)) activate(chosen, compiled, linked, made);
    }
    embedded.fixed ||= backend !== undefined || module !== undefined;
  }

  function backend(): Backend {
    instance();
    return embedded.active?.backend as Backend;
  }

  return { instance, disable, faults: () => disabled.length, init, backend };
}
