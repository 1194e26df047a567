// What the taint tracker knows about each numeric instruction. One that it does not know stops the check.

const UNARY =
  /[._](eqz|clz|ctz|popcnt|abs|neg|sqrt|not|ceil|floor|nearest|splat|any_true|all_true|bitmask)$|\.(relaxed_)?(trunc|wrap|extend|extadd|convert|demote|promote|reinterpret|extract_lane)/;
const TERNARY = /(bitselect|laneselect|madd|_add_s)$/;
const NUMERIC = /^([if](32|64)|v128|[if]\d+x\d+)[._]/;

/** These only move bits, so the same instruction moves their taint. */
const MOVE = /\.(shuffle|splat|extract_lane|replace_lane|reinterpret|wrap|extend)/;
const SHIFT = /\.(shl|shr_[su]|rotl|rotr)$/;
/** Each bit of the result depends on that bit of the operands alone. */
const BITWISE = /\.(or|xor|not|andnot|bitselect)$/;

/** A processor takes a varying time over these, or an engine may compile them to branches. */
const VARIABLE_TIME =
  /\.(div|rem|sqrt)|^i(32|64)\.(trunc|clz|ctz|popcnt)|^f(32|64)\.(min|max|convert_i64_u|ceil|floor|nearest|trunc)/;

function resultType(name) {
  const [, shape, laneKind, laneBits] = name.match(/^(([ifv])(\d+)(?:x\d+)?)/);
  const isVector = shape === 'v128' || shape.includes('x');
  if (name.includes('extract_lane')) return laneKind + Math.max(32, laneBits);
  if (isVector) return /(_true|bitmask)$/.test(name) ? 'i32' : 'v128';
  return /\.(eqz?|ne|[lg][te](_[su])?)$/.test(name) ? 'i32' : shape;
}

/** The type that a load gives. */
export const loadedType = resultType;

/** How many operands an instruction takes, the type that it gives, and how taint flows through it. */
export function ruleFor(name) {
  if (!NUMERIC.test(name) || name.includes('atomic')) throw new Error(`${name} is not supported`);
  const flow =
    (MOVE.test(name) && 'move') ||
    (SHIFT.test(name) && 'shift') ||
    (BITWISE.test(name) && 'bitwise') ||
    (name.endsWith('.and') && 'and') ||
    'mix';
  const isFloatArithmetic = name.startsWith('f') && flow === 'mix' && !name.endsWith('.const');
  if (isFloatArithmetic && name.startsWith('f32')) throw new Error(`${name} is not supported`);
  return {
    arity: name.endsWith('.const') ? 0 : UNARY.test(name) ? 1 : TERNARY.test(name) ? 3 : 2,
    result: resultType(name),
    flow,
    variableTime: VARIABLE_TIME.test(name),
    checksOperands: isFloatArithmetic && !/convert|promote/.test(name),
    checksResult: isFloatArithmetic && !/\.(eq|ne|[lg][te])$/.test(name),
  };
}
