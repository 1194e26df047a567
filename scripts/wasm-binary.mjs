// Reads the functions of a WebAssembly module, and writes it back with other bodies.

import wasmparser from 'wasmparser';
import { OPERATOR_NAMES, Reader } from './wasm-reader.mjs';

// Its types declare the enumerations `const`, though they are there at run time.
const { BinaryReaderState: State, ExternalKind, NameType, SectionCode } = /** @type {any} */ (wasmparser);

/**
 * @typedef {object} Instruction Each immediate is present only on the instructions that have it.
 * @property {string} name
 * @property {number} offset
 * @property {Uint8Array} bytes
 * @property {{ code: number }} blockType
 * @property {number} brDepth
 * @property {number[]} brTable
 * @property {number} funcIndex
 * @property {number} typeIndex
 * @property {number} localIndex
 *
 * @typedef {{ params: string[], results: string[] }} Signature
 * @typedef {Signature & { name: string, isExported?: boolean, locals: string[], instructions: Instruction[] }} Definition
 *
 * @typedef {object} Module
 * @property {Uint8Array} bytes
 * @property {Signature[]} signatures
 * @property {(Signature & { name: string })[]} functions The imports, then the definitions.
 * @property {Definition[]} definitions
 * @property {{ start: number, end: number }} code Where the code section lies.
 * @property {number} [stackTop]
 */

/** @type {Record<string, number>} */
const TYPE_CODES = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
const NO_RESULT = 0x40;
/** Of the two opcodes named `select` the first wins, which takes no type. */
const OPCODES = new Map(
  Object.entries(OPERATOR_NAMES)
    .map(([code, name]) => /** @type {const} */ ([name, Number(code)]))
    .reverse(),
);

/** The name of a value type; a block without a result gives undefined. @param {{ code: number }} type */
export function typeName({ code }) {
  const name = Object.keys(TYPE_CODES).find((type) => TYPE_CODES[type] - 0x80 === code);
  if (!name && code !== NO_RESULT - 0x80) throw new Error(`the type ${code} is not supported`);
  return name;
}

const UNARY =
  /[._](eqz|clz|ctz|popcnt|abs|neg|sqrt|not|ceil|floor|nearest|splat|any_true|all_true|bitmask)$|\.(relaxed_)?(trunc|wrap|extend|extadd|convert|demote|promote|reinterpret|extract_lane)/;
const TERNARY = /(bitselect|laneselect|madd|_add_s)$/;
const NUMERIC = /^([if](32|64)|v128|[if]\d+x\d+)[._]/;
/** @type {Record<string, { arity: number, result?: string }>} The only global is the stack pointer. */
const OTHER_EFFECTS = {
  nop: { arity: 0 },
  drop: { arity: 1 },
  'global.get': { arity: 0, result: 'i32' },
  'global.set': { arity: 1 },
  'memory.copy': { arity: 3 },
  'memory.fill': { arity: 3 },
};

/**
 * Whether an instruction is named after the type that it works on, as loads and stores are too. The atomic
 * instructions, and the wide-arithmetic ones with their two results, do not count.
 * @param {string} name
 */
export const isNumeric = (name) => NUMERIC.test(name) && !/atomic|(add|sub)128|mul_wide/.test(name);

/** @param {string} name */
function resultType(name) {
  const [, shape, laneKind, laneBits] = name.match(/^(([ifv])(\d+)(?:x\d+)?)/) ?? [];
  const isVector = shape === 'v128' || shape.includes('x');
  if (name.includes('extract_lane')) return laneKind + Math.max(32, Number(laneBits));
  if (isVector) return /(_true|bitmask)$/.test(name) ? 'i32' : 'v128';
  return /\.(eqz?|ne|[lg][te](_[su])?)$/.test(name) ? 'i32' : shape;
}

/**
 * How many operands an instruction takes, and the type that it gives, where its name alone tells.
 * @param {string} name
 * @returns {{ arity: number, result?: string }}
 */
export function stackEffect(name) {
  if (name in OTHER_EFFECTS) return OTHER_EFFECTS[name];
  if (!isNumeric(name)) throw new Error(`${name} is not supported`);
  if (name.includes('.store')) return { arity: 2 };
  const result = resultType(name);
  if (name.includes('.load')) return { arity: name.endsWith('_lane') ? 2 : 1, result };
  return { arity: name.endsWith('.const') ? 0 : UNARY.test(name) ? 1 : TERNARY.test(name) ? 3 : 2, result };
}

/**
 * A module's signatures and functions. Each instruction keeps its bytes and its offset.
 * @param {Uint8Array} bytes
 * @returns {Module}
 */
