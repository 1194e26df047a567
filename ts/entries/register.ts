// `fourfold/register`, for `node --import` and `bun --preload`: routes the secp256k1 work of the libraries that are
// loaded afterwards to fourfold.

import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import { CANDIDATES, LINK, type Loaded, rewriteFile, rewriteLoaded } from '../accelerator/hooks.js';
import { isAtLeast } from '../accelerator/libraries/edits.js';
import { accessors, createAttach, report } from '../accelerator/link.js';

interface BunBuilder {
  onLoad(options: { filter: RegExp }, load: (file: { path: string }) => object | undefined): void;
}

declare const Bun:
  | {
      version: string;
      semver: { order(first: string, second: string): number };
      plugin(plugin: { name: string; setup(builder: BunBuilder): void }): void;
    }
  | undefined;

const { registerHooks, register, prototype } = Module as unknown as {
  registerHooks?(hooks: {
    load(url: string, context: object, next: (url: string, context: object) => Loaded): Loaded;
  }): void;
  register?(url: URL): void;
  prototype: { _compile(source: string, path: string, ...rest: unknown[]): unknown };
};

const warn = (runtime: string) =>
  process.emitWarning(`fourfold/register needs ${runtime} or later, and has changed nothing.`);

function hookBun(bun: NonNullable<typeof Bun>): void {
  // Before 1.5, a plugin cannot leave a file alone, and a CommonJS file that it loads loses its exports.
  if (!bun.semver || bun.semver.order(bun.version, '1.5.0') < 0) {
    warn('Bun 1.5');
    return;
  }
  bun.plugin({
    name: 'fourfold',
    setup: (builder) =>
      builder.onLoad({ filter: CANDIDATES }, ({ path }) => {
        const contents = rewriteFile(path, () => readFileSync(path, 'utf8'));
        return contents === undefined ? undefined : { contents, loader: 'js' };
      }),
  });
}

/**
 * In earlier releases, a synchronous hook takes `require.cache` and `require.extensions` away from every CommonJS
 * file that is imported.
 */
function hasSoundHooks(): boolean {
  const { node } = process.versions;
  const oldest = { 22: '22.22.3', 24: '24.12.0' }[Number.parseInt(node, 10)];
  return isAtLeast(node, oldest ?? '25.2.0');
}

function hookNode(): void {
  if (registerHooks && hasSoundHooks()) {
    registerHooks({ load: (url, context, next) => rewriteLoaded(url, next(url, context)) });
  } else if (register) {
    // An asynchronous hook sees only ES modules.
    register(new URL('../esm/accelerator/hooks.js', pathToFileURL(__filename)));
    const compile = prototype._compile;
    prototype._compile = function (source, path, ...rest) {
      return compile.call(this, rewriteFile(path, () => source) ?? source, path, ...rest);
    };
  } else {
    warn('Node 20.6');
  }
}

// The WebAssembly is read only once a supported library is used.
const fastPaths =
  typeof Bun === 'undefined' ? './accelerator/fast-paths.js' : '../bun/accelerator/fast-paths.js';
const attach = createAttach(() => require(fastPaths));

// Defining the link fails if fourfold is registered already, or if the global object is frozen.
if (Reflect.defineProperty(globalThis, Symbol.for(LINK), { value: { accessors, attach, report } })) {
  if (typeof Bun === 'undefined') hookNode();
  else hookBun(Bun);
}
