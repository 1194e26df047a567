// Reads WebAssembly out of the text that scripts/embed.mjs writes. That file says why no library does.

interface Stream {
  /** The bytes that are spelt with a single character, in the order of those characters. */
  alphabet: number[];
  /**
   * Each character, or pair of characters, spells a byte. Spaces separate the pieces, since an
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

const FIRST_CHARACTER = 35;
/** The characters from here on are prefixes. Each stands for a range of bytes, and the next character picks one. */
const FIRST_PREFIX = 124;
const BYTES_PER_PREFIX = 86;
const STREAMS = 8;
const STATES = 32;

export function unpack({ streams, rules, order, length }: Packed): Uint8Array<ArrayBuffer> {
  const next = new Uint8Array(STATES << 8);
  for (const [state, first, last, to] of rules) next.fill(to, (state << 8) + first, (state << 8) + last + 1);
  const [alphabets, cursors] = [new Uint8Array(STREAMS << 7), new Int32Array(STREAMS + 1)];
  const texts = streams.map(({ alphabet, pieces }, stream) => {
    const parted = pieces.split(' ');
    const text = order.map((index) => parted[index]).join('');
    alphabets.set(alphabet, (stream << 7) + FIRST_CHARACTER);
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
    const code = text.charCodeAt(cursors[stream]++);
    const byte =
      code < FIRST_PREFIX
        ? alphabets[(stream << 7) + code]
        : (code - FIRST_PREFIX) * BYTES_PER_PREFIX + text.charCodeAt(cursors[stream]++) - FIRST_CHARACTER;
    bytes[at] = byte;
    state = next[(state << 8) + byte];
  }
  return bytes;
}
