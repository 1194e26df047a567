// Converts integers and coordinates to and from the little-endian bytes in which a module holds them.

import { isArray, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';

/** An element of Fp2: its real and imaginary parts. */
export type Fp2 = readonly [re: bigint, im: bigint];

/** How a coordinate is written in 32 little-endian bytes. */
export interface CoordinateCodec<Coordinate> {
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

export const OVER_FP: CoordinateCodec<bigint> = {
  read: (bytes, offset) => readInteger(bytes, offset, 32),
  write: (bytes, offset, value, name) => writeResidue(bytes, offset, 32, value, name),
};

export const OVER_FP2: CoordinateCodec<Fp2> = {
  read: (bytes, offset) => [readInteger(bytes, offset, 16), readInteger(bytes, offset + 16, 16)],
  write(bytes, offset, value, name) {
    if (!isArray(value) || value.length !== 2) throw wrongType(name, 'a pair [re, im]', value);
    writeResidue(bytes, offset, 16, value[0], `${name}[0]`);
    writeResidue(bytes, offset + 16, 16, value[1], `${name}[1]`);
  },
};
