// node scripts/copies.mjs INPUT OUTPUT: replaces `memory.copy` and `memory.fill` of small constant lengths by calls
// to vector loads and stores, which wasm-opt then inlines where that pays.
//
// rustc moves every point and field element with these instructions, and V8 runs each one as a call to C, which
// costs a third of a field multiplication. wasm-opt unrolls them only up to 16 bytes.

import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';
import wasmparser from 'wasmparser';
import { Reader } from './wasm-reader.mjs';

// wasmparser's types declare these enums `const`, although they exist at run time.
const { BinaryReaderState, OperatorCode } = /** @type {any} */ (wasmparser);

/** The longest copy that is unrolled, in bytes. Above it, the engine's own routine is faster. */
const LONGEST = 400;

/** @type {[size: number, type: string, suffix: string][]} */
const ACCESSES = [
  [16, 'v128', ''],
  [8, 'i64', ''],
  [4, 'i32', ''],
  [1, 'i32', '8'],
];

/**
 * Returns the widest memory accesses that cover `length` bytes. The last one may overlap the one before it.
 * @param {number} length
 */
function accesses(length) {
  const [size, type, suffix] = ACCESSES.find(([size]) => size <= length) ?? ACCESSES[0];
  // A remaining 64-bit word is moved alone. An overlapping vector load would span two earlier stores, which defeats
  // the processor's store forwarding.
  const tail = size === 16 && length % 16 === 8 ? [{ offset: length - 8, type: 'i64', suffix }] : [];
  const count = Math.ceil((length - 8 * tail.length) / size);
  const offsets = Array.from({ length: count }, (_, i) => Math.min(i * size, length - size));
  return [...offsets.map((offset) => ({ offset, type, suffix })), ...tail];
}

/**
 * Adds the function `copy<length>(target, source)` or `fill<length>(target, byte)` to a module. A copy does all of its
 * loads before its first store, because the two ranges may overlap.
 * @param {any} module A Binaryen module. It is untyped because its builders are looked up by name.
 * @param {'copy' | 'fill'} kind
 * @param {number} length
 */
function addRoutine(module, kind, length) {
  const parts = accesses(length);
  const types = parts.map(({ type }) => /** @type {any} */ (binaryen)[type]);
  const argument = (/** @type {number} */ index) => module.local.get(index, binaryen.i32);
  /** @param {string} type @param {number} index */
  function value(type, index) {
    if (kind === 'copy') return module.local.get(2 + index, types[index]);
    const vector = module.i8x16.splat(argument(1));
    return type === 'v128' ? vector : module[type === 'i64' ? 'i64x2' : 'i32x4'].extract_lane(vector, 0);
  }
  const loads = parts.map(({ offset, type, suffix }, index) =>
    module.local.set(2 + index, module[type][suffix ? 'load8_u' : 'load'](offset, 1, argument(1))),
  );
  const stores = parts.map(({ offset, type, suffix }, index) =>
    module[type][`store${suffix}`](offset, 1, argument(0), value(type, index)),
  );
  const body = module.block(null, kind === 'copy' ? [...loads, ...stores] : stores);
  module.addFunction(
    kind + length,
    binaryen.createType([binaryen.i32, binaryen.i32]),
    binaryen.none,
    types,
    body,
  );
}

/**
 * Yields each `memory.copy` and `memory.fill` whose length is a small constant, with the range of bytes that the
 * constant and the instruction occupy.
 * @param {Uint8Array} bytes
 */
function* sitesIn(bytes) {
  const reader = new Reader(bytes);
  /** @type {Record<number, 'copy' | 'fill'>} */
  const kinds = { [OperatorCode.memory_copy]: 'copy', [OperatorCode.memory_fill]: 'fill' };
  let constant;
  for (let start = 0; reader.read(); start = reader.position) {
    if (reader.state === BinaryReaderState.ERROR) throw reader.error;
    if (reader.state !== BinaryReaderState.CODE_OPERATOR) continue;
    const { code, literal } = /** @type {import('wasmparser').IOperatorInformation} */ (reader.result);
    if (constant && code in kinds) yield { ...constant, end: reader.position, kind: kinds[code] };
    const length = code === OperatorCode.i32_const ? Number(literal) : -1;
    constant = length >= 0 && length <= LONGEST ? { start, length } : undefined;
  }
}

/**
 * Returns the module with its small copies and fills replaced by calls. Binaryen adds the routines, but its JavaScript
 * API cannot walk the code. Each call is therefore written over the longer instructions that it replaces.
 * @param {Uint8Array} bytes A module.
 */
function unrollCopies(bytes) {
  const module = binaryen.readBinary(bytes);
  /** @type {Map<string, number>} */
  const indices = new Map();
  for (const { kind, length } of sitesIn(bytes)) {
    if (indices.has(kind + length)) continue;
    indices.set(kind + length, module.getNumFunctions());
    addRoutine(module, kind, length);
  }
  binaryen.setDebugInfo(true);
  const patched = module.emitBinary();
  module.dispose();
  for (const { kind, length, start, end } of sitesIn(patched)) {
    const index = indices.get(kind + length);
    if (index === undefined) continue;
    // The index takes three bytes of LEB128.
    const call = [OperatorCode.call, 128 | (index & 127), 128 | ((index >> 7) & 127), index >> 14];
    patched.fill(OperatorCode.nop, start, end).set(call, start);
  }
  return patched;
}

const [input, output] = process.argv.slice(2);
writeFileSync(output, unrollCopies(readFileSync(input)));
