// An ECDSA signature as integers, and its four formats.

import { OVER_FP } from '../api/coordinates.js';
import type { Point as PointOf } from '../api/point.js';
import { DER, type Form, LOW_S, PREHASH, RECOVERED, UNCOMPRESSED } from '../operations/secp256k1.js';
import { checkBytes, checkLength, isBytes, lengthOf, wrongType } from '../runtime/arguments.js';
import { failure } from '../runtime/errors.js';
import { ETHEREUM, readEthereum, toEthereum } from './ethereum.js';
import { calls } from './module.js';
import { Point } from './point.js';

/**
 * `compact` is r then s; `der` is strict DER; `recovered` is the recovery id, then r and s; `ethereum` is r, s,
 * then v, which is written as 27 or 28 and read as 0, 1, 27 or 28.
 */
export type SignatureFormat = 'compact' | 'der' | 'recovered' | 'ethereum';

/** Enough characters for the longest signature with a separator after every digit. */
const MAX_HEX_LENGTH = 1024;

const ETHEREUM_HINT = "For r, s, then v, pass the format 'ethereum'";

export function formatFlag(format: SignatureFormat | undefined, name = 'format'): number {
  if (format === undefined || format === 'compact') return 0;
  if (format === 'der') return DER;
  if (format === 'recovered') return RECOVERED;
  if (format === 'ethereum') return RECOVERED | ETHEREUM;
  throw failure('INVALID_OPTION', `${name} must be 'compact', 'der', 'recovered' or 'ethereum'`);
}

/** The big-endian bytes of (n - 1) / 2. The order comes from the module, so they are found on first use. */
let highestLowS: Uint8Array | undefined;

/** A copy of a checked signature in the `recovered` format, if it has 65 bytes and its s is at most n / 2. */
export function withLowS(signature: Uint8Array): Uint8Array | undefined {
  if (lengthOf(signature) !== 65) return undefined;
  highestLowS ??= new Signature(1n, Point.ORDER >> 1n).toBytes().subarray(32);
  const copy = new Uint8Array(signature);
  const at = highestLowS.findIndex((byte, index) => byte !== copy[33 + index]);
  return at < 0 || copy[33 + at] < highestLowS[at] ? copy : undefined;
}

/** Recovers a key from a checked signature of 65 bytes and its message or digest. */
export function recover(
  message: Uint8Array,
  signature: Uint8Array,
  flags: number,
  form: Form,
): Uint8Array<ArrayBuffer> {
  const ordered = flags & ETHEREUM ? readEthereum(signature) : signature;
  const accepted = flags & LOW_S ? withLowS(ordered) : ordered;
  if (accepted === undefined)
    throw failure('INVALID_SIGNATURE', 'with lowS: true, the s of signature must be at most n / 2');
  const publicKey = calls.ecdsa_recover(message, accepted, flags & PREHASH, form);
  if (publicKey !== undefined) return publicKey;
  const expected =
    flags & ETHEREUM
      ? 'have an r and s that fit some key'
      : `be a recovery id from 0 to 3, then an r and s that fit some key. ${ETHEREUM_HINT}`;
  throw failure('INVALID_SIGNATURE', `signature must ${expected}`);
}

function checkPart(value: bigint, name: string): bigint {
  if (typeof value !== 'bigint') throw wrongType(name, 'a bigint', value);
  if (value < 1n || value >= Point.ORDER)
    throw failure('INVALID_SIGNATURE', `${name} must be from 1 to n - 1`);
  return value;
}

function checkRecovery(recovery: number | undefined): number | undefined {
  if ([undefined, 0, 1, 2, 3].includes(recovery)) return recovery;
  throw failure(
    'INVALID_SIGNATURE',
    `the recovery id must be 0, 1, 2 or 3, and comes first in the bytes. ${ETHEREUM_HINT}`,
  );
}

/**
 * Encodes a signature in the `compact` format, or with the flag `RECOVERED` in that one. It checks the fields again,
 * because an object can have the prototype of `Signature` without its constructor having run.
 */
function encode({ r, s, recovery }: Signature, flag: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(flag === RECOVERED ? 65 : 64);
  OVER_FP.write(bytes, 0, checkPart(s, 's'), 's');
  OVER_FP.write(bytes, 32, checkPart(r, 'r'), 'r');
  checkRecovery(recovery);
  if (flag === RECOVERED) {
    if (recovery === undefined)
      throw failure('INVALID_SIGNATURE', 'this signature has no recovery id: use addRecoveryBit');
    bytes[64] = recovery;
  }
  return bytes.reverse();
}

