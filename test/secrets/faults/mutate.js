// Rewrites a module's vector and wide-arithmetic instructions, to inject faults or to log what its table scans pick.
// Wide arithmetic is always emulated in the result, so that Node can run it.
//
// The lowest addresses lie under a megabyte of stack, which no call reaches, so they serve as the controls.

import { assemble, parse, withBodies } from '../../../scripts/wasm-binary.mjs';
import { ruleFor } from '../taint/rules.js';
import { emulation, isWide } from '../taint/wide-arithmetic.js';

/** A word that switches the fault on. */
export const SWITCH = 0;
/** The end of the log, which starts after this word. */
export const LOG = 8;

export const isVector = ({ name }) => /^(v128|[if]\d+x\d+)\./.test(name);

const parsed = new WeakMap();
function parseOnce(bytes) {
  if (!parsed.has(bytes)) parsed.set(bytes, parse(bytes));
  return parsed.get(bytes);
}

/** Returns the names of the module's vector and wide-arithmetic instructions. */
export function mutableKinds(bytes) {
  const instructions = parseOnce(bytes).functions.flatMap((body) => body.instructions ?? []);
  return [
    ...new Set(instructions.filter((one) => isVector(one) || isWide(one)).map(({ name }) => name)),
  ].sort();
}

/** `edit(local)` gives the text to put before and after each instruction of a kind; `local(type, n)` is spare. */
function rewrite(bytes, kind, edit) {
  const module = parseOnce(bytes);
  const spares = ['v128', 'v128', 'v128', 'v128', 'i32', 'i64', 'i64', 'i64', 'i64'];
  const assembled = (text) => {
    const code = [];
    assemble(code, text);
    return Buffer.from(code);
  };
  const bodies = module.functions
    .filter(({ instructions }) => instructions)
    .map(({ params, locals, instructions }) => {
      const local = (type, index = 0) => params.length + locals.length + spares.indexOf(type) + index;
      const parts = [];
      let copied = instructions[0].offset;
      const spare = [0, 1, 2, 3].map((index) => local('i64', index));
      const emulated = {};
      for (const instruction of instructions.filter((one) => one.name === kind || isWide(one))) {
        const { name, offset, bytes: own } = instruction;
        if (isWide(instruction)) emulated[name] ??= assembled(emulation(name, spare));
        const [before, after] = (name === kind ? edit(local) : ['', '']).map(assembled);
        parts.push(bytes.subarray(copied, offset), before, emulated[name] ?? own, after);
        copied = offset + own.length;
      }
      parts.push(bytes.subarray(copied, instructions.at(-1).offset + 1));
      return { locals: [...locals, ...spares], code: Buffer.concat(parts) };
    });
  return withBodies(module, bodies);
}

const IF_SWITCHED = `i32.const ${SWITCH} i32.load 0 select`;
const ZERO = { v128: 'i32.const 0 i32x4.splat', i32: 'i32.const 0', i64: 'i64.const 0' };
const FLIP = {
  v128: 'i32.const 1 i32x4.splat v128.xor',
  i32: 'i32.const 1 i32.xor',
  i64: 'i64.const 1 i64.xor',
};

/** Replaces the value on the stack, once the switch is on, by what `mutated` makes of its local. */
const replace = (value, mutated) => `local.set ${value} ${mutated} local.get ${value} ${IF_SWITCHED}`;

/** The ways to mutate an instruction. Each gives the text of the wrong value. */
export const MUTATIONS = {
  /** It flips low bits, which most often leaves the curve. */
  flip: ({ type, value }) => `local.get ${value} ${FLIP[type]}`,
  /** It does nothing: the result is its first vector operand, or zero. A skipped negation stays on the curve. */
  skip: ({ type, operand }) => (operand === undefined ? ZERO[type] : `local.get ${operand}`),
};

/** The module with every instruction of one kind mutated, whenever the switch is on. */
export function mutate(bytes, name, mutation) {
  return rewrite(bytes, name, (local) => {
    if (name.includes('store')) {
      const value = local('v128');
      return [replace(value, mutation({ type: 'v128', value })), ''];
    }
    if (isWide({ name })) {
      // The fault is in the high word of the result. Skipping it makes that word zero, which loses the carry.
      const value = local('i64');
      return ['', replace(value, mutation({ type: 'i64', value }))];
    }
    if (name === 'f64x2.extract_lane') {
      const value = local('i64');
      return [
        '',
        `i64.reinterpret_f64 ${replace(value, mutation({ type: 'i64', value }))} f64.reinterpret_i64`,
      ];
    }
    const { arity, result: type } = name.includes('load') ? { arity: 0, result: 'v128' } : ruleFor(name);
    const takesVectors = type === 'v128' && arity > 0 && !/splat|replace_lane|\.sh[lr]/.test(name);
    const operands = takesVectors
      ? Array.from({ length: arity }, (_, index) => local('v128', 1 + index))
      : [];
    const copy = [
      ...operands.map((at) => `local.set ${at}`).reverse(),
      ...operands.map((at) => `local.get ${at}`),
    ];
    const value = local(type);
    return [copy.join(' '), replace(value, mutation({ type, value, operand: operands[0] }))];
  });
}

/** The module with a word logged for each entry that a scan visits: its site, and whether each lane takes it. */
export function logScans(bytes) {
  let sites = 0;
  return rewrite(bytes, 'i32x4.eq', (local) => {
    const [mask, end] = [local('v128'), local('i32')];
    const advance = `i32.const ${LOG} i32.const ${LOG} i32.load 0 i32.const 4 i32.add local.tee ${end} i32.store 0`;
    const word = `local.get ${mask} i64x2.bitmask i32.const ${4 * sites++} i32.or`;
    return ['', `local.tee ${mask} ${advance} local.get ${end} ${word} i32.store ${LOG}`];
  });
}
