// Compiles several modules at once, one on each core. Link-time optimisation keeps each compiler on a single core.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { cargoEnvironment } from './compile.mjs';
import { needRust } from './setup.mjs';
import { compile, isFinished } from './store.mjs';

/** @typedef {{ module: string, backend: string }} Build */

/**
 * Brings these builds up to date in target/modules, and ends the script if one of them fails.
 * @param {Build[]} builds They start in this order, so the slowest should be first.
 * @param {import('./store.mjs').Options} options
 */
export async function compileAll(builds, options) {
  /** @type {Map<string, Build[]>} Builds that share a target folder write the same file, so they run in sequence. */
  const queues = new Map();
  for (const { module, backend } of builds) {
    if (isFinished(module, backend, options)) {
      compile(module, backend, options);
      continue;
    }
    const folder = cargoEnvironment(module, backend).CARGO_TARGET_DIR;
    queues.set(folder, [...(queues.get(folder) ?? []), { module, backend }]);
  }
  // Rust is installed before the workers start, so that no two of them install it at once.
  if (queues.size > 0) needRust();

  const waiting = [...queues.values()];
  let failed = false;
  async function work() {
    while (waiting.length > 0 && !failed) {
      const worker = new Worker(new URL(import.meta.url), {
        workerData: { queue: waiting.shift(), options },
      });
      const [status] = await once(worker, 'exit');
      failed ||= status !== 0;
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed) process.exit(1);
}

if (!isMainThread) {
  for (const { module, backend } of workerData.queue) compile(module, backend, workerData.options);
}
