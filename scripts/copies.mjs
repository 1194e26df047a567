// Replaces `memory.copy` and `memory.fill` of small constant lengths by vector loads and stores.
//
// rustc moves every point and field element with these instructions, and V8 runs each as a call out to C that
// costs a third of a field product. No compiler flag changes that.

/** Past this, the engine's own routine is faster. */
const LONGEST = 400;

/** One instruction with its operands, in binaryen's text, which indents each operand by one space. */
const BULK_INSTRUCTION = /^( +)\(memory\.(copy|fill)\n((?:\1 .*\n)+?)\1 \(i32\.const (\d+)\)\n\1\)/gm;

/** @type {[size: number, type: string, suffix: string][]} */
const ACCESSES = [
  [16, 'v128', ''],
  [8, 'i64', ''],
  [4, 'i32', ''],
  [1, 'i32', '8'],
];

/**
 * The widest accesses that cover `length` bytes. The last may overlap the one before it.
 * @param {number} length
 */
function accesses(length) {
  const [size, type, suffix] = ACCESSES.find(([size]) => size <= length) ?? ACCESSES[0];
  // Where whole words remain they are moved as words, so that each load meets one earlier store.
  const tail = size === 16 && length % 16 === 8 ? [{ offset: length - 8, type: 'i64', suffix }] : [];
  const count = Math.ceil((length - 8 * tail.length) / size);
  const offsets = Array.from({ length: count }, (_, i) => Math.min(i * size, length - size));
  return [...offsets.map((offset) => ({ offset, type, suffix })), ...tail];
}

/**
 * Loads everything before it stores anything, since the ranges may overlap.
 * @param {number} length
 */
function copyFunction(length) {
  const parts = accesses(length);
  const locals = parts.map(({ type }, i) => `(local $part${i} ${type})`);
  const loads = parts.map(
    ({ offset, type, suffix }, i) =>
      `(local.set $part${i} (${type}.load${suffix && '8_u'} offset=${offset} align=1 (local.get $source)))`,
  );
  const stores = parts.map(
    ({ offset, type, suffix }, i) =>
      `(${type}.store${suffix} offset=${offset} align=1 (local.get $target) (local.get $part${i}))`,
  );
  return `(func $copy${length} (param $target i32) (param $source i32) ${[...locals, ...loads, ...stores].join(' ')})`;
}

/** @param {number} length */
function fillFunction(length) {
  const vector = '(i8x16.splat (local.get $byte))';
  const stores = accesses(length).map(({ offset, type, suffix }) => {
    const value = type === 'v128' ? vector : `(${type}x${type === 'i64' ? 2 : 4}.extract_lane 0 ${vector})`;
    return `(${type}.store${suffix} offset=${offset} align=1 (local.get $target) ${value})`;
  });
  return `(func $fill${length} (param $target i32) (param $byte i32) ${stores.join(' ')})`;
}

/** @param {string} text A module in binaryen's text format. */
export function unrollCopies(text) {
  /** @type {Set<string>} */
  const functions = new Set();
  const calls = text.replace(BULK_INSTRUCTION, (whole, indent, kind, operands, digits) => {
    const length = Number(digits);
    if (length > LONGEST) return whole;
    functions.add(kind === 'copy' ? copyFunction(length) : fillFunction(length));
    return `${indent}(call $${kind}${length}\n${operands}${indent})`;
  });
  return calls.replace(/\)\s*$/, () => `${[...functions].join('\n')})`);
}
