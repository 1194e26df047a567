// node scripts/red-zone.mjs FILE: rewrites a module to avoid a fault in JavaScriptCore's baseline compiler (BBQ) on
// x86-64. It must run after wasm-opt, which would renumber the locals.
//
// After each call, its code restores the stack pointer in two steps: `mov rsp, rbp`, then `sub rsp, frame size`.
// A signal that arrives between the two is delivered on top of the live frame, and the kernel spares only the 128
// bytes of the red zone. On Linux the engine sends such a signal itself whenever it installs compiled code.
//
// The engine lays out a frame in the order of the parameters and locals, with the operand stack after them. So this
// pass keeps every value that lives across a call in one of the first locals. A value that does not fit there is
// spilled to linear memory. That costs little, since an optimising compiler would have spilled it too.

import { readFileSync, writeFileSync } from 'node:fs';
import { assemble, parse, stackEffect, typeName, withBodies } from './wasm-binary.mjs';

/**
 * @typedef {import('./wasm-binary.mjs').Module} Module
 * @typedef {import('./wasm-binary.mjs').Definition} Definition
 * @typedef {import('./wasm-binary.mjs').Instruction} Instruction
 * @typedef {{ types: string[], code: Instruction[] }} Body The types are those of the parameters, then the locals.
 *
 * @typedef {object} Plan How one local would be spilled.
 * @property {Set<number>} places The instructions that store it or load it. A call does both.
 * @property {boolean} atEntry Whether its initial value is stored too.
 * @property {number} cost An estimate of the loads and stores that this executes.
 */

const RED_ZONE = 128;
/** The instructions that never fall through. */
const JUMPS = ['br', 'br_table', 'return', 'unreachable'];

/** @param {string} type */
const sizeOf = (type) => Number(type.slice(1)) / 8;
/** @param {string} type */
const zeroOf = (type) => (type === 'v128' ? 'i64.const 0 i64x2.splat' : `${type}.const 0`);
/** A set of locals is a bit mask. @param {number} local */
const bit = (local) => 1n << BigInt(local);
/** @param {Instruction} instruction */
const isCall = ({ name }) => name === 'call' || name === 'call_indirect';
/** @param {Instruction} instruction */
const opensBlock = ({ name }) => name === 'block' || name === 'loop' || name === 'if';
/** @param {string} name @param {number} localIndex */
const access = (name, localIndex) => /** @type {Instruction} */ ({ name, localIndex });

/**
 * Moves each operand that would wait on the stack during a call into a new local.
 * @param {Module} module
 * @param {Definition} definition
 * @returns {Body}
 */
function emptyStackAtCalls(module, { params, results, locals, instructions }) {
  const types = [...params, ...locals];
  const expansions = instructions.map((instruction) => [instruction]);
  /** @type {{ type: string, producer: number, waits?: boolean }[]} */
  const stack = [];
  const blocks = [{ height: 0, results, carried: results, isDead: false }];
  /** @type {Record<string, number>} */
  const temporaries = {};

  /** If one operand goes through a local, so must those above it. @param {number} consumer @param {number} count */
  function pop(consumer, count) {
    const operands = stack.splice(stack.length - count);
    if (!operands.some(({ waits }) => waits)) return operands;
    for (const [place, { type, producer }] of [...operands.entries()].reverse()) {
      const key = `${type} ${stack.length + place}`;
      temporaries[key] ??= types.push(type) - 1;
      expansions[producer].push(access('local.set', temporaries[key]));
      expansions[consumer].unshift(access('local.get', temporaries[key]));
    }
    return operands;
  }

  for (const [at, instruction] of instructions.entries()) {
    const { name, blockType, brDepth, brTable, funcIndex, typeIndex, localIndex } = instruction;
    const block = blocks[blocks.length - 1];
    const push = (/** @type {string[]} */ list) =>
      stack.push(...list.map((type) => ({ type, producer: at })));
    if (name === 'end' || name === 'else') {
      if (!block.isDead) pop(at, block.results.length);
      stack.length = block.height;
      block.isDead = false;
      if (name === 'end' && blocks.pop()) push(block.results);
    } else if (block.isDead) {
      if (name !== 'unreachable') throw new Error('wasm-opt must remove unreachable code first');
    } else if (opensBlock(instruction)) {
      pop(at, name === 'if' ? 1 : 0);
      const results = [typeName(blockType) ?? []].flat();
      blocks.push({ height: stack.length, results, carried: name === 'loop' ? [] : results, isDead: false });
    } else if (name === 'br_if') {
      const { carried } = blocks[blocks.length - 1 - brDepth];
      pop(at, carried.length + 1);
      push(carried);
    } else if (JUMPS.includes(name)) {
      const { carried } =
        name === 'return' ? blocks[0] : blocks[blocks.length - 1 - (brDepth ?? brTable?.[0] ?? 0)];
      if (name !== 'unreachable') pop(at, carried.length + Number(name === 'br_table'));
      block.isDead = true;
    } else if (isCall(instruction)) {
      const callee = name === 'call' ? module.functions[funcIndex] : module.signatures[typeIndex];
      pop(at, callee.params.length + Number(name === 'call_indirect'));
      for (const operand of stack) operand.waits = true;
      push(callee.results);
    } else if (name === 'select') {
      push([pop(at, 3)[0].type]);
    } else if (name.startsWith('local.')) {
      pop(at, Number(name !== 'local.get'));
      if (name !== 'local.set') push([types[localIndex]]);
    } else {
      const { arity, result } = stackEffect(name);
      pop(at, arity);
      if (result) push([result]);
    }
  }
  return { types, code: expansions.flat() };
}

