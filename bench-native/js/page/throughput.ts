// Cells of the harness in which a pool of workers shares a queue of ECDH operations.

import { type Cell, INPUTS } from '../harness.mjs';
import type { Job } from './throughput-worker.js';

const POOL_SIZES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const LARGEST_POOL = Math.max(...POOL_SIZES);

/** A worker takes the next job when it is free, so a slow core holds up the others for one job at most. */
const JOBS_PER_WORKER = 5;

/** Firefox collects a worker's workers even while it awaits their answers, unless something else holds them. */
let workers: Worker[] = [];

/** The pool sizes to time. They go up to twice the number of cores, to show where the gain ends. */
function poolSizes(cores: number): number[] {
  const sizes = new Set([...POOL_SIZES, cores]);
  return [...sizes].filter((size) => size <= Math.min(2 * cores, LARGEST_POOL)).sort((a, b) => a - b);
}

function ask(worker: Worker, job: Job): Promise<boolean> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message || 'a worker could not start'));
    worker.postMessage(job);
  });
}

function cellOf(pool: Worker[]): Cell {
  const jobs = pool.length * JOBS_PER_WORKER;
  return {
    id: String(pool.length),
    asynchronous: true,
    operations: jobs * INPUTS,
    run() {
      let left = jobs;
      return Promise.all(
        pool.map(async (worker) => {
          while (left-- > 0) await ask(worker, 'run');
        }),
      );
    },
    check: async () => (await Promise.all(pool.map((worker) => ask(worker, 'check')))).every(Boolean),
  };
}

/** One cell for each pool size, with that size as its id. The pool ends with the worker that calls this. */
export async function throughputCells(cores: number): Promise<Cell[]> {
  const sizes = poolSizes(cores);
  workers = Array.from(
    { length: Math.max(...sizes) },
    () => new Worker(new URL('./throughput-worker.ts', import.meta.url), { type: 'module' }),
  );
  await Promise.all(workers.map((worker) => ask(worker, 'run')));
  return sizes.map((size) => cellOf(workers.slice(0, size)));
}
