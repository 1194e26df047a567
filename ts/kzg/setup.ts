// Accepts Ethereum's trusted setup and no other.
//
// Every form is first brought to the same bytes: the compressed points, joined. The digest is taken of that private
// copy, which is all that the prover ever reads, so the points need no other check.

import { ETHEREUM, type KzgOperations, POINT_LENGTH, type Setup } from '../operations/kzg.js';
import { checkBytes, isArray, isBytes, wrongType } from '../runtime/arguments.js';
import type { Calls } from '../runtime/operation.js';
import { invalidSetup, listsOf, type TrustedSetup } from './setup-formats.js';

/** SHA-256 of each list. The digest of its points in sorted order only serves to explain a refusal. */
const DIGESTS = {
  g1_lagrange: {
    exact: '52c7615a9bd3eb20df67eb5a81ee701c96787c82a5ff638740b54fbadfde960b',
    sorted: 'e2f0b86b02bc44837fa20f1218df3ee1fad8c5c797fd465545d8fbd9cb618514',
  },
  g1_monomial: {
    exact: '08797579f6cfd5788eddc1a215d64dcfabd04acbcaf2953fb2c1afb830f43315',
    sorted: '958d68a20d9cb1c45134337548cc0165b4511682ef2ef82d2b187a60dbb5f6d5',
  },
};

type ListName = keyof typeof DIGESTS;

const COUNT = ETHEREUM.blobLength;
const POINT_TEXT = /^\s*(?:0x)?([\da-f]{96})(?:\s+(?:0x)?([\da-f]{96}))?\s*$/i;

const toHex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The bytes of valid hexadecimal digits. */
function fromHex(digits: string): Uint8Array {
  const bytes = new Uint8Array(digits.length / 2);
  for (let at = 0; at < bytes.length; at++) bytes[at] = Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16);
  return bytes;
}

function readPoint(calls: Calls<KzgOperations>, text: unknown, name: string): Uint8Array {
  if (typeof text !== 'string') throw wrongType(name, 'a string', text);
  const [, x, y] = POINT_TEXT.exec(text) ?? [];
  if (x === undefined)
    throw invalidSetup(`${name} is truncated or altered: it must be 96 hexadecimal digits`);
  const compressed = y === undefined ? fromHex(x) : calls.setup_compress(fromHex(x + y));
  if (compressed === undefined) throw invalidSetup(`${name} is altered: it is not a point of the curve`);
  return compressed;
}

function checkCount(count: number, name: string): void {
  if (count === COUNT) return;
  const cause = count < COUNT ? 'is truncated' : 'is too long';
  throw invalidSetup(`${name} ${cause}: it must have ${COUNT} points, not ${count}`);
}

function join(calls: Calls<KzgOperations>, list: unknown, name: string): Uint8Array {
  if (isBytes(list)) {
    checkCount(checkBytes(list, name) / POINT_LENGTH, name);
    return new Uint8Array(list);
  }
  if (!isArray(list)) throw wrongType(name, 'an array of strings or a Uint8Array', list);
  checkCount(list.length, name);
  const joined = new Uint8Array(COUNT * POINT_LENGTH);
  for (let index = 0; index < COUNT; index++)
    joined.set(readPoint(calls, list[index], `${name}[${index}]`), index * POINT_LENGTH);
  return joined;
}

/** Says how a list with the wrong digest differs from Ethereum's. */
function explain(calls: Calls<KzgOperations>, joined: Uint8Array, list: ListName): string {
  const points = toHex(joined).match(/.{96}/g) as string[];
  const sorted = toHex(calls.setup_digest(fromHex(points.sort().join(''))));
  const match = Object.entries(DIGESTS).find(([, digests]) => digests.sorted === sorted)?.[0];
  if (match === list)
    return "is reordered: it has the points of Ethereum's setup, but not in their published order";
  if (match !== undefined) return `holds the points of ${match}: the lists are swapped`;
  return "is altered, or from another ceremony: only Ethereum's setup is accepted";
}

function readList(calls: Calls<KzgOperations>, points: unknown, list: ListName): Uint8Array {
  const joined = join(calls, points, `setup.${list}`);
  if (toHex(calls.setup_digest(joined)) === DIGESTS[list].exact) return joined;
  throw invalidSetup(`setup.${list} ${explain(calls, joined, list)}`);
}

/** Copies the points of G1 out of a setup of any form, and requires them to be Ethereum's. */
export function readSetup(calls: Calls<KzgOperations>, setup: TrustedSetup): Setup {
  const { lagrange, monomial } = listsOf(setup);
  return {
    shape: ETHEREUM,
    lagrange: readList(calls, lagrange, 'g1_lagrange'),
    monomial: monomial === undefined ? undefined : readList(calls, monomial, 'g1_monomial'),
  };
}
