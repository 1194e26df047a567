// `fourfold/register`, for `node --import` and `bun --preload`: routes the secp256k1 work of the libraries that are
// loaded afterwards to fourfold.

import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import { CANDIDATES, LINK, type Loaded, rewriteFile, rewriteLoaded } from '../accelerator/hooks.js';
import { accessors, createAttach, report } from '../accelerator/link.js';

interface BunBuilder {
  onLoad(options: { filter: RegExp }, load: (file: { path: string }) => object | undefined): void;
}

declare const Bun: { plugin(plugin: { name: string; setup(builder: BunBuilder): void }): void } | undefined;

const { registerHooks, register, prototype } = Module as unknown as {
  registerHooks?(hooks: {
    load(url: string, context: object, next: (url: string, context: object) => Loaded): Loaded;
  }): void;
  register?(url: URL): void;
  prototype: { _compile(source: string, path: string, ...rest: unknown[]): unknown };
};

function addHooks(): void {
  if (typeof Bun !== 'undefined') {
    Bun.plugin({
      name: 'fourfold',
      setup: (builder) =>
        builder.onLoad({ filter: CANDIDATES }, ({ path }) => {
          const contents = rewriteFile(path, () => readFileSync(path, 'utf8'));
          return contents === undefined ? undefined : { contents, loader: 'js' };
        }),
    });
  } else if (registerHooks) {
    registerHooks({ load: (url, context, next) => rewriteLoaded(url, next(url, context)) });
  } else if (register) {
    // Before Node 22.15, a hook sees only ES modules.
    register(new URL('../esm/accelerator/hooks.js', pathToFileURL(__filename)));
    const compile = prototype._compile;
    prototype._compile = function (source, path, ...rest) {
      return compile.call(this, rewriteFile(path, () => source) ?? source, path, ...rest);
    };
  } else {
    process.emitWarning('fourfold/register needs Node 20.6 or later, and has changed nothing.');
  }
}

// The WebAssembly is read only once a supported library is used.
const attach = createAttach(() => require('../accelerator/fast-paths.js'));

// Defining the link fails if fourfold is registered already, or if the global object is frozen.
if (Reflect.defineProperty(globalThis, Symbol.for(LINK), { value: { accessors, attach, report } }))
  addHooks();
