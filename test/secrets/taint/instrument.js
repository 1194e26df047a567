// Adds taint tracking to a WebAssembly module. Every original instruction stays, in its place and with its bytes.
// Only the wide-arithmetic instructions are replaced, by an emulation, since Node cannot run them.
//
// Each local, operand and byte of memory gets a shadow of its own size, whose set bits are those that depend on
// a secret. Moves, shifts and bitwise operations are followed bit by bit; any other taints its whole result.
// Since a tainted branch is itself a finding, a run without findings takes the same path for every secret.

import { assemble, parse, stackEffect, typeName, withBodies } from '../../../scripts/wasm-binary.mjs';
import { ruleFor } from './rules.js';
import { emulation, WIDE_ARITY } from './wide-arithmetic.js';

/** The module's own memory must end below this. The tracker's records lie above it. */
export const REGION = 2 ** 25;

export const ADDRESSES = {
  shadow: REGION,
  /** The shadow as it was before `memory.fill` overwrote it. */
  erased: 2 * REGION,
  /** The shadows of arguments and results in transit. */
  transit: 3 * REGION,
  /** Where the last `memory.fill` in the stack began. */
  lastFill: 3 * REGION + 0x1000,
  /** How many bytes of `revealed` are in use. */
  revealedLength: 3 * REGION + 0x1008,
  /** The tainted words that were declassified. */
  revealed: 3 * REGION + 0x2000,
  /** A byte for each site, which becomes 1 when its check fails. */
  findings: 3 * REGION + 0x100000,
  end: 3 * REGION + 0x200000,
};

/** Turns a shadow into an i32 that says whether any bit is tainted. */
const ANY = {
  i32: 'i32.const 0 i32.ne',
  i64: 'i64.const 0 i64.ne',
  f32: 'i32.reinterpret_f32 i32.const 0 i32.ne',
  f64: 'i64.reinterpret_f64 i64.const 0 i64.ne',
  v128: 'v128.any_true',
};

/** Turns that i32 into a shadow with all bits or none. */
const SPREAD = {
  i32: 'i32.const -1 i32.mul',
  i64: 'i64.extend_i32_u i64.const -1 i64.mul',
  f32: 'i32.const -1 i32.mul f32.reinterpret_i32',
  f64: 'i64.extend_i32_u i64.const -1 i64.mul f64.reinterpret_i64',
  v128: 'i32.const -1 i32.mul i32x4.splat',
};

const get = (local) => `local.get ${local}`;
const clean = (type) => `i32.const 0 ${SPREAD[type]}`;
const isTainted = ({ shadow, type }) => `${get(shadow)} ${ANY[type]}`;
const anyTainted = (operands) => `i32.const 0 ${operands.map((x) => `${isTainted(x)} i32.or`).join(' ')}`;

class FunctionRewriter {
  code = [];
  /** The operand stack: each entry's type, and the local that holds its shadow. */
  #stack = [];
  #blocks;
  /** How many blocks deep the rewriter is in code that cannot be reached, which it copies unchanged. */
  #deadDepth = 0;
  #addedLocals = new Map();
  #instruction;
  #previous;

  constructor(context, source) {
    this.context = context;
    this.source = source;
    this.types = [...source.params, ...source.locals];
    if (source.results.length > 1) throw new Error('several results are not supported');
    this.#blocks = [{ height: 0, result: source.results[0], carried: source.results[0] }];
    source.params.forEach((type, index) => {
      this.#emit(`${this.#receive(type, index)} local.set ${this.#shadowOf(index)}`);
    });
    for (const instruction of source.instructions) {
      [this.#previous, this.#instruction] = [this.#instruction, instruction];
      if (this.#deadDepth > 0) this.#skip(instruction);
      else this.#rewrite(instruction);
    }
    this.locals = this.types.slice(source.params.length);
  }

  #emit(text) {
    assemble(this.code, text);
  }

  #keep() {
    this.code.push(...this.#instruction.bytes);
  }

  #local(purpose, type) {
    const key = `${purpose} ${type}`;
    if (!this.#addedLocals.has(key)) this.#addedLocals.set(key, this.types.push(type) - 1);
    return this.#addedLocals.get(key);
  }

  #shadowOf(local) {
    return this.#local(`local ${local}`, this.types[local]);
  }

