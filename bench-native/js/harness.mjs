// Times implementations against each other, in Node, a page or a worker.
//
// A suite exports `tables({ runtime })`, which prepares inputs and resolves to an array of Table. It may also export
// `runtimes`, the names of the runtimes that it can run in. A suite that measures in another way exports
// `report({ quick })` instead, and prints its own results.
//
// Machines are noisy, so the cells of all tables are interleaved in rounds, a few milliseconds each, and a ratio is
// the median of the ratios within each round.

/**
 * @typedef {object} Cell One operation of one implementation.
 * @property {(index: number) => any} run Runs the operation on input `index`, which is below INPUTS.
 * @property {(result: any, index: number) => boolean | Promise<boolean>} check Whether `result` is the right one
 *   for input `index`.
 * @property {string} [id] The cell's id in a record. The default is `title/operation/implementation`.
 * @property {boolean} [asynchronous] Whether `run` returns a promise, which is awaited before the next call.
 * @property {number} [operations] How many operations one call of `run` does, if it works on a batch.
 *
 * @typedef {object} Table Implementations of the same operations, to be compared.
 * @property {string} title
 * @property {Record<string, Record<string, Cell>>} implementations The cells, by implementation and then by
 *   operation. Ours comes first.
 * @property {string} [baseline] The implementation whose time is divided by that of each other one.
 * @property {Record<string, number>} [targets] For each operation, the least ratio that the first implementation
 *   should reach.
 *
 * @typedef {object} Timing What was measured for one cell.
 * @property {string} id
 * @property {number} microseconds The time of one operation, as the median over the rounds.
 * @property {number} spread Half the interquartile range, as a fraction of the median. It is never less than the
 *   timer's resolution allows.
 * @property {number} [ratio] How many times as fast the cell is as the baseline's.
 *
 * @typedef {Omit<Table, 'implementations'>
 *   & { rounds: number, implementations: Record<string, Record<string, Timing>> }} Result A table with its timings.
 *
 * @typedef {object} Settings
 * @property {number} [seconds] How long the rounds go on.
 * @property {number} [turnMilliseconds] How long a cell runs in each round. The default suits the timer's resolution.
 * @property {(results: Result[], done: number) => void | Promise<void>} [onRound] Called after each round with the
 *   results so far.
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Step The progress of a measurement.
 * @property {'checking' | 'warming up' | 'timing'} phase
 * @property {number} done The part of the phase that is done, from 0 to 1.
 * @property {Result[]} [results] The results so far, once timing has begun.
 */

/** The number of distinct inputs, enough that no branch predictor learns them. */
export const INPUTS = 256;

/** The fewest rounds from which a spread can be estimated. */
export const MIN_ROUNDS = 5;
/** The time allowed for checking one cell. A slow cell is checked on as many inputs as fit, and on at least two. */
const CHECK_MILLISECONDS = 60;
const WARM_UP_TURNS = 4;
/** A single call that takes longer than this has been optimised by the time that it has been checked. */
const SELF_WARMING_MILLISECONDS = 500;
const SHORTEST_TURN_MILLISECONDS = 3;

/**
 * @template Input
 * @param {(index: number) => Input} make
 */
export function inputs(make) {
  return Array.from({ length: INPUTS }, (_, index) => make(index));
}

/** @param {number} length */
export function randomBytes(length) {
  return crypto.getRandomValues(new Uint8Array(length));
}

