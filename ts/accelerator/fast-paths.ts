// The functions that rewritten libraries call. Each returns undefined to decline a call, and the library then runs
// its own code.

import type { FourfoldError } from '../runtime/errors.js';
import { backend, init } from '../secp256k1/module.js';
import { type AddonContext, addonPaths } from './fast-paths/addon.js';
import { type NobleContext, noblePaths } from './fast-paths/noble.js';
import { type TinyContext, tinyPaths } from './fast-paths/tiny-secp256k1.js';
import type { Obstacle } from './link.js';

/** What a library tells about itself when it is loaded. */
export type Context = NobleContext | AddonContext | TinyContext;
export type { NobleContext };

type FastPath = (...args: never[]) => unknown;

/** Set once WebAssembly has proved unavailable or faulty. From then on every call is declined. */
let cause: FourfoldError | undefined;

/** Records an error that means WebAssembly cannot be used, and throws any other. */
function giveUp(error: unknown): undefined {
  const code = (error as FourfoldError | undefined)?.code;
  if (code !== 'UNSUPPORTED_RUNTIME' && code !== 'ENGINE_FAULT') throw error;
  cause = error as FourfoldError;
}

function withFallback(path: FastPath): FastPath {
  return (...args) => {
    if (cause) return undefined;
    try {
      return path(...args);
    } catch (error) {
      return giveUp(error);
    }
  };
}

/** Compiles the WebAssembly without blocking. */
export const compile = (): Promise<void> => init().catch(giveUp);

/** Why the fast paths decline every call, if they do. It compiles the WebAssembly if no call has yet. */
export function obstacle(): Obstacle | undefined {
  withFallback(backend)();
  return cause && { reason: cause.message, cause };
}

function pathsOf(context: Context): Record<string, FastPath> {
  if (context.kind === 'noble') return noblePaths(context);
  return context.kind === 'addon' ? addonPaths(context) : tinyPaths(context);
}

/** The fast paths for one copy of a library, by name. */
export function fastPathsFor(context: Context): object {
  return Object.fromEntries(
    Object.entries(pathsOf(context)).map(([name, path]) => [name, withFallback(path)]),
  );
}