  /** Pushes an operand, whose shadow the code just emitted has left on the stack. */
  #push(type, shadowCode = '') {
    const shadow = this.#local(`operand ${this.#stack.length}`, type);
    this.#stack.push({ type, shadow });
    this.#emit(`${shadowCode} local.set ${shadow}`);
  }

  #pop(count) {
    return this.#stack.splice(this.#stack.length - count);
  }

  /** Pops operands, and copies their values to locals. They stay on the engine's stack. */
  #popValues(count) {
    const operands = this.#pop(count).map((x, i) => ({ ...x, value: this.#local(`value ${i}`, x.type) }));
    for (const { value } of operands.toReversed()) this.#emit(`local.set ${value}`);
    for (const { value } of operands) this.#emit(get(value));
    return operands;
  }

  #send({ shadow, type }, place = 0) {
    this.#emit(`i32.const 0 ${get(shadow)} ${type}.store ${ADDRESSES.transit + 16 * place}`);
  }

  #receive(type, place = 0) {
    return `i32.const 0 ${type}.load ${ADDRESSES.transit + 16 * place}`;
  }

  #flagIf(kind, condition) {
    const { name, offset } = this.#instruction;
    const site = this.context.sites.push({ kind, name, offset, function: this.source.name }) - 1;
    this.#emit(`${condition} if i32.const 0 i32.const 1 i32.store8 ${ADDRESSES.findings + site} end`);
  }

  #forbid(kind, ...operands) {
    this.#flagIf(kind, anyTainted(operands));
  }

  /** Flags a double whose exponent is all ones, or all zeros while the double is not zero. */
  #requireNormal({ value, type }) {
    const vector = `${get(value)} ${type === 'f64' ? 'f64x2.splat' : ''} i32.const 1 i64x2.shl`;
    const exponent = `${vector} i32.const 53 i64x2.shr_u`;
    const equals = (constant) => `i64.const ${constant} i64x2.splat i64x2.eq`;
    const subnormal = `${exponent} ${equals(0)} ${vector} ${equals(0)} v128.andnot`;
    this.#flagIf('abnormal double', `${subnormal} ${exponent} ${equals(0x7ff)} v128.or v128.any_true`);
  }

  #skip({ name }) {
    if (this.#deadDepth === 1 && (name === 'end' || name === 'else')) return this.#closeBlock();
    if (['block', 'loop', 'if'].includes(name)) this.#deadDepth++;
    if (name === 'end') this.#deadDepth--;
    this.#keep();
  }

  #closeBlock() {
    const { height, result } = this.#blocks.at(-1);
    if (result && this.#deadDepth === 0) this.#send(this.#stack.at(-1));
    this.#keep();
    this.#stack.length = height;
    this.#deadDepth = 0;
    if (this.#instruction.name === 'else') return;
    this.#blocks.pop();
    if (result && this.#blocks.length > 0) this.#push(result, this.#receive(result));
  }

  #jump(depth, always) {
    if (this.#blocks.at(-1 - depth).carried) this.#send(this.#stack.at(-1));
    this.#keep();
    if (always) this.#deadDepth = 1;
  }

  #call({ params, results }) {
    for (const [place, argument] of this.#pop(params.length).entries()) this.#send(argument, place);
    this.#keep();
    for (const type of results) this.#push(type, this.#receive(type));
  }

  #rewrite({ name, blockType, brDepth, brTable, funcIndex, typeIndex, localIndex, memoryAddress }) {
    if (['if', 'br_if', 'br_table'].includes(name)) this.#forbid('branch', ...this.#pop(1));
    switch (name) {
      case 'block':
      case 'loop':
      case 'if': {
        const result = typeName(blockType);
        this.#blocks.push({ height: this.#stack.length, result, carried: name !== 'loop' && result });
        return this.#keep();
      }
      case 'else':
      case 'end':
        return this.#closeBlock();
      case 'br':
      case 'br_if':
        return this.#jump(brDepth, name === 'br');
      case 'br_table':
        return this.#jump(brTable[0], true);
      case 'return':
        return this.#jump(this.#blocks.length - 1, true);
      case 'unreachable':
        this.#deadDepth = 1;
        return this.#keep();
      case 'nop':
        return this.#keep();
      case 'drop':
        this.#pop(1);
        return this.#keep();
      case 'call': {
        const callee = this.context.module.functions[funcIndex];
        if (!callee.instructions)
          this.#forbid('import', ...this.#stack.slice(this.#stack.length - callee.params.length));
        return this.#call(callee);
      }
      case 'call_indirect':
        this.#forbid('indirect call', ...this.#pop(1));
        return this.#call(this.context.module.signatures[typeIndex]);
      case 'select': {
        const [first, second, condition] = this.#popValues(3);
        this.#forbid('select', condition);
        this.#keep();
        return this.#push(
          first.type,
          `${get(first.shadow)} ${get(second.shadow)} ${get(condition.value)} select`,
        );
      }
      case 'local.get':
        this.#keep();
        return this.#push(this.types[localIndex], get(this.#shadowOf(localIndex)));
      case 'local.set':
      case 'local.tee':
        this.#emit(`${get(this.#stack.at(-1).shadow)} local.set ${this.#shadowOf(localIndex)}`);
        if (name === 'local.set') this.#pop(1);
        return this.#keep();
      // The only mutable global is the stack pointer.
      case 'global.get':
        this.#keep();
        return this.#push('i32', clean('i32'));
      case 'global.set':
        this.#forbid('address', ...this.#pop(1));
        return this.#keep();
      case 'memory.copy':
      case 'memory.fill':
        return this.#bulk(name);
      default:
        if (name in WIDE_ARITY) return this.#computeWide(name);
        return memoryAddress && !name.includes('atomic') ? this.#access() : this.#compute(ruleFor(name));
    }
  }

  #bulk(name) {
    const [target, source, length] = this.#popValues(3);
    const within = (region, { value }) => `${get(value)} i32.const ${ADDRESSES[region]} i32.add`;
    const copy = (to, from) => this.#emit(`${to} ${from} ${get(length.value)} memory.copy 0 0`);
    this.#forbid('length', length);
    this.#forbid('address', target, ...(name === 'memory.copy' ? [source] : []));
    this.#keep();
    if (name === 'memory.copy') return copy(within('shadow', target), within('shadow', source));
    copy(within('erased', target), within('shadow', target));
    this.#emit(`
      ${within('shadow', target)} ${get(source.shadow)} ${get(length.value)} memory.fill 0
      ${get(target.value)} i32.const ${this.context.module.stackTop ?? 0} i32.lt_u
      if i32.const 0 ${get(target.value)} i32.store ${ADDRESSES.lastFill} end`);
  }

  #access() {
    const { name, memoryAddress, lineIndex: lane = '' } = this.#instruction;
    const isStore = name.includes('store');
    const [address, ...rest] = this.#popValues(isStore || name.endsWith('_lane') ? 2 : 1);
    this.#forbid('address', address);
    this.#keep();
    const operands = [address.value, ...rest.map(({ shadow }) => shadow)].map(get).join(' ');
    const onShadow = `${operands} ${name} ${ADDRESSES.shadow + memoryAddress.offset} ${lane}`;
    if (isStore) return this.#emit(onShadow);
    const constantAddress =
      this.#previous.name === 'i32.const' && this.#previous.literal + memoryAddress.offset;
    if (name === 'i64.load' && constantAddress === this.context.declassifier) return this.#declassify();
    this.#push(stackEffect(name).result, onShadow);
  }

  /** The load of `ct::declassify`: records the word if it is tainted, and takes it as public from here on. */
  #declassify() {
    const { declassifier } = this.context;
    const { shadow, revealed, revealedLength } = ADDRESSES;
    const used = `i32.const 0 i32.load ${revealedLength}`;
    this.#emit(`
      i32.const 0 i64.load ${shadow + declassifier} ${ANY.i64} if
        ${used} i32.const 0 i64.load ${declassifier} i64.store ${revealed}
        i32.const 0 ${used} i32.const 8 i32.add i32.store ${revealedLength}
        i32.const 0 i64.const 0 i64.store ${shadow + declassifier}
      end`);
    this.#push('i64', clean('i64'));
  }

  #compute({ arity, result, flow, variableTime, checksOperands, checksResult }) {
    const needsValues = checksOperands || flow === 'shift' || flow === 'and';
    const operands = needsValues ? this.#popValues(arity) : this.#pop(arity);
    if (variableTime) this.#forbid('variable-time instruction', ...operands);
    if (checksOperands) for (const operand of operands) this.#requireNormal(operand);
    this.#keep();
    if (checksResult) {
      const value = this.#local('result', result);
      this.#emit(`local.tee ${value}`);
      this.#requireNormal({ value, type: result });
    }
    this.#propagate(flow, operands, result);
    this.#push(result);
  }

  /** Both results of a wide-arithmetic instruction are wholly tainted if any bit of any operand is. */
  #computeWide(name) {
    const shadow = this.#local('wide shadow', 'i64');
    const spare = [0, 1, 2, 3].map((index) => this.#local(`value ${index}`, 'i64'));
    this.#emit(`${anyTainted(this.#pop(WIDE_ARITY[name]))} ${SPREAD.i64} local.set ${shadow}`);
    this.#emit(emulation(name, spare));
    this.#push('i64', get(shadow));
    this.#push('i64', get(shadow));
  }

  /** Leaves the shadow of the result on the stack. */
  #propagate(flow, operands, type) {
    const [a, b] = operands;
    const shadows = operands.map(({ shadow }) => get(shadow)).join(' ');
    const union = `${shadows} ${operands
      .slice(1)
      .map(() => `${type}.or`)
      .join(' ')}`;
    if (flow === 'move') {
      this.#emit(shadows);
      this.#keep();
    } else if (flow === 'shift') {
      this.#emit(`${get(a.shadow)} ${get(b.value)}`);
      this.#keep();
      this.#emit(`${isTainted(b)} ${SPREAD[type]} ${type}.or`);
    } else if (flow === 'bitwise') {
      this.#emit(union);
    } else if (flow === 'and') {
      // A public zero in either operand gives a public zero.
      const unlessPublicZero = ({ value, shadow }) => `${get(value)} ${get(shadow)} ${type}.or ${type}.and`;
      this.#emit(`${union} ${unlessPublicZero(a)} ${unlessPublicZero(b)}`);
    } else {
      this.#emit(`${anyTainted(operands)} ${SPREAD[type]}`);
    }
  }
}

/**
 * The instrumented bytes, and the place and kind of each check. `declassifier` is the address of the word
 * through which `ct::declassify` passes its values.
 */
export function instrument(bytes, declassifier) {
  const context = { module: parse(bytes), declassifier, sites: [] };
  const bodies = context.module.functions
    .filter(({ instructions }) => instructions)
    .map((source) => new FunctionRewriter(context, source));
  return {
    bytes: withBodies(context.module, bodies),
    sites: context.sites,
    stackTop: context.module.stackTop,
  };
}
