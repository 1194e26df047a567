// The taint tracker on small modules: it flags each kind of leak, by each route, and nothing else.

import binaryen from 'binaryen';
import { describe, expect, test } from 'vitest';
import { Tracker } from './taint/tracker.js';
import { emulateWide } from './taint/wide-arithmetic.js';

/** Memory has 16 secret bytes at 16, amid public zeros. */
const SECRET = '(i32.load (i32.const 16))';
const PUBLIC = '(i32.load (i32.const 0))';
const SECRET_VECTOR = '(v128.load (i32.const 16))';
const DECLASSIFIER = 256;

const { SIMD128, RelaxedSIMD, BulkMemory, Multivalue, WideArithmetic } = binaryen.Features;
const FEATURES = SIMD128 | RelaxedSIMD | BulkMemory | Multivalue | WideArithmetic;

function run(body) {
  const module = binaryen.parseText(`(module
    (type $action (func))
    (import "host" "notify" (func $notify (param i32)))
    (memory (export "memory") 1)
    (table 1 funcref) (elem (i32.const 0) $nothing)
    (global (mut i32) (i32.const 1024))
    (global (export "fourfold_declassified") i32 (i32.const ${DECLASSIFIER}))
    (func $nothing)
    (func $second (param i32 i32) (result i32) (return (local.get 1)))
    (func (export "run") (local $x i32) ${body}))`);
  module.setFeatures(FEATURES);
  const tracker = new Tracker(module.emitBinary());
  const exports = tracker.instantiate({ host: { notify() {} } });
  tracker.shadow.fill(0xff, 16, 32);
  return { tracker, ...tracker.call(exports.run) };
}

const kindsIn = (body) => [...new Set(run(body).findings.map(({ kind }) => kind))];

const SINKS = [
  ['branch', (x) => `(if ${x} (then (nop)))`],
  ['branch', (x) => `(block $out (br_if $out ${x}))`],
  ['branch', (x) => `(block $a (block $b (br_table $a $b ${x})))`],
  ['address', (x) => `(drop (i32.load8_u ${x}))`],
  ['address', (x) => `(v128.store offset=64 ${x} (v128.const i64x2 0 0))`],
  ['address', (x) => `(memory.copy (i32.const 64) ${x} (i32.const 4))`],
  ['length', (x) => `(memory.fill (i32.const 64) (i32.const 0) ${x})`],
  ['select', (x) => `(drop (select (i64.const 1) (i64.const 2) ${x}))`],
  ['variable-time instruction', (x) => `(drop (i32.rem_u ${x} (i32.const 3)))`],
  ['indirect call', (x) => `(call_indirect (type $action) ${x})`],
  ['import', (x) => `(call $notify ${x})`],
];

test.each(SINKS)('a secret that reaches a %s is flagged, and a public value is not (%#)', (kind, sink) => {
  expect(kindsIn(sink(SECRET))).toEqual([kind]);
  expect(kindsIn(sink(PUBLIC))).toEqual([]);
});

const lowLane = (vector) => `(i32x4.extract_lane 0 ${vector})`;
const ROUTES = {
  arithmetic: (x) => `(i32.wrap_i64 (i64.mul (i64.const 3) (i64.extend_i32_u ${x})))`,
  comparison: (x) => `(i32.lt_u (i32.const 5) ${x})`,
  'a mask': (x) => `(i32.and (i32.const 1) (i32.shr_u ${x} (i32.const 31)))`,
  'a shift count': (x) => `(i32.shl (i32.const 1) ${x})`,
  'a local': (x) => `(block (result i32) (local.set $x ${x}) (local.get $x))`,
  'a call': (x) => `(call $second (i32.const 0) ${x})`,
  'a jump': (x) => `(block $out (result i32) (drop (br_if $out ${x} (i32.const 1))) (i32.const 0))`,
  'an else arm': (x) => `(if (result i32) (i32.const 0) (then (i32.const 0)) (else ${x}))`,
  'a select': (x) => `(select (i32.const 0) ${x} (i32.const 0))`,
  memory: (x) => `(block (result i32) (i32.store8 (i32.const 67) ${x}) (i32.load (i32.const 64)))`,
  'a copy': (x) =>
    `(block (result i32) (i32.store (i32.const 64) ${x})
      (memory.copy (i32.const 80) (i32.const 64) (i32.const 4)) (i32.load (i32.const 80)))`,
  'a fill': (x) =>
    `(block (result i32) (memory.fill (i32.const 64) ${x} (i32.const 4)) (i32.load (i32.const 64)))`,
  'a lane': (x) =>
    lowLane(`(i8x16.shuffle 28 29 30 31 0 0 0 0 0 0 0 0 0 0 0 0
      (v128.const i64x2 0 0) (i32x4.replace_lane 3 (v128.const i64x2 0 0) ${x}))`),
  'a bitselect': (x) =>
    lowLane(`(v128.bitselect (v128.const i64x2 1 1) (v128.const i64x2 0 0) (i32x4.splat ${x}))`),
  'a fused product': (x) =>
    lowLane(`(f64x2.relaxed_madd (v128.const f64x2 1 1) (v128.const f64x2 1 1) (i32x4.splat ${x}))`),
};

