// A whole run: the protocols, the papers' methods, a multi-scalar multiplication, then pools of workers. Where native
// code can be timed, that is done before each stage, so that changes in the machine's load affect both sides alike.

import { type Cell, MIN_ROUNDS, measureInSteps, type Step, timerStep } from '../harness.mjs';
import { type BenchRecord, type Figure, figuresOf, today } from '../record.mjs';
import { type Implementation, implementations } from './implementations.js';
import { combine, fetchNative } from './native.js';
import { throughputCells } from './throughput.js';

export interface RunRequest {
  /** How long the rounds of one stage go on. */
  seconds: number;
  moduleUrl: string;
  nativeUrl?: string;
}

export interface Snapshot {
  activity: string;
  fraction: number;
  /** The figures so far. */
  browser: BenchRecord;
  native?: BenchRecord;
  /** Why something could not run here, by its name. */
  skipped: Record<string, string>;
}

/** Drawing competes with the timed code for the processor, so the page redraws seldom, and timing pauses meanwhile. */
const REPORT_MILLISECONDS = 600;
const DRAWING_MILLISECONDS = 60;

/** Where each phase starts and ends, as parts of its stage's share of the progress bar. */
const PHASES: Record<Step['phase'] | 'loading', [number, number]> = {
  loading: [0, 0.15],
  checking: [0.15, 0.4],
  'warming up': [0.4, 0.5],
  timing: [0.5, 1],
};

interface Stage {
  name: string;
  /** The stage's part of the progress bar. */
  span: [number, number];
  implementations: Implementation[];
  seconds: number;
  /** Returns the fields of the record that the stage's figures replace. */
  enter(results: Figure[]): Partial<BenchRecord>;
}

const within = ([start, end]: [number, number], fraction: number) => start + (end - start) * fraction;

function browserName(): string {
  const [, product, version] = /(Firefox|Chrome|Version)\/(\d+)/.exec(navigator.userAgent) ?? [];
  const name = { Firefox: 'Firefox', Chrome: 'Chromium', Version: 'Safari' }[product];
  return name ? `${name} ${version}` : 'An unknown browser';
}

async function* runStage(stage: Stage, snapshot: Snapshot): AsyncGenerator<Snapshot> {
  function advance(phase: keyof typeof PHASES, done: number, detail = '') {
    snapshot.activity = `${stage.name}: ${phase}${detail}`;
    snapshot.fraction = within(stage.span, within(PHASES[phase], done));
  }

  const cells: Cell[] = [];
  for (const [index, { name, prepare }] of stage.implementations.entries()) {
    advance('loading', index / stage.implementations.length);
    yield snapshot;
    try {
      cells.push(...(await prepare()));
    } catch (error) {
      snapshot.skipped[name] = (error as Error).message;
    }
  }
  if (cells.length === 0) return;

  let reported = { at: 0, phase: '' };
  const table = {
    title: stage.name,
    implementations: { 'in this browser': Object.fromEntries(cells.map((cell) => [cell.id, cell])) },
  };
  for await (const { phase, done, results } of measureInSteps([table], { seconds: stage.seconds })) {
    advance(phase, done, results ? `, round ${results[0].rounds}` : '');
    if (results && results[0].rounds >= MIN_ROUNDS) {
      snapshot.browser = { ...snapshot.browser, ...stage.enter(figuresOf(results)) };
    }
    if (phase === reported.phase && performance.now() - reported.at < REPORT_MILLISECONDS) continue;
    yield snapshot;
    if (results) await new Promise((resolve) => setTimeout(resolve, DRAWING_MILLISECONDS));
    reported = { at: performance.now(), phase };
  }
  yield snapshot;
}

export async function* race(
  { seconds, moduleUrl, nativeUrl }: RunRequest,
  isShown: (id: string) => boolean,
): AsyncGenerator<Snapshot> {
  const cores = navigator.hardwareConcurrency;
  const browser: BenchRecord = {
    target: 'wasm',
    runtime: browserName(),
    machine: { cores },
    date: today(),
    timerMicroseconds: Number((timerStep() * 1000).toPrecision(2)),
    results: [],
    throughput: [],
  };
  const snapshot: Snapshot = { activity: '', fraction: 0, browser, skipped: {} };

  const nativeRuns: BenchRecord[] = [];
  async function* runNative() {
    if (!nativeUrl || 'Native code' in snapshot.skipped) return;
    snapshot.activity =
      nativeRuns.length === 0 ? 'Native code: compiling if need be, then timing' : 'Native code: timing';
    yield snapshot;
    try {
      nativeRuns.push(await fetchNative(nativeUrl));
      snapshot.native = combine(nativeRuns);
    } catch (error) {
      snapshot.skipped['Native code'] = (error as Error).message;
    }
  }

  /** Adds figures to the record, in place of any with the same ids. */
  const enter = (results: Figure[]) => ({
    results: [
      ...new Map([...snapshot.browser.results, ...results].map((result) => [result.id, result])).values(),
    ],
  });
  const { protocols, methods, msm } = implementations(moduleUrl, isShown);
  const stages: Stage[] = [
    { name: 'Protocols', span: [0, 0.4], implementations: protocols, seconds, enter },
    { name: 'Methods', span: [0.4, 0.65], implementations: methods, seconds, enter },
    { name: 'Multi-scalar multiplication', span: [0.65, 0.9], implementations: msm, seconds, enter },
    {
      name: 'Workers',
      span: [0.9, 1],
      implementations: [{ name: 'Pools of workers', prepare: () => throughputCells(cores) }],
      seconds: seconds / 2,
      enter: (results) => ({
        throughput: results.map(({ id, ...timing }) => ({ workers: Number(id), ...timing })),
      }),
    },
  ];
  for (const stage of stages) {
    yield* runNative();
    yield* runStage(stage, snapshot);
  }
}
