// Reads WebAssembly out of the text that scripts/embed.mjs writes.

/** A module's bytes as text. */
export interface Packed {
  /** The byte values, from the most common to the least. */
  alphabet: number[];
  /** Each character is a place in the alphabet, or starts a pair that is one. */
  pieces: string[];
}

const FIRST_CHARACTER = 35;
/** How many bytes have a character of their own. */
const COMMON = 90;

/** Decodes a piece into `bytes` at `start`, and returns where it ends. */
function unpackPiece(piece: string, alphabet: number[], bytes: Uint8Array, start: number): number {
  let end = start;
  for (let at = 0; at < piece.length; at++) {
    let rank = piece.charCodeAt(at) - FIRST_CHARACTER;
    if (rank >= COMMON) rank = (rank - COMMON + 1) * COMMON + piece.charCodeAt(++at) - FIRST_CHARACTER;
    bytes[end++] = alphabet[rank];
  }
  return end;
}

export function unpack({ alphabet, pieces }: Packed): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  const end = pieces.reduce((start, piece) => unpackPiece(piece, alphabet, bytes, start), 0);
  return bytes.subarray(0, end);
}