test.each(Object.entries(ROUTES))('taint passes through %s', (_, route) => {
  expect(kindsIn(`(if ${route(SECRET)} (then (nop)))`)).toEqual(['branch']);
  expect(kindsIn(`(if ${route(PUBLIC)} (then (nop)))`)).toEqual([]);
});

const signed = (word) => BigInt.asIntN(64, word);
const WIDE_MODELS = {
  'i64.add128': (a, b, c, d) => a + (b << 64n) + c + (d << 64n),
  'i64.sub128': (a, b, c, d) => a + (b << 64n) - c - (d << 64n),
  'i64.mul_wide_s': (a, b) => signed(a) * signed(b),
  'i64.mul_wide_u': (a, b) => a * b,
};

describe.each(Object.entries(WIDE_MODELS))('%s', (name, model) => {
  const places = [0, 1, 2, 3].slice(0, model.length);

  test('taint passes from each operand to each result', () => {
    for (const result of [0, 1]) {
      const branchOn = (operand) => {
        const operands = places.map((place) => `(i64.extend_i32_u ${place === operand ? SECRET : PUBLIC})`);
        return kindsIn(
          `(if (i64.eqz (tuple.extract 2 ${result} (${name} ${operands.join(' ')}))) (then (nop)))`,
        );
      };
      for (const operand of places) expect(branchOn(operand)).toEqual(['branch']);
      expect(branchOn(undefined)).toEqual([]);
    }
  });

  test('its emulation agrees with big integers', () => {
    const module = binaryen.parseText(`(module (func (export "run") (param i64 i64 i64 i64) (result i64 i64)
      (${name} ${places.map((place) => `(local.get ${place})`).join(' ')})))`);
    module.setFeatures(FEATURES);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(emulateWide(module.emitBinary())));
    const words = [0n, 1n, 2n ** 32n - 1n, 2n ** 32n, 2n ** 63n - 1n, 2n ** 63n, 2n ** 64n - 1n, 3n ** 40n];
    for (let index = 0; index < words.length ** model.length; index++) {
      const operands = [0, 1, 2, 3].map((place) => words[(index >> (3 * place)) & 7]);
      const expected = model(...operands);
      expect(exports.run(...operands)).toEqual([signed(expected), signed(expected >> 64n)]);
    }
  });
});

test('a public lane beside secret ones stays public', () => {
  expect(
    kindsIn(`(if ${lowLane(`(i32x4.replace_lane 0 ${SECRET_VECTOR} ${PUBLIC})`)} (then (nop)))`),
  ).toEqual([]);
});

test.each([
  ['1e-300', '1e-10', true],
  ['1e-310', '1e300', true],
  ['1e300', '-1e300', true],
  ['nan', '1', true],
  ['-0', '1e300', false],
  ['0x1p-1022', '0x1.fffffffffffffp1023', false],
])('the product of %s and %s has an abnormal double: %s', (a, b, abnormal) => {
  const product = `(drop (f64x2.mul (v128.const f64x2 1 ${a}) (v128.const f64x2 1 ${b})))`;
  expect(kindsIn(product)).toEqual(abnormal ? ['abnormal double'] : []);
});

test('a declassified word is recorded, and is public afterwards', () => {
  const { findings, revealed } = run(`
    (i64.store (i32.const ${DECLASSIFIER}) (i64.add (i64.const 7) (i64.load (i32.const 16))))
    (if (i64.eqz (i64.load (i32.const ${DECLASSIFIER}))) (then (nop)))`);
  expect({ findings, revealed }).toEqual({ findings: [], revealed: [7n] });
});

test('a wipe that is too shallow leaves a residue', () => {
  const afterWiping = (depth) =>
    run(`
      (v128.store (i32.const 1000) ${SECRET_VECTOR})
      (memory.fill (i32.const 16) (i32.const 0) (i32.const 16))
      (memory.fill (i32.const ${1024 - depth}) (i32.const 0) (i32.const ${depth}))`).tracker;
  expect(afterWiping(23).takeResidue()).toBe('24 bytes deep in the stack');
  expect(afterWiping(100).takeResidue()).toBeUndefined();
  expect(afterWiping(100).stackUse()).toEqual({ wiped: 100, needed: 24 });
});