export function parse(bytes) {
  const reader = new Reader(bytes);
  /** @type {any} */
  const module = { bytes, signatures: [], functions: [], definitions: [] };
  const addFunction = (/** @type {number} */ type) =>
    module.functions.push({ name: `function ${module.functions.length}`, ...module.signatures[type] });
  let imports = 0;
  let current;
  let section = { id: 0, start: 0 };
  for (let start = 0; reader.read() && reader.state !== State.END_WASM; start = reader.position) {
    const { state, result } = reader;
    if (state === State.ERROR) {
      throw reader.error;
    } else if (state === State.BEGIN_SECTION) {
      section = { id: result.id, start };
    } else if (state === State.END_SECTION && section.id === SectionCode.Code) {
      module.code = { start: section.start, end: reader.position };
    } else if (state === State.TYPE_SECTION_ENTRY) {
      module.signatures.push({ params: result.params.map(typeName), results: result.returns.map(typeName) });
    } else if (state === State.IMPORT_SECTION_ENTRY) {
      imports = addFunction(result.funcTypeIndex);
    } else if (state === State.FUNCTION_SECTION_ENTRY) {
      addFunction(result.typeIndex);
    } else if (state === State.EXPORT_SECTION_ENTRY && result.kind === ExternalKind.Function) {
      module.functions[result.index].isExported = true;
    } else if (state === State.INIT_EXPRESSION_OPERATOR) {
      // The first global is the stack pointer.
      module.stackTop ??= result.literal;
    } else if (state === State.BEGIN_FUNCTION_BODY) {
      current = module.functions[imports + module.definitions.length];
      module.definitions.push(current);
      current.locals = result.locals.flatMap((/** @type {any} */ { count, type }) =>
        Array(count).fill(typeName(type)),
      );
      current.instructions = [];
    } else if (state === State.CODE_OPERATOR) {
      const name = OPERATOR_NAMES[result.code];
      current.instructions.push(
        Object.assign(result, { name, offset: start, bytes: bytes.subarray(start, reader.position) }),
      );
    } else if (state === State.NAME_SECTION_ENTRY && result.type === NameType.Function) {
      for (const { index, name } of result.names)
        module.functions[index].name = wasmparser.bytesToString(name);
    }
  }
  return module;
}

/**
 * Appends an integer in LEB128.
 * @param {number[]} output
 * @param {number} value
 */
function pushInteger(output, value, isSigned = false) {
  for (; value < -64 || value >= (isSigned ? 64 : 128); value >>= 7) output.push((value & 0x7f) | 0x80);
  output.push(value & 0x7f);
}

/**
 * Appends instructions in the text format, with small integer immediates. A memory access takes its offset.
 * @param {number[]} output
 * @param {string} text
 */
export function assemble(output, text) {
  const tokens = text.match(/\S+/g) ?? [];
  for (const [index, token] of tokens.entries()) {
    const opcode = OPCODES.get(token);
    if (opcode === undefined) {
      if (!/^-?\d+$/.test(token)) throw new Error(`there is no instruction ${token}`);
      pushInteger(output, Number(token), tokens[index - 1]?.endsWith('.const'));
      continue;
    }
    const prefixBits = opcode > 0xffff ? 12 : 8;
    if (opcode > 0xff) {
      output.push(opcode >> prefixBits);
      pushInteger(output, opcode % 2 ** prefixBits);
    } else {
      output.push(opcode);
    }
    if (token === 'if') output.push(NO_RESULT);
    else if (/\.(load|store)/.test(token)) output.push(0);
  }
}

/** @param {Uint8Array} content */
function withLength(content) {
  /** @type {number[]} */
  const length = [];
  pushInteger(length, content.length);
  return Buffer.concat([Buffer.from(length), content]);
}

/** @param {Uint8Array[]} items */
function vector(items) {
  /** @type {number[]} */
  const count = [];
  pushInteger(count, items.length);
  return Buffer.concat([Buffer.from(count), ...items]);
}

/** Declares locals, with one entry for each run of a type. @param {string[]} locals */
function declare(locals) {
  const starts = [...locals.keys()].filter((index) => locals[index] !== locals[index - 1]);
  const runs = starts.map((start, index) => {
    /** @type {number[]} */
    const count = [];
    pushInteger(count, (starts[index + 1] ?? locals.length) - start);
    return Buffer.of(...count, TYPE_CODES[locals[start]]);
  });
  return vector(runs);
}

/**
 * The module with each body replaced. All other sections stay as they are.
 * @param {Module} module
 * @param {{ locals: string[], code: Uint8Array | number[] }[]} bodies
 */
export function withBodies({ bytes, code: section }, bodies) {
  const encoded = bodies.map(({ locals, code }) =>
    withLength(Buffer.concat([declare(locals), Buffer.from(code)])),
  );
  return Buffer.concat([
    bytes.subarray(0, section.start),
    Buffer.of(SectionCode.Code),
    withLength(vector(encoded)),
    bytes.subarray(section.end),
  ]);
}
