// What the taint tracker knows about each numeric instruction. One that it does not know stops the check.

import { isNumeric, stackEffect } from '../../../scripts/wasm-binary.mjs';

/** These only move bits, so the same instruction moves their taint. */
const MOVE = /\.(shuffle|splat|extract_lane|replace_lane|reinterpret|wrap|extend)/;
const SHIFT = /\.(shl|shr_[su]|rotl|rotr)$/;
/** Each bit of the result depends on that bit of the operands alone. */
const BITWISE = /\.(or|xor|not|andnot|bitselect)$/;

/** A processor takes a varying time over these, or an engine may compile them to branches. */
const VARIABLE_TIME =
  /\.(div|rem|sqrt)|^i(32|64)\.(trunc|clz|ctz|popcnt)|^f(32|64)\.(min|max|convert_i64_u|ceil|floor|nearest|trunc)/;

/** How many operands an instruction takes, the type that it gives, and how taint flows through it. */
export function ruleFor(name) {
  if (!isNumeric(name)) throw new Error(`${name} is not supported`);
  const flow =
    (MOVE.test(name) && 'move') ||
    (SHIFT.test(name) && 'shift') ||
    (BITWISE.test(name) && 'bitwise') ||
    (name.endsWith('.and') && 'and') ||
    'mix';
  const isFloatArithmetic = name.startsWith('f') && flow === 'mix' && !name.endsWith('.const');
  if (isFloatArithmetic && name.startsWith('f32')) throw new Error(`${name} is not supported`);
  return {
    ...stackEffect(name),
    flow,
    variableTime: VARIABLE_TIME.test(name),
    checksOperands: isFloatArithmetic && !/convert|promote/.test(name),
    checksResult: isFloatArithmetic && !/\.(eq|ne|[lg][te])$/.test(name),
  };
}
