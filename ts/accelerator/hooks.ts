// The load hooks of `fourfold/register`.

import { fileURLToPath } from 'node:url';
import { type Binder, CANDIDATES, createRewriter } from './rewrite.js';

export { CANDIDATES };

/** The key of the global symbol under which `fourfold/register` publishes what the rewritten files use. */
export const LINK = 'fourfold.link';

// A global spares the library an import of fourfold, which strict installers would refuse. The thread that runs
// asynchronous hooks has no such global, and a library that is loaded there runs its own code.
const bind: Binder = (name) =>
  `var __${name} = globalThis[Symbol.for('${LINK}')]?.${name} ?? ${name === 'accessors' ? 'new WeakMap()' : '(() => {})'};`;

const rewrite = createRewriter();

/** The new source of the file at this path, or undefined if it stays as it is. */
export const rewriteFile = (path: string, readSource: () => string): string | undefined =>
  CANDIDATES.test(path) ? rewrite(path, readSource, bind) : undefined;

/** What Node's load hooks pass along. */
export interface Loaded {
  source?: string | ArrayBuffer | Uint8Array | null;
}

/** Rewrites the result of the next load hook. */
export function rewriteLoaded(url: string, loaded: Loaded): Loaded {
  const { source } = loaded;
  if (!source || !url.startsWith('file:')) return loaded;
  const readSource = () => (typeof source === 'string' ? source : new TextDecoder().decode(source));
  const rewritten = rewriteFile(fileURLToPath(url), readSource);
  return rewritten === undefined ? loaded : { ...loaded, source: rewritten };
}

/** The asynchronous hook for `module.register`, which runs it on a thread of its own. */
export async function load(
  url: string,
  context: object,
  next: (url: string, context: object) => Promise<Loaded>,
) {
  return rewriteLoaded(url, await next(url, context));
}
