// Chooses a back end, compiles it on first use, and replaces an instance that can no longer be trusted.

import { checkOptions, wrongType } from './arguments.js';
import { failure, isStackOverflow } from './errors.js';
import { hasFusedMultiplyAdd, hasWideArithmetic, isFused } from './probe.js';
import { engineFault, notFused, notWide, refusal, requireWebAssembly } from './refusals.js';
import { type Packed, unpack } from './unpack.js';

/** The options of `init`. */
export interface InitOptions<Backend extends string> {
  /** Use this back end, and fail if the engine cannot run it, or runs it wrongly. By default the fastest one is chosen. */
  backend?: Backend;
  /** Use this module, compiled from `fourfold/<entry>/<backend>.wasm`, in place of the embedded bytes. */
  module?: WebAssembly.Module;
}

/** Bytes that are packed as text, or for `wide` in Bun a function that decodes them. */
type Encoded = Packed | (() => Uint8Array<ArrayBuffer>);

interface Build {
  backend: string;
  /** The text of the module's `fourfold` section: its name and hash. */
  label: string;
  /** The module's bytes as text, or on workerd the compiled module. */
  code: Encoded | WebAssembly.Module;
}

/** A build as an entry lists it. Outside Bun, `wide` has no code, and is listed so that `init` recognises its module. */
type Listed = Omit<Build, 'code'> & Partial<Build>;

/** What an entry keeps of an instance. */
export interface Usable {
  exports: object;
  /** Whether a call was cut short, and may have left a stack in use, a slot full or a table half built. */
  interrupted?: boolean;
}

/** A module's builds, the fastest first. The loader's state is kept here, so entries with one module share it. */
export interface Embedded {
  name: string;
  builds: Listed[];
  /** The instance in use, its module, and how many earlier instances of that module have trapped. */
  active?: { backend: string; module: WebAssembly.Module; instance: Usable; traps: number };
  /** Whether `init` chose the back end or the module, so that no other may take its place. */
  fixed?: boolean;
  /** The back ends that are no longer chosen, because they proved faulty. */
  disabled?: string[];
  /** The latest fault, and how many there have been. An error keeps its instance's memory alive, so only one is kept. */
  fault?: { backend: string; cause: unknown; count: number };
}

/** The imports of one new instance, and the function that wraps that instance for its entry. */
export interface Link<Instance> {
  imports: WebAssembly.Imports;
  adopt(instance: WebAssembly.Instance): Instance;
}

export interface Loader<Instance, Backend extends string> {
  /** The instance in use. It may be replaced between calls, so it holds nothing that must last. */
  instance(): Instance;
  /** Records that the instance in use has trapped. It is replaced, and after too many traps its back end is disabled. */
  reportTrap(cause: unknown): void;
  /** Disables the back end in use. Only `init` with a back end or a module brings it back. */
  disable(cause: unknown): void;
  /** How many faults `reportTrap` and `disable` have recorded. */
  faults(): number;
  init(options?: InitOptions<Backend>): Promise<void>;
  backend(): Backend;
}

/**
 * How many traps of a back end are answered with a fresh instance. An engine can trap once as it installs optimised
 * code, and be right afterwards. The count is never reset, so a fault that keeps coming back disables the back end.
 */
const RETRIES = 3;

/** Tells bytes from a compiled module by their shape, since `instanceof` fails across realms. */
function isEncoded(code: Build['code']): code is Encoded {
  return typeof code === 'function' || 'streams' in code;
}

const decode = (code: Encoded) => (typeof code === 'function' ? code() : unpack(code));

/** Compiles and instantiates in one call, because Next.js refuses to build a middleware that names the compiling call. */
async function instantiate(
  code: Build['code'],
  imports: WebAssembly.Imports,
): Promise<WebAssembly.WebAssemblyInstantiatedSource> {
  if (isEncoded(code)) return WebAssembly.instantiate(decode(code), imports);
  return { module: code, instance: await WebAssembly.instantiate(code, imports) };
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

  /** Runs a step that the host may forbid, and turns its error into one that names the remedy. */
  function attempt<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (cause) {
      refuse(cause);
    }
  }

  function canRun(build: Listed): build is Build {
    const { backend, code } = build;
    if (code === undefined) return false;
    if (backend === 'wide') return hasWideArithmetic();
    if (backend !== 'fma') return true;
    return attempt(() =>
      isEncoded(code)
        ? hasFusedMultiplyAdd()
        : isFused(new WebAssembly.Instance(code, link().imports).exports),
    );
  }

  /** The fastest build that the engine can run, and has not run wrongly. */
  function fastest(): Build {
    const isTrusted = (row: Listed) => !embedded.fixed && !disabled.includes(row.backend);
    const build = builds.filter(isTrusted).find(canRun);
    if (build) return build;
    throw embedded.fault ? engineFault(embedded.fault) : notFused();
  }

  function named(backend: string): Build {
    const build = builds.find((row) => row.backend === backend) as Listed;
    if (!canRun(build)) throw backend === 'wide' ? notWide(name) : notFused();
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
    traps: number,
  ): Instance {
    // However an `fma` module was chosen, its multiply-add is tested before it computes anything.
    if (backend === 'fma' && !isFused(made.exports)) throw notFused();
    const instance = adopt(made);
    embedded.active = { backend, module, instance, traps };
    return instance;
  }

  function start(backend: string, module: WebAssembly.Module, traps = 0): Instance {
    const linked = link();
    return activate(
      backend,
      module,
      linked,
      attempt(() => new WebAssembly.Instance(module, linked.imports)),
      traps,
    );
  }

  function load(): Instance {
    requireWebAssembly();
    const { backend, code } = fastest();
    try {
      return start(backend, isEncoded(code) ? attempt(() => new WebAssembly.Module(decode(code))) : code);
    } catch (error) {
      throw !embedded.fault || isStackOverflow(error) ? error : engineFault(embedded.fault);
    }
  }

  function instance(): Instance {
    const { active } = embedded;
    if (active === undefined) return load();
    return active.instance.interrupted
      ? start(active.backend, active.module, active.traps)
      : (active.instance as Instance);
  }

  function recordFault(cause: unknown): NonNullable<Embedded['active']> {
    const active = embedded.active as NonNullable<Embedded['active']>;
    embedded.fault = { backend: active.backend, cause, count: (embedded.fault?.count ?? 0) + 1 };
    return active;
  }

  function disable(cause: unknown): void {
    disabled.push(recordFault(cause).backend);
    embedded.active = undefined;
  }

  function reportTrap(cause: unknown): void {
    if (embedded.active?.traps === RETRIES) disable(cause);
    else recordFault(cause).traps++;
  }

  /** Whether an instance is ready on the given back end, or on any if none is given. */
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
    const isFixing = backend !== undefined || module !== undefined;
    while (module !== undefined || !isReady(backend)) {
      const { backend: chosen, code } = choose({ backend, module });
      const linked = link();
      const made = await instantiate(code, linked.imports).catch(refuse);
      // In the meantime a call may have loaded a module, or have disabled the back end that was chosen.
      if (module === undefined && isReady(backend)) break;
      if (!isFixing && choose({}).backend !== chosen) continue;
      activate(chosen, made.module, linked, made.instance, isFixing ? 0 : (embedded.active?.traps ?? 0));
      break;
    }
    embedded.fixed ||= isFixing;
  }

  function backend(): Backend {
    instance();
    return embedded.active?.backend as Backend;
  }

  return { instance, reportTrap, disable, faults: () => embedded.fault?.count ?? 0, init, backend };
}
