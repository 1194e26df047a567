// Benchmark files: the present format, and every format that a release has written.

import { describe, expect, test } from 'vitest';
import { figuresOf, formatFile, parseFile } from '../../bench-native/js/record.mjs';

const results = [{ id: 'ted127/protocol/ecdh/fma', nanoseconds: 20_000, spread: 0.02 }];
const throughput = [{ workers: 2, nanoseconds: 10_000, spread: 0.1 }];
const machine = { cpu: 'Test CPU', cores: 8, os: 'linux', architecture: 'x86_64' };
const runtime = 'rustc 1.96.0';

/** Reads a file, and checks that writing and reading it again changes nothing. */
function read(file) {
  const contents = parseFile(JSON.stringify(file));
  const written = formatFile(contents);
  expect(JSON.parse(written)).toEqual({ format: 'fourfold-bench', version: 2, ...contents });
  expect(parseFile(written)).toEqual(contents);
  return contents;
}

test("the harness's tables become a record, in which a cell of two tables is listed once", () => {
  const table = {
    implementations: { ours: { ECDH: { id: results[0].id, microseconds: 20.0004, spread: 0.0201 } } },
  };
  const record = { target: 'wasm', runtime: 'node24', machine, results: figuresOf([table, table]) };
  expect(parseFile(formatFile({ sameMachine: true, records: [record] })).records).toEqual([
    { ...record, results },
  ]);
});

// 2e031a3 wrote only the old names of a record's fields, and d67395f wrote the new names beside them.
describe.each([
  ['2e031a3', { compiler: runtime }, {}],
  ['d67395f', { compiler: runtime, runtime }, { runtime: 'Firefox 153', machine: { cores: 4 } }],
])('a file of %s opens whole', (_, nativeNames, browserNames) => {
  const timed = { date: '2026-12-25', timerMicroseconds: 20, results, throughput };
  const pageFile = (sameMachine, commit) => ({
    format: 'fourfold-bench-page',
    version: 1,
    sameMachine,
    browser: { browser: 'Firefox 153', cores: 4, ...browserNames, ...timed },
    native: { machine, ...nativeNames, commit, results },
  });

  test('from bench-native', () => {
    const label = { curve: 'gls1271', kind: 'field', name: 'add', implementation: 'assembly', threads: 1 };
    const figures = { nanoseconds: 2.07, fastest: 1.89, spread: 0.07, cycles: 5.6 };
    const result = { id: 'gls1271/field/add/assembly', ...label, constantTime: true, ...figures };
    const fields = { machine, commit: 'cf06b41', counter: 'rdtsc', rounds: 11, results: [result] };
    expect(read({ format: 'fourfold-bench-native', version: 1, ...nativeNames, ...fields })).toEqual({
      sameMachine: true,
      records: [{ target: 'native', runtime, ...fields }],
    });
  });

  test('from the page', () => {
    expect(read(pageFile(false, null))).toEqual({
      sameMachine: false,
      records: [
        { target: 'wasm', runtime: 'Firefox 153', machine: { cores: 4 }, ...timed },
        { target: 'native', runtime, machine, commit: null, results },
      ],
    });
  });

  test("from the page, with the first site's recording marked", () => {
    const marks = (sameMachine) =>
      read(pageFile(sameMachine, '9ec975e')).records.map(({ recorded }) => recorded);
    expect([marks(false), marks(true)]).toEqual([
      [undefined, true],
      [true, true],
    ]);
  });
});

describe('a file of npm run bench opens whole', () => {
  const table = { title: 'ted127', baseline: 'libsodium-wrappers', targets: { ECDH: 2.5 }, rounds: 40 };
  const rows = (microseconds) => ({
    'ted127 (fma)': { 'public key': { microseconds, spread: 0.02, ratio: 3 } },
    'ted127 signer': { sign: { microseconds: 9, spread: 0.03 } },
    'libsodium-wrappers': { 'public key': { microseconds: 60, spread: 0.01, ratio: 1 } },
  });
  const times = { node24: 20, chromium: 25 };
  const runs = Object.entries(times).map(([runtime, time]) => ({
    suite: 'ted127',
    runtime,
    results: [{ ...table, entrants: rows(time) }],
  }));
  const tables = (runtime) => [{ suite: 'ted127', ...table, implementations: rows(times[runtime]) }];

  test('of 2e031a3, which has tables alone', () => {
    expect(read({ cpu: 'Test CPU', runs }).records).toEqual(
      Object.entries(times).map(([runtime, time]) => ({
        target: 'wasm',
        runtime,
        machine: { cpu: 'Test CPU' },
        results: [
          { id: 'ted127/protocol/public-key/fma', nanoseconds: 1000 * time, spread: 0.02 },
          { id: 'ted127/sign/ted127 signer', nanoseconds: 9000, spread: 0.03 },
          { id: 'curve25519/protocol/public-key/libsodium', nanoseconds: 60_000, spread: 0.01 },
        ],
        tables: tables(runtime),
      })),
    );
  });

  test('of d67395f, with the record of every runtime', () => {
    const records = Object.keys(times).map((runtime) => ({ runtime, machine, commit: 'd67395f', results }));
    expect(read({ format: 'fourfold-bench', version: 1, records, cpu: machine.cpu, runs }).records).toEqual(
      records.map((record) => ({ target: 'wasm', ...record, tables: tables(record.runtime) })),
    );
  });
});

test.each([
  [{ runs: 7 }, '“records” is empty'],
  [{ runs: [null, { runtime: 'node24', results: [{ entrants: { ours: { sign: null } } }] }] }, 'nanoseconds'],
  [{ format: 'fourfold-bench', version: 1 }, '“records” is empty'],
  [{ format: 'fourfold-bench-page', version: 1, sameMachine: true, native: 7 }, '“records.0” is missing'],
  [
    { format: 'fourfold-bench-native', version: 1, compiler: 'rustc', results },
    '“records.0.machine” is missing',
  ],
  [{ format: 'fourfold-bench', version: 3 }, 'version 3, and this release reads versions 1 to 2'],
])('a damaged or later file is refused with its cause: %j', (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});
