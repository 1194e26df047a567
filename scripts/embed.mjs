// The builds of a module as JavaScript text that gzip shrinks well; ts/unpack.ts reads it back.
//
// Base 64 would cost a third more after gzip, since it breaks the alignment of repeated bytes. Here each byte
// is one character, or two if it is rare. And since gzip looks back only 32 kB, the builds are cut into
// functions and similar ones are put side by side, so that what two back ends have in common is paid for once.

/** The same as in ts/unpack.ts. */
const FIRST_CHARACTER = 35;
const COMMON = 90;

const CODE_SECTION = 10;
const HEADER_LENGTH = 8;

/**
 * Cuts a module before each function body, and after the last.
 * @param {Buffer} module
 */
function cutIntoFunctions(module) {
  let at = HEADER_LENGTH;
  const readUnsigned = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = module[at] >= 128;
      value |= (module[at++] & 127) << shift;
    }
    return value;
  };
  const skipSized = () => {
    const size = readUnsigned();
    at += size;
  };
  while (module[at++] !== CODE_SECTION) skipSized();
  readUnsigned();
  const count = readUnsigned();
  const cuts = [0, at];
  for (let index = 0; index < count; index++) {
    skipSized();
    cuts.push(at);
  }
  return cuts.map((start, index) => module.subarray(start, cuts[index + 1]));
}

/**
 * Orders pieces so that each follows the one with which it shares the greatest part of its 6-byte runs.
 * @param {Buffer[]} pieces
 */
function orderBySimilarity(pieces) {
  const waiting = pieces.map((piece) => ({
    piece,
    runs: new Set(Array.from({ length: piece.length - 5 }, (_, at) => piece.readUIntLE(at, 6))),
  }));
  const chain = waiting.splice(0, 1);
  while (waiting.length > 0) {
    const last = chain[chain.length - 1].runs;
    const scores = waiting.map(({ runs }) => {
      let shared = 0;
      for (const run of runs) if (last.has(run)) shared++;
      return shared / (runs.size + last.size - shared || 1);
    });
    chain.push(...waiting.splice(scores.indexOf(Math.max(...scores)), 1));
  }
  return chain.map(({ piece }) => piece);
}

/**
 * @param {Buffer[]} modules
 * @returns {{ alphabet: number[], pieces: string[], orders: number[][] }} The bytes from the most common to
 *   the least; the pieces in that alphabet; and for each module, the indices of its pieces.
 */
export function pack(modules) {
  const counts = new Array(256).fill(0);
  for (const module of modules) for (const byte of module) counts[byte]++;
  const alphabet = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = counts.map((_, byte) => {
    const rank = alphabet.indexOf(byte);
    const digits = rank < COMMON ? [rank] : [COMMON - 1 + Math.floor(rank / COMMON), rank % COMMON];
    return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
  });

  const cut = modules.length > 1 ? modules.map(cutIntoFunctions) : [modules];
  const pieces = modules.length > 1 ? orderBySimilarity(cut.flat()) : modules;
  return {
    alphabet,
    pieces: pieces.map((piece) => Array.from(piece, (byte) => spellings[byte]).join('')),
    orders: cut.map((own) => own.map((piece) => pieces.indexOf(piece))),
  };
}