/**
 * For each instruction, those that may run next.
 * @param {Instruction[]} code
 */
function successorsOf(code) {
  /** @type {number[][]} */
  const successors = code.map(() => []);
  /** The open blocks, with the branches that wait for their `end`. @type {{ start: number, exits: number[] }[]} */
  const blocks = [];
  // wasm-opt leaves a function by `return`, and never by a branch to its outermost block.
  for (const [at, instruction] of code.slice(0, -1).entries()) {
    const { name, brDepth, brTable } = instruction;
    if (!JUMPS.includes(name) && name !== 'else') successors[at].push(at + 1);
    if (opensBlock(instruction)) blocks.push({ start: at, exits: name === 'if' ? [at] : [] });
    for (const depth of brTable ?? (name.startsWith('br') ? [brDepth] : [])) {
      const { start, exits } = blocks[blocks.length - 1 - depth];
      if (code[start].name === 'loop') successors[at].push(start);
      else exits.push(at);
    }
    if (name === 'else') {
      // The `if` now skips to here, and its first arm to the `end`.
      const { start, exits } = blocks[blocks.length - 1];
      successors[start].push(at + 1);
      exits[0] = at;
    }
    if (name === 'end') for (const exit of blocks.pop()?.exits ?? []) successors[exit].push(at);
  }
  return successors;
}

/**
 * Solves a data-flow problem whose sets only grow.
 * @param {number[][]} edges From each instruction, in the direction of the flow.
 * @param {(at: number, incoming: bigint) => bigint} transfer
 * @returns {bigint[]} The set that flows into each instruction.
 */
function propagate(edges, transfer) {
  const incoming = edges.map(() => 0n);
  const pending = [...edges.keys()];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    const outgoing = transfer(at, incoming[at]);
    for (const next of edges[at]) {
      if ((outgoing & ~incoming[next]) === 0n) continue;
      incoming[next] |= outgoing;
      pending.push(next);
    }
  }
  return incoming;
}

/**
 * Finds the locals that live across a call, and plans how each would be spilled. One way stores it at each assignment
 * and loads it at the first read after a call. The other stores and loads it around each call, which is cheaper for
 * a value that a loop assigns.
 * @param {Instruction[]} code
 * @returns {Map<number, Plan>} By local.
 */
function planSpills(code) {
  const successors = successorsOf(code);
  /** @type {number[][]} */
  const predecessors = code.map(() => []);
  for (const [at, list] of successors.entries()) for (const next of list) predecessors[next].push(at);
  const touched = code.map(({ localIndex }) => (localIndex === undefined ? 0n : bit(localIndex)));
  const isRead = (/** @type {number} */ at) => code[at].name === 'local.get';

  // A local is stale if a call may have come since its last use, and needed if its value reaches a stale read.
  const stale = propagate(successors, (at, set) => (isCall(code[at]) ? -1n : set & ~touched[at]));
  /** @param {number} at @param {bigint} set */
  const neededBefore = (at, set) => (isRead(at) ? set | (stale[at] & touched[at]) : set & ~touched[at]);
  const needed = propagate(predecessors, neededBefore);

  const frequencies = estimateFrequencies(code);
  /** @param {number[]} places @param {number} accesses How many each place takes. @returns {Plan} */
  const plan = (places, accesses, atEntry = false) => ({
    places: new Set(places),
    atEntry,
    cost: places.reduce((sum, at) => sum + accesses * frequencies[at], Number(atEntry)),
  });
  const uses = [...code.keys()].filter((at) => (isRead(at) ? stale : needed)[at] & touched[at]);
  const calls = [...code.keys()].filter((at) => isCall(code[at]));
  const plans = new Map();
  for (const local of new Set(uses.map((at) => code[at].localIndex))) {
    const atEntry = (neededBefore(0, needed[0]) & bit(local)) !== 0n;
    const atUses = plan(
      uses.filter((at) => code[at].localIndex === local),
      1,
      atEntry,
    );
    const aroundCalls = plan(
      calls.filter((at) => needed[at] & bit(local)),
      2,
    );
    plans.set(local, aroundCalls.cost < atUses.cost ? aroundCalls : atUses);
  }
  return plans;
}

/** How often each instruction runs, taking a loop to turn eight times. @param {Instruction[]} code */
function estimateFrequencies(code) {
  const open = [1];
  return code.map((instruction) => {
    const frequency = open[open.length - 1];
    if (opensBlock(instruction)) open.push(instruction.name === 'loop' ? 8 * frequency : frequency);
    if (instruction.name === 'end') open.pop();
    return frequency;
  });
}

