// The builds of a module as JavaScript text that gzip shrinks well; ts/runtime/unpack.ts reads it back.
//
// Base 64 would cost a third more after gzip, since it breaks the alignment of repeated bytes. Here each byte
// is one character, or two if it is rare. And since gzip looks back only 32 kB, the builds are cut into
// functions and similar ones are put side by side, so that what two back ends have in common is paid for once.
// Such functions differ most in their operands, so each kind of operand goes into a stream of its own.
//
// Compression libraries do worse. For ted127's two builds with their decoder, bundled and gzipped, plain base 64 is at least 1.8 times
// as large. fflate is at least 1.4 times as large, and twice as slow from import to bytes in Node 24. fzstd comes
// close in size but takes 15 ms, which is as long as all of a first signature. `DecompressionStream` is asynchronous.

// ts/runtime/unpack.ts has the same constants, and describes them.
const FIRST_CHARACTER = 35;
const FIRST_PREFIX = 124;
const BYTES_PER_PREFIX = 86;
const STREAMS = 8;

/**
 * A hyphen never spells a byte by itself, so the text has no two in a row. It could otherwise hold the markers of an
 * HTML comment, which Hardened JavaScript refuses even in a string, and bundlers undo any escape.
 */
const HYPHEN = 45;

/** The states of the parser: what the next byte is assumed to be. A state modulo `STREAMS` is that byte's stream. */
const [OPCODE, LOCAL_READ, LOCAL_WRITTEN, CONSTANT, CALLEE, OFFSET, REST_OF_OFFSET] = [0, 1, 2, 3, 4, 5, 6];
const [VECTOR_OPCODE, ALIGNMENT] = [OPCODE + STREAMS, OPCODE + 2 * STREAMS];

/**
 * The transitions between states. They need not parse a module correctly, and in its data they do not. It only matters
 * that the decoder makes the same choices.
 */
export const RULES = [
  [OPCODE, 0x10, 0x10, CALLEE],
  [OPCODE, 0x20, 0x20, LOCAL_READ],
  [OPCODE, 0x21, 0x22, LOCAL_WRITTEN],
  [OPCODE, 0x28, 0x3e, ALIGNMENT],
  [OPCODE, 0x41, 0x42, CONSTANT],
  [OPCODE, 0xfd, 0xfd, VECTOR_OPCODE],
  [VECTOR_OPCODE, 0x00, 0x0b, ALIGNMENT],
  [ALIGNMENT, 0x00, 0xff, OFFSET],
  [OFFSET, 0x80, 0xff, REST_OF_OFFSET],
  ...[CONSTANT, CALLEE, REST_OF_OFFSET].map((integer) => [integer, 0x80, 0xff, integer]),
];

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
 * @template {{ rest: Buffer }} Piece
 * @param {Piece[]} pieces
 */
function orderBySimilarity(pieces) {
  if (pieces.length === 1) return pieces;
  const waiting = pieces.map((piece) => ({
    piece,
    runs: new Set(Array.from({ length: piece.rest.length - 5 }, (_, at) => piece.rest.readUIntLE(at, 6))),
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
 * Sorts the bytes of each of a module's pieces into the streams.
 * @param {Buffer[]} pieces
 */
function separate(pieces) {
  let state = OPCODE;
  return pieces.map((piece) => {
    const streams = Array.from({ length: REST_OF_OFFSET + 1 }, () => /** @type {number[]} */ ([]));
    for (const byte of piece) {
      streams[state % STREAMS].push(byte);
      state =
        RULES.find(([from, first, last]) => from === state && first <= byte && byte <= last)?.[3] ?? OPCODE;
    }
    return { streams, rest: Buffer.from(streams[OPCODE]) };
  });
}

/**
 * Encodes one stream as text. Its alphabet lists the most frequent bytes, which get one character each.
 * @param {(Buffer | number[])[]} pieces
 */
function spell(pieces) {
  const counts = new Array(256).fill(0);
  for (const piece of pieces) for (const byte of piece) counts[byte]++;
  const alphabet = [...counts.keys()]
    .filter((byte) => counts[byte] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  alphabet.splice(HYPHEN - FIRST_CHARACTER, 0, alphabet[0]);
  alphabet.splice(FIRST_PREFIX - FIRST_CHARACTER);
  const spellings = counts.map((_, byte) =>
    alphabet.includes(byte)
      ? String.fromCharCode(FIRST_CHARACTER + alphabet.indexOf(byte))
      : String.fromCharCode(
          FIRST_PREFIX + Math.floor(byte / BYTES_PER_PREFIX),
          FIRST_CHARACTER + (byte % BYTES_PER_PREFIX),
        ),
  );
  return {
    alphabet,
    pieces: pieces.map((piece) => Array.from(piece, (byte) => spellings[byte]).join('')).join(' '),
  };
}

/**
 * The streams that the modules share, and for each module the indices of its pieces.
 * @param {Buffer[]} modules
 */
export function pack(modules) {
  const parted = modules.map((module) => separate(modules.length > 1 ? cutIntoFunctions(module) : [module]));
  const pieces = orderBySimilarity(parted.flat());
  return {
    streams: pieces[0].streams.map((_, index) => spell(pieces.map(({ streams }) => streams[index]))),
    orders: parted.map((own) => own.map((piece) => pieces.indexOf(piece))),
  };
}