/**
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 */
export function equalBytes(a, b) {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/**
 * @param {number[]} values
 * @param {number} fraction
 */
export function quantile(values, fraction) {
  return [...values].sort((a, b) => a - b)[Math.round((values.length - 1) * fraction)];
}

/** The step of `performance.now()` in milliseconds. Browsers coarsen it to anything from 0.005 to 100. */
export function timerStep() {
  const step = () => {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    return now - start;
  };
  return quantile(Array.from({ length: 5 }, step), 0.5);
}

/**
 * The length of a turn in milliseconds: twenty steps of the timer, or as few as five on a timer so coarse that a run
 * would otherwise take many minutes.
 * @param {number} step
 */
function turnFor(step) {
  return Math.max(SHORTEST_TURN_MILLISECONDS, Math.min(20 * step, 40), 5 * step);
}

class Runner {
  /** @type {number[]} Microseconds for one operation, in each round. */
  samples = [];
  #cell;
  #name;
  #calls = 1;
  #next = 0;
  /** The shortest time that one call took while the cell was checked, in milliseconds. */
  #quickestCall = Infinity;

  /**
   * @param {Cell} cell
   * @param {string} name
   */
  constructor(cell, name) {
    this.#cell = cell;
    this.#name = name;
  }

  async check() {
    const { run, check } = this.#cell;
    const deadline = performance.now() + CHECK_MILLISECONDS;
    for (let index = 0; index < INPUTS && (index < 2 || performance.now() < deadline); index++) {
      const start = performance.now();
      const result = await run(index);
      this.#quickestCall = Math.min(this.#quickestCall, performance.now() - start);
      if (!(await check(result, index))) throw new Error(`${this.#name} is wrong on input ${index}`);
    }
  }

  /** @returns {Promise<number>} The milliseconds that the turn took. */
  async #turn() {
    const { run, asynchronous } = this.#cell;
    const end = this.#next + this.#calls;
    const calls = () => {
      for (let index = this.#next; index < end; index++) run(index % INPUTS);
    };
    // V8 spills vectors wherever the stack happens to stand, and across the edge of a page that costs up to a
    // quarter. Unused arguments move the stack, alike for every cell of a round.
    const padding = new Array((this.samples.length * 197) % 512).fill(0);
    const start = performance.now();
    if (asynchronous) for (let index = this.#next; index < end; index++) await run(index % INPUTS);
    else Reflect.apply(calls, undefined, padding);
    this.#next = end % INPUTS;
    return performance.now() - start;
  }

  /**
   * Doubles the number of calls until a turn lasts at least half of `milliseconds`, and returns how long that turn
   * took. A stall during the warm-up may have left too few calls for the timer to measure.
   * @param {number} milliseconds
   */
  async #fullTurn(milliseconds) {
    let elapsed = await this.#turn();
    for (; elapsed < milliseconds / 2; elapsed = await this.#turn()) this.#calls *= 2;
    return elapsed;
  }

  /**
   * Takes a turn that is not recorded, and sets the number of calls so that the next lasts `milliseconds`.
   * @param {number} milliseconds
   */
  async warmUp(milliseconds) {
    if (this.#quickestCall > SELF_WARMING_MILLISECONDS) return;
    const elapsed = await this.#fullTurn(milliseconds);
    this.#calls = Math.ceil((this.#calls * milliseconds) / elapsed);
  }

  /** @param {number} milliseconds */
  async sample(milliseconds) {
    const elapsed = await this.#fullTurn(milliseconds);
    this.samples.push((elapsed * 1000) / (this.#calls * (this.#cell.operations ?? 1)));
  }
}

/**
 * @template From, To
 * @param {Record<string, Record<string, From>>} grid
 * @param {(value: From, implementation: string, operation: string) => To} map
 * @returns {Record<string, Record<string, To>>}
 */
function mapGrid(grid, map) {
  return Object.fromEntries(
    Object.entries(grid).map(([implementation, row]) => [
      implementation,
      Object.fromEntries(
        Object.entries(row).map(([name, value]) => [name, map(value, implementation, name)]),
      ),
    ]),
  );
}

/**
 * @param {Runner} runner
 * @param {Runner | undefined} baseline
 * @param {number} leastSpread
 * @returns {Omit<Timing, 'id'>}
 */
function summarise({ samples }, baseline, leastSpread) {
  const microseconds = quantile(samples, 0.5);
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / microseconds;
  const ratios = baseline?.samples.map((time, round) => time / samples[round]);
  return { microseconds, spread: Math.max(spread, leastSpread), ratio: ratios && quantile(ratios, 0.5) };
}

/**
 * Checks every cell's results, warms up, and times, pausing after each step.
 * @param {Table[]} tables
 * @param {Pick<Settings, 'seconds' | 'turnMilliseconds'>} [settings]
 * @returns {AsyncGenerator<Step>}
 */
export async function* measureInSteps(tables, { seconds = 8, turnMilliseconds } = {}) {
  const step = timerStep();
  turnMilliseconds ??= turnFor(step);
  // On a coarse timer every round may read the same, which does not make it exact.
  const leastSpread = step / 2 / turnMilliseconds;
  const grids = tables.map(({ title, implementations }) =>
    mapGrid(
      implementations,
      (cell, implementation, operation) => new Runner(cell, `${title}: ${implementation}, ${operation}`),
    ),
  );
  const runners = grids.flatMap(Object.values).flatMap(Object.values);
  for (const [index, runner] of runners.entries()) {
    yield { phase: 'checking', done: index / runners.length };
    await runner.check();
  }
  for (let turn = 0; turn < WARM_UP_TURNS; turn++) {
    yield { phase: 'warming up', done: turn / WARM_UP_TURNS };
    for (const runner of runners) await runner.warmUp(turnMilliseconds);
    // Engines install optimised code between tasks.
    await new Promise((resolve) => setTimeout(resolve, 10));
  }

  let rounds = 0;
  const results = () =>
    tables.map((table, index) => {
      const baseline = grids[index][table.baseline ?? ''];
      const implementations = mapGrid(grids[index], (runner, implementation, operation) => ({
        id:
          table.implementations[implementation][operation].id ??
          `${table.title}/${operation}/${implementation}`,
        ...summarise(runner, baseline?.[operation], leastSpread),
      }));
      return { ...table, rounds, implementations };
    });
  const start = performance.now();
  const done = () => Math.min(rounds / MIN_ROUNDS, (performance.now() - start) / 1000 / seconds, 1);
  while (done() < 1) {
    for (const runner of runners) await runner.sample(turnMilliseconds);
    // The order alternates, so that no cell always runs after the same neighbour.
    runners.reverse();
    rounds++;
    yield { phase: 'timing', done: done(), results: results() };
  }
}

/**
 * Checks, warms up and times the tables, and returns the final results.
 * @param {Table[]} tables
 * @param {Settings} [settings]
 */
export async function measure(tables, { onRound, signal, ...settings } = {}) {
  /** @type {Result[]} */
  let latest = [];
  for await (const { results, done } of measureInSteps(tables, settings)) {
    signal?.throwIfAborted();
    if (!results) continue;
    latest = results;
    await onRound?.(results, done);
  }
  return latest;
}
