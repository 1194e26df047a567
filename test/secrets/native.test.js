// The constant-time check for the C library, on the very archive that users link, with and without assembly.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { findValgrind, needRust } from '../../scripts/setup.mjs';
import { ROOT, run } from '../../scripts/shell.mjs';
import protocol from '../vectors/protocol.json';

const DRIVER = join(ROOT, 'target/secrets-driver');
const CHANGING = join(ROOT, 'target/secrets-changing');
const CURVES = Object.keys(protocol.curves);
const valgrind = findValgrind();

/** The driver's lines. Memcheck's own report, with a stack for each error, goes to target/memcheck.log. */
function linesOf(program, args) {
  const lines = execFileSync(program, [...args, ...CURVES], { cwd: ROOT, encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines
    .map((line) => line.split(' '))
    .map(([curve, kernels, call, faults]) => ({ curve, kernels, call, faults: Number(faults) }));
}

function expectOnlyControlsFlagged(lines) {
  expect(lines.filter(({ call, faults }) => faults > 0 !== (call === 'control'))).toEqual([]);
  const hasAssembly = /\badx\b/.test(readFileSync('/proc/cpuinfo', 'utf8'));
  for (const kernels of hasAssembly ? ['portable', 'assembly'] : ['portable']) {
    const controls = lines.filter((line) => line.kernels === kernels && line.call === 'control');
    expect(
      controls.map(({ curve }) => curve),
      kernels,
    ).toEqual(CURVES);
  }
}

describe.skipIf(!valgrind)('the C library', () => {
  beforeAll(() => {
    needRust();
    run('cargo', ['build', '--quiet', '--release', '-p', 'fourfold-c', '--target-dir', 'target']);
    for (const [name, program] of Object.entries({ driver: DRIVER, changing: CHANGING })) {
      const inputs = [
        '-Icore/capi/include',
        `test/secrets/native/${name}.c`,
        'target/release/libfourfold_c.a',
      ];
      run(process.env.CC ?? 'cc', [
        '-std=c11',
        '-O1',
        '-Wall',
        '-Wextra',
        '-Werror',
        ...inputs,
        '-o',
        program,
      ]);
    }
  }, 900_000);

  test('no secret reaches a branch or an address, and the control does', () => {
    expectOnlyControlsFlagged(
      linesOf(valgrind, ['-q', '--error-limit=no', '--log-file=target/memcheck.log', DRIVER]),
    );
  });

  test('the stack keeps nothing of a secret, and keeps something of the control', () => {
    expectOnlyControlsFlagged(linesOf(DRIVER, []));
  });

  test('a message is signed if it changes before its first reading, and refused if before its second', () => {
    expect(execFileSync(CHANGING, { encoding: 'utf8' }).trim().split('\n')).toEqual([
      'success: valid',
      'success: valid',
      'the message changed while it was being signed: none',
    ]);
  });

  test('every function that takes a secret key is called', () => {
    const header = readFileSync(join(ROOT, 'core/capi/include/fourfold.h'), 'utf8');
    const withSecrets = [...header.matchAll(/fourfold_(\w+)\([^)]*secret/g)].map(([, name]) => name);
    expect(new Set(linesOf(DRIVER, []).map(({ call }) => call))).toEqual(
      new Set([...withSecrets, 'control']),
    );
  });
});
