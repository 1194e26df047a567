// Inspects the WebAssembly that rustc generates for the 64-bit-limb arithmetic, before wasm-opt removes the names.

import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { runCargo } from '../../scripts/compile.mjs';
import { packageBin } from '../../scripts/shell.mjs';

let functions;

beforeAll(() => {
  const file = runCargo('curves', 'limb64');
  const text = execFileSync(process.execPath, [packageBin('wasm-dis'), file, '--all-features'], {
    maxBuffer: 2 ** 28,
  });
  functions = `${text}`.split('\n (func $').map((body) => ({ name: body.match(/\S*/)[0], body }));
});

const named = (pattern) => functions.filter(({ name }) => pattern.test(name));

test('products are emulated inline, never by __multi3', () => {
  expect(named(/mul_complex/)).toHaveLength(1);
  expect(named(/mul_complex/)[0].body).not.toContain('(call');
  expect(named(/__multi3|__muloti4/)).toEqual([]);
});

test.each([
  ['kernels', /limb64.*Kernel/],
  ['Edwards formulas', /Edwards.*(double|add|cache)/],
  ['Weierstrass formulas', /Projective.*(double|add|set_sum)/],
  ['endomorphisms', /endo.*apply/],
  ['table scans', /look_up/],
  ['scalar products', /Montgomery.*mul/],
  ['decompositions', /Lattice.*round/],
])('the %s have no select', (_, pattern) => {
  expect(named(pattern).length).toBeGreaterThan(0);
  expect(named(pattern).flatMap(({ name, body }) => (body.includes('(select') ? [name] : []))).toEqual([]);
});

test('control: variable-time code does have a select', () => {
  expect(named(/vartime/).some(({ body }) => body.includes('(select'))).toBe(true);
});

test('table scans use SIMD', () => {
  for (const { body } of named(/look_up/)) expect(body).toContain('v128.and');
});
