// Converts integers and coordinates to and from the little-endian bytes in which a module holds them.

import { isArray, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';

/** An element of Fp2: its real and imaginary parts. */
export type Fp2 = readonly [re: bigint, im: bigint];

/** How a coordinate is written in little-endian bytes. */
export interface CoordinateCodec<Coordinate> {
  /** The number of bytes. */
  length: number;
  read(bytes: Uint8Array, offset: number): Coordinate;
  write(bytes: Uint8Array, offset: number, value: unknown, name: string): void;
}

export function readInteger(bytes: Uint8Array, offset: number, length: number): bigint {
  const view = new DataView(bytes.buffer, offset, length);
  let value = 0n;
  for (let at = length - 8; at >= 0; at -= 8) value = (value << 64n) | view.getBigUint64(at, true);
  return value;
}

export function writeInteger(bytes: Uint8Array, offset: number, length: number, value: bigint): void {
  const view = new DataView(bytes.buffer, offset, length);
  for (let at = 0; at < length; at += 8) view.setBigUint64(at, value >> BigInt(8 * at), true);
}

function writeResidue(bytes: Uint8Array, offset: number, length: number, value: unknown, name: string): void {
  if (typeof value !== 'bigint') throw wrongType(name, 'a bigint', value);
  if (BigInt.asUintN(8 * length, value) !== value)
    throw failure('INVALID_POINT', `${name} must be from 0 to p - 1`);
  writeInteger(bytes, offset, length, value);
}

/** The codec of Fp, whose elements take `length` bytes. */
export const overFp = (length: number): CoordinateCodec<bigint> => ({
  length,
  read: (bytes, offset) => readInteger(bytes, offset, length),
  write: (bytes, offset, value, name) => writeResidue(bytes, offset, length, value, name),
});

/** The codec of Fp2, whose real and imaginary parts take `part` bytes each. */
export const overFp2 = (part: number): CoordinateCodec<Fp2> => ({
  length: 2 * part,
  read: (bytes, offset) => [readInteger(bytes, offset, part), readInteger(bytes, offset + part, part)],
  write(bytes, offset, value, name) {
    if (!isArray(value) || value.length !== 2) throw wrongType(name, 'a pair [re, im]', value);
    writeResidue(bytes, offset, part, value[0], `${name}[0]`);
    writeResidue(bytes, offset + part, part, value[1], `${name}[1]`);
  },
});

export const OVER_FP: CoordinateCodec<bigint> = /* @__PURE__ */ overFp(32);
export const OVER_FP2: CoordinateCodec<Fp2> = /* @__PURE__ */ overFp2(16);
