// Checks that a key is for secp256k1, and otherwise names its curve or algorithm.

import { Sequence } from 'asn1js';
import { isPoint, pointCompress } from '../entries/tiny-secp256k1.js';
import { Point } from '../secp256k1/point.js';
import { childrenOf, type Element, identifierOf, octetsOf } from './asn1.js';
import { areEqual, otherCurve } from './key.js';

export const EC_PUBLIC_KEY = '1.2.840.10045.2.1';
export const SECP256K1 = '1.3.132.0.10';

const NAMES: Record<string, string> = {
  '1.2.840.10040.4.1': 'DSA',
  '1.2.840.10045.3.1.1': 'P-192 (prime192v1)',
  '1.2.840.10045.3.1.7': 'P-256 (prime256v1, secp256r1)',
  '1.2.840.113549.1.1.1': 'RSA',
  '1.2.840.113549.1.1.10': 'RSA-PSS',
  '1.2.156.10197.1.301': 'SM2',
  '1.3.36.3.3.2.8.1.1.7': 'brainpoolP256r1',
  '1.3.36.3.3.2.8.1.1.11': 'brainpoolP384r1',
  '1.3.36.3.3.2.8.1.1.13': 'brainpoolP512r1',
  '1.3.101.110': 'X25519',
  '1.3.101.111': 'X448',
  '1.3.101.112': 'Ed25519',
  '1.3.101.113': 'Ed448',
  '1.3.132.0.31': 'secp192k1',
  '1.3.132.0.32': 'secp224k1',
  '1.3.132.0.33': 'P-224 (secp224r1)',
  '1.3.132.0.34': 'P-384 (secp384r1)',
  '1.3.132.0.35': 'P-521 (secp521r1)',
};

function demand(element: Element | undefined, expected: string): void {
  const identifier = identifierOf(element);
  if (identifier !== expected)
    throw otherCurve(NAMES[identifier] ?? `the one with OID ${identifier.slice(0, 60)}`);
}

const FIELD_ORDER = (1n << 256n) - (1n << 32n) - 977n;

const integerOf = (element: Element | undefined) =>
  octetsOf(element).reduce((value, byte) => BigInt.asUintN(1024, (value << 8n) | BigInt(byte)), 0n);

/** Checks a curve's name, or its parameters in full, as `openssl ecparam -param_enc explicit` writes them. */
export function checkCurve(curve: Element | undefined): void {
  if (!(curve instanceof Sequence)) {
    demand(curve, SECP256K1);
    return;
  }
  const [, field, equation, base, order] = childrenOf(curve);
  const [[, prime], [a, b], generator] = [childrenOf(field), childrenOf(equation), octetsOf(base)];
  const isSecp256k1 =
    integerOf(order) === Point.ORDER &&
    [prime, a, b].map(integerOf).join() === [FIELD_ORDER, 0, 7].join() &&
    isPoint(generator) &&
    areEqual(pointCompress(generator, true), Point.BASE.toBytes());
  if (!isSecp256k1) {
    throw otherCurve(
      `the unnamed curve of ${integerOf(order).toString(2).length} bits whose parameters it lists`,
    );
  }
}

/** Checks an AlgorithmIdentifier. */
export function checkAlgorithm(element: Element | undefined): void {
  const [algorithm, curve] = childrenOf(element);
  // Hedera names the curve in place of the algorithm.
  if (curve === undefined && identifierOf(algorithm) === SECP256K1) return;
  demand(algorithm, EC_PUBLIC_KEY);
  checkCurve(curve);
}
