// The benchmark's record, in each of its files.

import { expect, test } from 'vitest';
import { commandFile, figuresOf, pageFile, parseFile } from '../../bench-native/js/record.mjs';

const results = [{ id: 'ted127/protocol/ecdh/fma', nanoseconds: 20_000, spread: 0.02 }];
const throughput = [{ workers: 2, nanoseconds: 10_000, spread: 0.1 }];
const machine = { cpu: 'Test CPU', cores: 8, os: 'linux', architecture: 'x86_64' };
const read = (file) => parseFile(JSON.stringify(file));

/** The files of the first release. */
const oldNative = { machine, compiler: 'rustc 1.96.0', commit: null, results };
const oldBrowser = {
  browser: 'Firefox 153',
  cores: 4,
  date: '2026-12-25',
  timerMicroseconds: 20,
  results,
  throughput,
};
const oldPage = {
  format: 'fourfold-bench-page',
  version: 1,
  sameMachine: false,
  browser: oldBrowser,
  native: oldNative,
};

test('a file of bench-native is one record', () => {
  const file = { format: 'fourfold-bench-native', version: 1, counter: 'rdtsc', rounds: 11, ...oldNative };
  expect(read(file)).toEqual({ native: { runtime: 'rustc 1.96.0', machine, commit: null, results } });
});

test("the page's first exports load, and are written again with every field that they had", () => {
  const contents = read(oldPage);
  expect(contents.browser).toMatchObject({
    runtime: 'Firefox 153',
    machine: { cores: 4 },
    results,
    throughput,
  });
  expect(pageFile(contents)).toMatchObject(oldPage);
  expect(read(pageFile(contents))).toEqual(contents);
});

test("the harness's tables become a record, in which a cell of two tables stands once", () => {
  const table = {
    implementations: { ours: { ECDH: { id: results[0].id, microseconds: 20.0004, spread: 0.0201 } } },
  };
  const record = { runtime: 'node24', machine, results: figuresOf([table, table]) };
  expect(read(commandFile([record]))).toEqual({ browser: { runtime: 'node24', machine, results } });
});
