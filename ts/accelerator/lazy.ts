// What a rewritten library imports where the bundler can split its output. The WebAssembly is a separate chunk,
// which the first call requests. The library answers by itself until that chunk has been compiled.

import type * as FastPaths from './fast-paths.js';
import { createAttach, type Obstacle } from './link.js';

let state: typeof FastPaths | Obstacle | undefined;

async function fetchFastPaths(): Promise<void> {
  const fastPaths = await import('./fast-paths.js').catch((error) => {
    state = { reason: `fourfold's chunk could not be loaded (${error})` };
  });
  if (!fastPaths) return;
  await fastPaths.compile();
  state = fastPaths;
}

export const attach = createAttach(() => {
  if (state === undefined) {
    state = { reason: "fourfold's chunk is still loading" };
    fetchFastPaths();
  }
  return state;
});