function readDer(bytes: Uint8Array): Uint8Array {
  checkBytes(bytes, 'signature');
  const compact = calls.der_decode(bytes);
  if (compact === undefined) throw failure('INVALID_SIGNATURE', 'signature must be strict DER');
  return compact;
}

/**
 * An ECDSA signature, for converting between formats. It is immutable.
 *
 * @example
 * const compact = secp256k1.Signature.fromBytes(fromKms, 'der').normalizeS().toBytes();
 */
export class Signature {
  readonly r: bigint;
  readonly s: bigint;
  /** Bit 0 is the parity of R's y, and bit 1 says that R's x is r + n. */
  readonly recovery?: number;

  constructor(r: bigint, s: bigint, recovery?: number) {
    this.r = checkPart(r, 'r');
    this.s = checkPart(s, 's');
    this.recovery = checkRecovery(recovery ?? undefined);
    Object.freeze(this);
  }

  /** Parses a signature, by default in the `compact` format. */
  static fromBytes(bytes: Uint8Array, format?: SignatureFormat): Signature {
    const flag = formatFlag(format);
    if (flag === 0 && isBytes(bytes) && lengthOf(bytes) === 65) {
      throw failure(
        'INVALID_LENGTH',
        "signature must be 64 bytes, not 65, unless the format is 'recovered' or 'ethereum'",
      );
    }
    if (flag !== DER) checkLength(bytes, 'signature', flag & RECOVERED ? 65 : 64);
    if (flag & ETHEREUM) return Signature.fromBytes(readEthereum(bytes), 'recovered');
    // Backwards, the bytes are s and r in little-endian order, then any recovery id.
    const reversed = new Uint8Array(flag === DER ? readDer(bytes) : bytes).reverse();
    return new Signature(OVER_FP.read(reversed, 32), OVER_FP.read(reversed, 0), reversed.at(64));
  }

  /** Parses a signature from hexadecimal. Letter case, white space and a leading `0x` make no difference. */
  static fromHex(hex: string, format?: SignatureFormat): Signature {
    if (typeof hex !== 'string') throw wrongType('hex', 'a string', hex);
    if (hex.length > MAX_HEX_LENGTH)
      throw failure('TOO_LARGE', `hex must be at most ${MAX_HEX_LENGTH} characters`);
    const digits = hex.replace(/\s/g, '').replace(/^0x/i, '');
    if (!/^([\da-f]{2})*$/i.test(digits))
      throw failure('INVALID_SIGNATURE', 'hex must be pairs of the digits 0-9 and a-f');
    return Signature.fromBytes(
      Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)),
      format,
    );
  }

  /** A copy of this signature with the given recovery id. */
  addRecoveryBit(recovery: number): Signature & { readonly recovery: number } {
    return new Signature(this.r, this.s, recovery) as Signature & { readonly recovery: number };
  }

  /** Whether s is above n / 2. */
  hasHighS(): boolean {
    return this.normalizeS() !== this;
  }

  /** The equivalent signature with low S, which recovers the same key. */
  normalizeS(): Signature {
    const format = this.recovery === undefined ? 'compact' : 'recovered';
    const bytes = calls.ecdsa_normalize(encode(this, formatFlag(format)), formatFlag(format));
    const low = Signature.fromBytes(bytes, format);
    return low.s === this.s ? this : low;
  }

  /** Recovers the public key that signed a 32-byte digest, which is not hashed again. It needs the recovery id. */
  recoverPublicKey(digest: Uint8Array): PointOf<bigint> {
    const signature = encode(this, RECOVERED);
    checkLength(digest, 'digest', 32);
    return Point.fromBytes(recover(digest, signature, 0, UNCOMPRESSED));
  }

  /** Encodes the signature, by default in the `compact` format. */
  toBytes(format?: SignatureFormat): Uint8Array<ArrayBuffer> {
    const flag = formatFlag(format);
    const bytes = encode(this, flag & RECOVERED);
    if (flag & ETHEREUM) return toEthereum(bytes);
    return flag === DER ? calls.der_encode(bytes) : bytes;
  }

  /** Encodes the signature as `toBytes` does, in hexadecimal. */
  toHex(format?: SignatureFormat): string {
    return Array.from(this.toBytes(format), (byte) => byte.toString(16).padStart(2, '0')).join('');
  }
}
