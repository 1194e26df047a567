// Reads WebAssembly out of the text that scripts/embed.mjs writes. That file says why no library does.

interface Stream {
  /** The byte value of each rank, from the most frequent to the least. A few ranks are unused. */
  alphabet: number[];
  /**
   * Each character, or pair of characters, spells a rank in the alphabet. Spaces separate the pieces, since an
   * engine takes longer to read many short strings than one long one.
   */
  pieces: string;
}

/** A module's bytes as text. */
export interface Packed {
  /** Each byte comes from the stream that the low bits of a state name. Several modules share them. */
  streams: Stream[];
  /** In `state`, a byte from `first` to `last` leads to the state `next`. Any other byte leads to state 0. */
  rules: [state: number, first: number, last: number, next: number][];
  /** Which pieces make up this module. */
  order: number[];
  length: number;
}

const FIRST_CHARACTER = 33;
/** How many ranks are spelt with a single character. */
const COMMON = 92;
const STREAMS = 8;
const STATES = 32;

export function unpack({ streams, rules, order, length }: Packed): Uint8Array<ArrayBuffer> {
  const next = new Uint8Array(STATES << 8);
  for (const [state, first, last, to] of rules) next.fill(to, (state << 8) + first, (state << 8) + last + 1);
  const [alphabets, cursors] = [new Uint8Array(STREAMS << 9), new Int32Array(STREAMS + 1)];
  const texts = streams.map(({ alphabet, pieces }, stream) => {
    const parted = pieces.split(' ');
    const text = order.map((index) => parted[index]).join('');
    alphabets.set(alphabet, stream << 9);
    cursors[stream + 1] = cursors[stream] + text.length;
    return text;
  });
  return read(texts.join(''), cursors, alphabets, next, new Uint8Array(length));
}

/** The loop has a function of its own, because an engine optimises the whole of a function whose loop runs long. */
function read<Bytes extends Uint8Array>(
  text: string,
  cursors: Int32Array,
  alphabets: Uint8Array,
  next: Uint8Array,
  bytes: Bytes,
): Bytes {
  for (let at = 0, state = 0, { length } = bytes; at < length; at++) {
    const stream = state % STREAMS;
    let rank = text.charCodeAt(cursors[stream]++) - FIRST_CHARACTER;
    if (rank >= COMMON)
      rank = (rank - COMMON + 1) * COMMON + text.charCodeAt(cursors[stream]++) - FIRST_CHARACTER;
    const byte = alphabets[(stream << 9) + rank];
    bytes[at] = byte;
    state = next[(state << 8) + byte];
  }
  return bytes;
}
