// Reads the arguments of a library's caller. Each reader accepts only values that mean the same in every release,
// and gives undefined or false for the rest.

import { isBytes, lengthOf } from '../../runtime/arguments.js';

/** Whether a value is a `Uint8Array` of this realm whose `length` is its real length. */
export function isPlainBytes(value: unknown): value is Uint8Array {
  return isBytes(value) && value instanceof Uint8Array && value.length === lengthOf(value);
}

/** Negative unless `value` is from 0 to `most`. */
const outside = (value: number, most: number) => value | (most - value);

/**
 * Decodes hex digits of either case. noble's decoder branches on each digit, and viem passes secret keys as hex.
 * This one branches only on whether the whole text is valid.
 */
export function decodeHex(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length >> 1);
  let invalid = -(text.length & 1);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    invalid |= outside(code - 0x30, 9) & outside((code | 0x20) - 0x61, 5);
    // Bit 6 is set in the letters, whose low four bits count from 1.
    bytes[index >> 1] = (bytes[index >> 1] << 4) | ((code & 15) + 9 * (code >> 6));
  }
  if (invalid >= 0) return bytes;
  bytes.fill(0);
  return undefined;
}

export const isUint256 = (value: unknown): value is bigint =>
  typeof value === 'bigint' && BigInt.asUintN(256, value) === value;

/** Making a `DataView` costs more than a conversion, so all conversions go through this one. */
const view = new DataView(new ArrayBuffer(32));
const viewed = new Uint8Array(view.buffer);

/** Writes an integer below 2^256 as 32 big-endian bytes, and returns `target`. */
export function writeUint256(target: Uint8Array, offset: number, value: bigint): Uint8Array {
  view.setBigUint64(0, value >> 192n);
  view.setBigUint64(8, value >> 128n);
  view.setBigUint64(16, value >> 64n);
  view.setBigUint64(24, value);
  target.set(viewed, offset);
  viewed.fill(0);
  return target;
}

/** Reads 32 big-endian bytes. */
export function readUint256(source: Uint8Array, offset: number): bigint {
  for (let index = 0; index < 32; index++) viewed[index] = source[offset + index];
  const high = (view.getBigUint64(0) << 64n) | view.getBigUint64(8);
  const low = (view.getBigUint64(16) << 64n) | view.getBigUint64(24);
  viewed.fill(0);
  return (high << 128n) | low;
}

/** An integer below 2^256 as 32 new big-endian bytes. */
export const uint256Bytes = (value: bigint): Uint8Array => writeUint256(new Uint8Array(32), 0, value);

/** The order of secp256k1's group. */
export const N = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
/** The order of secp256k1's field. */
export const P = 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2fn;

/** Whether a value is a `bigint` from 0 to n - 1. */
export const isScalar = (value: unknown): value is bigint =>
  typeof value === 'bigint' && value >= 0n && value < N;