/**
 * Where each of these types would lie in a frame, in this order and each aligned to its size, and the frame's size.
 * @param {string[]} types
 */
function layOut(types) {
  let size = 0;
  const offsets = types.map(sizeOf).map((length) => {
    size = (Math.ceil(size / length) + 1) * length;
    return size - length;
  });
  return { offsets, size };
}

/** @param {string[]} types */
const fitsRedZone = (types) => layOut(types).size <= RED_ZONE;

/**
 * Chooses the locals that go into the red zone. The others of `ranked` must be spilled.
 * @param {string[]} types
 * @param {number} parameters How many of the locals are parameters, which cannot move.
 * @param {number[]} ranked
 * @returns {number[]} The chosen locals, in their new order.
 */
function fillRedZone(types, parameters, ranked) {
  let chosen = [...types.keys()].slice(0, parameters);
  for (const local of ranked.filter((local) => local >= parameters)) {
    // Putting the smallest first wastes least on alignment.
    const rest = [...chosen.slice(parameters), local].sort(
      (a, b) => sizeOf(types[a]) - sizeOf(types[b]) || a - b,
    );
    const trial = [...chosen.slice(0, parameters), ...rest];
    if (fitsRedZone(trial.map((index) => types[index]))) chosen = trial;
  }
  return chosen;
}

/**
 * The new locals and code of one function.
 * @param {Module} module
 * @param {Definition} definition
 */
function protect(module, definition) {
  const { name, params, locals, instructions } = definition;
  const unchanged = () => ({
    locals,
    code: module.bytes.subarray(instructions[0].offset, instructions[instructions.length - 1].offset + 1),
  });
  if (!instructions.some(isCall)) return unchanged();
  const { types, code } = emptyStackAtCalls(module, definition);
  const plans = planSpills(code);
  const planOf = (/** @type {number} */ local) => /** @type {Plan} */ (plans.get(local));
  const costPerByte = (/** @type {number} */ local) => planOf(local).cost / sizeOf(types[local]);
  const ranked = [...plans.keys()].sort((a, b) => costPerByte(b) - costPerByte(a));
  const isInPlace = fitsRedZone(types.slice(0, Math.max(-1, ...ranked) + 1));
  if (isInPlace && code.length === instructions.length) return unchanged();
  if (!fitsRedZone([...params, 'i32'])) throw new Error(`${name} has too many parameters`);

  let kept = fillRedZone(types, params.length, ranked);
  // Spilled values get a frame of their own on the module's stack, and a last local points to it.
  const hasFrame = ranked.some((local) => !kept.includes(local));
  if (hasFrame) kept = fillRedZone(types, params.length, [types.push('i32') - 1, ...ranked]);
  const spilled = ranked.filter((local) => !kept.includes(local));
  const frame = layOut(spilled.map((local) => types[local]));
  const frameSize = Math.ceil(frame.size / 16) * 16;
  const order = [...new Set([...kept, ...types.keys()])];
  const pointer = order.indexOf(types.length - 1);

  /** @type {number[]} */
  const output = [];
  const emit = (/** @type {string} */ text) => assemble(output, text);
  /** @param {'load' | 'store'} verb @param {number} local */
  const inFrame = (verb, local, value = '') =>
    emit(`local.get ${pointer} ${value} ${types[local]}.${verb} ${frame.offsets[spilled.indexOf(local)]}`);
  const spill = (/** @type {number} */ local) => inFrame('store', local, `local.get ${order.indexOf(local)}`);
  /** @param {number} local @param {'local.set' | 'local.tee'} assign */
  function reload(local, assign) {
    inFrame('load', local);
    emit(`${assign} ${order.indexOf(local)}`);
  }

  // The first global is the stack pointer.
  if (hasFrame) emit(`global.get 0 i32.const ${frameSize} i32.sub local.tee ${pointer} global.set 0`);
  for (const local of spilled) if (planOf(local).atEntry) spill(local);
  for (const [at, { name, localIndex, bytes }] of code.entries()) {
    if (hasFrame && (name === 'return' || at === code.length - 1)) {
      // The values may be secret. An export wipes the frames of its callees, but not its own.
      for (const local of definition.isExported ? spilled : []) inFrame('store', local, zeroOf(types[local]));
      emit(`local.get ${pointer} i32.const ${frameSize} i32.add global.set 0`);
    }
    const due = spilled.filter((local) => planOf(local).places.has(at));
    if (localIndex === undefined) {
      due.forEach(spill);
      output.push(...bytes);
      for (const local of due) reload(local, 'local.set');
    } else if (name === 'local.get' && due.length > 0) {
      reload(localIndex, 'local.tee');
    } else {
      emit(`${name} ${order.indexOf(localIndex)}`);
      due.forEach(spill);
    }
  }
  return { locals: order.slice(params.length).map((local) => types[local]), code: output };
}

const [file] = process.argv.slice(2);
const parsed = parse(readFileSync(file));
const bodies = parsed.definitions.map((definition) => protect(parsed, definition));
writeFileSync(file, withBodies(parsed, bodies));
