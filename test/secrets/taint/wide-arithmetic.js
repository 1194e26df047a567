// Emulates the four wide-arithmetic instructions with baseline ones, because no release of Node has them.
//
// This lets the taint tracker and the fault tests run the shipped `wide` modules. The tracker judges the original
// instructions and never the emulation. The real instructions are run by the tests in Bun.

import { assemble, parse, withBodies } from '../../../scripts/wasm-binary.mjs';

/** The number of `i64` operands of each instruction. Each gives two `i64` results, the low word first. */
export const WIDE_ARITY = { 'i64.add128': 4, 'i64.sub128': 4, 'i64.mul_wide_s': 2, 'i64.mul_wide_u': 2 };

export const isWide = ({ name }) => name in WIDE_ARITY;

const low = (value) => `${value} i32.wrap_i64 i64.extend_i32_u`;
const high = (value) => `${value} i64.const 32 i64.shr_u`;
const ifNegative = (value, addend) => `${value} i64.const 63 i64.shr_s ${addend} i64.and`;

/**
 * Returns instructions, as text, that have the same effect on the stack as the named one.
 * `spare` holds the indices of four `i64` locals that they may overwrite.
 */
export function emulation(name, spare) {
  const [a, b, c, d] = spare.map((local) => `local.get ${local}`);
  const operands = spare.slice(0, WIDE_ARITY[name]).map((local) => `local.set ${local}`);
  const pop = operands.reverse().join(' ');
  if (name === 'i64.add128')
    return `${pop} ${a} ${c} i64.add ${b} ${d} i64.add ${a} ${c} i64.add ${a} i64.lt_u i64.extend_i32_u i64.add`;
  if (name === 'i64.sub128')
    return `${pop} ${a} ${c} i64.sub ${b} ${d} i64.sub ${a} ${c} i64.lt_u i64.extend_i32_u i64.sub`;
  const unsigned = `${pop} ${a} ${b} i64.mul
    ${high(a)} ${low(b)} i64.mul ${high(`${low(a)} ${low(b)} i64.mul`)} i64.add local.set ${spare[2]}
    ${high(a)} ${high(b)} i64.mul ${high(c)} i64.add ${high(`${low(a)} ${high(b)} i64.mul ${low(c)} i64.add`)} i64.add`;
  if (name === 'i64.mul_wide_u') return unsigned;
  return `${unsigned} ${ifNegative(a, b)} i64.sub ${ifNegative(b, a)} i64.sub`;
}

/** Returns the module with every wide-arithmetic instruction emulated. Its label stays the same. */
export function emulateWide(bytes) {
  const module = parse(bytes);
  if (!module.definitions.some(({ instructions }) => instructions.some(isWide))) return bytes;
  const bodies = module.definitions.map(({ params, locals, instructions }) => {
    const spare = [0, 1, 2, 3].map((index) => params.length + locals.length + index);
    const replacements = {};
    for (const name in WIDE_ARITY) {
      replacements[name] = [];
      assemble(replacements[name], emulation(name, spare));
    }
    const code = [];
    for (const instruction of instructions)
      code.push(...(replacements[instruction.name] ?? instruction.bytes));
    return { locals: [...locals, ...spare.map(() => 'i64')], code };
  });
  return withBodies(module, bodies);
}
